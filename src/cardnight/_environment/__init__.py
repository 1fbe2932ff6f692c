"""Any turn-based game as a PettingZoo environment."""
