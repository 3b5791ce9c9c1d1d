"""The runner, which owns a game with its camera, voice and journal. The page, terminal and API all drive it."""
