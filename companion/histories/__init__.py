"""Sightings in, the likeliest whole games out, and what to say about them. Pure, like the rules."""
