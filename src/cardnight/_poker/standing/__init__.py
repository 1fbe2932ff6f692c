"""Rules that hold for a whole game wherever they are written. `assemble` folds them into a plan."""
