"""Rooms in memory: their games, their clients, and time passing."""
