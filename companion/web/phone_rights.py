"""What a phone may ask: to follow the game and to play it. Whatever is not named here belongs to the computer."""

from collections.abc import Mapping
from typing import Any

from companion.core.camera_choices import NONE, PHONE
from companion.core.snapshot import Snapshot

PLAYING = frozenset(
    "flip amend name_card counts answer sum choose first undo redo reflip reveal pause end end_match".split()
    + "tap untap wave_off rematch play_off lobby mute repeat score restyle".split()
)
READING = frozenset({"choices", "words", "view", "flips", "crop"})


def may_ask(path: str, is_a_post: bool) -> bool:
    return path == "command" if is_a_post else path.partition("/")[0] in READING


def may_send(message: Mapping[str, Any], now: Snapshot) -> bool:
    """A phone can begin only a game that it is being shown, so it adds nobody to the roster and opens no past game."""
    match message:
        case {"do": "camera", "choice": choice}:
            return choice in (PHONE, NONE)  # or it could switch on the computer's camera, and watch the room
        case {"do": "start", "options": dict(options)} if now.lobby:
            shown = now.lobby.plan.options
            return all(options.get(key) == shown.get(key) for key in {*options, *shown} - {"language", "mood"})
        case {"do": "resume", "game": game} if now.offer:
            return bool(game == now.offer.game)
        case {"do": "play_tie", "title": title} if now.lineup and now.lineup.tie:
            return bool(title == now.lineup.tie.title)
    return str(message.get("do")) in PLAYING
