"""Poker for any variant: `easy` by rule of thumb, the others by playing out imagined deals."""
