"""What each kind of deck prints for jack, queen, king and ace."""

DECKS = {"standard": "JQKA", "french": "VDR1", "german": "BDKA", "dutch": "BVHA"}
