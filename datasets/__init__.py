"""Card art, and the scenes and films made from it. Not installed with the product."""
