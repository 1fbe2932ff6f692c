"""Playing bots against each other, and reporting on that and on the odds."""
