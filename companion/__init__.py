"""A camera referee for the card game War."""

__version__ = "0.1.0"
