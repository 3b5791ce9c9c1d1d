"""The host on a computer: its cameras, threads, clock, speaker and server, around the core."""
