"""How a game is set up: flags, config files and presets in, a Plan out."""
