"""A live game: seats, clocks, races and the record. It does no I/O, and time is passed in."""
