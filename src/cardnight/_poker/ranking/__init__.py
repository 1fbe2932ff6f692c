"""Ways to compare sets of cards. Nothing here knows of a table."""
