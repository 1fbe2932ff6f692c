"""Players that are given only their own seat's knowledge."""
