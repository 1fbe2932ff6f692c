"""True answers about a game that need no bot: exact where feasible, and otherwise sampled."""
