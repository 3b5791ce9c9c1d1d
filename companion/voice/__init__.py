"""Events in, words and sound out."""
