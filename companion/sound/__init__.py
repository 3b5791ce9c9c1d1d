"""Words in, sound out: the voices, the mixer and the speaker."""
