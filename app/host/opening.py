"""How the app begins: with the game that it was last in, with the one that its address describes, or at home."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from app.host.camera import BACK
from companion.core import commands
from companion.core.camera_choices import NONE, WEBCAM
from companion.core.core import Command, Core
from companion.core.people_commands import play_tie
from companion.errors import CompanionError
from companion.setup.options import LOOKING, OPTIONS, RULES, parsed_all
from companion.setup.plan import Given
from companion.setup.request import GAME_OPTIONS, Request

FLAGS = {*GAME_OPTIONS, "mute", "resume", "game", "tournament", "setup"}
ADDED_TO_LINKS = ("utm_", "fbclid", "gclid", "igsh", "mc_")  # by the apps that people send them with


def flags_in(query: str) -> Given:
    given = {}
    for key, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        name = key.strip().lstrip("-").lower().replace("-", "_")
        switch = OPTIONS.get(name.removeprefix("no_"))
        if switch and not switch.example and not value:
            given[name.removeprefix("no_")] = str(not name.startswith("no_")).lower()
        elif not name.startswith(ADDED_TO_LINKS):
            given[name] = value
    return parsed_all(given, FLAGS)


def _game_of(core: Core, request: Request, match: int) -> int | None:
    """Its id in the history, if it is unfinished and the flags ask for no other."""
    for offer in filter(None, (core.snapshot.offer, *core.snapshot.further_offers)):
        with suppress(CompanionError):
            if (saved := core.journal.last_unfinished("play", offer.game)).id == match:
                request.options.resumed_plan(saved.plan)
                return offer.game
    return None


def _first_command(core: Core, request: Request, left: Mapping[str, Any], camera: str) -> Command | None:
    if left and (game := _game_of(core, request, left["match"])):
        return commands.resume(game, request.options, left["camera"]) if left["isFresh"] else None
    if request.tournament is not None and request.game is None:
        return play_tie(request.tournament, request.options, camera, request.resume)
    if request.resume:
        return commands.resume(request.game, request.options, camera)
    if any(name in request.options for name in RULES | LOOKING) and not request.setup:
        return commands.start(core.lobby.table.fill(request.options.new_plan()), camera)
    return None


def begin(core: Core, request: Request, left: Mapping[str, Any]) -> None:
    """`left` is any game that was on when the app last closed: its `match`, its `camera`, and if it `isFresh`."""
    last, plan = core.lobby.last_camera, core.lobby.plan
    camera = last if last.startswith(WEBCAM) else BACK
    if command := _first_command(core, request, left, camera):
        try:
            core.do(command)
        except CompanionError as error:
            core.warn(error.message)
    if not core.is_playing:
        core.do(commands.choose_camera(NONE if last == NONE else camera))
        with suppress(CompanionError):  # the deck is chosen again in set-up
            core.do(commands.look_for(plan.deck, plan.area))
