"""What a player's cards are worth at this table: wild cards, usable cards and conditions."""
