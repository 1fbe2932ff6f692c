"""The rule reader: English sentences in, playable variants out."""
