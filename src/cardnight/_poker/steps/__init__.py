"""The things that happen in a deal."""
