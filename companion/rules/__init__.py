"""The game: inputs in, events out. No I/O, and time is an argument."""
