"""What a room remembers, and the rules of an evening. Plain data: no I/O and no clock."""
