"""The sides of the picture where a player can sit."""

# From the middle of the picture, with y downwards.
DIRECTIONS = {
    "left": (-1.0, 0.0),
    "right": (1.0, 0.0),
    "top": (0.0, -1.0),
    "bottom": (0.0, 1.0),
    "top-left": (-0.7, -0.7),
    "top-right": (0.7, -0.7),
    "bottom-left": (-0.7, 0.7),
    "bottom-right": (0.7, 0.7),
}
