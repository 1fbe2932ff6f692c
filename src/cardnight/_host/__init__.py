"""Running a game for people, against a clock. The terminal and the server share it."""
