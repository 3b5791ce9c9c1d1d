"""One frame in, sightings out."""
