"""Refereeing from a camera, a stream or a film."""
