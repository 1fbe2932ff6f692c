"""PokerKit as a second opinion on the classics."""
