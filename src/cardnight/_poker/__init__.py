"""Poker: hands, pots, the steps of a deal, and the reader that makes games from English."""
