"""Which hands to go in with, found from deals that the engine plays."""
