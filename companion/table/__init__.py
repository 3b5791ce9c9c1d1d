"""Sightings over time in, flips out. Everything here is in seconds and card lengths."""
