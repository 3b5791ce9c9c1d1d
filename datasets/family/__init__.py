"""Films of whole games, played as families play them, in which an arm carries every card that moves."""
