"""The engine: cards, the table, questions and the gate. No I/O, no clock, no particular game."""
