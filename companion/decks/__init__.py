"""Decks that the user has taught it: their stored pictures, and learning from them."""
