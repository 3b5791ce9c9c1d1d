"""`play`: referee with the voice and the table page."""

import argparse
import contextlib
import math
import os
import sys
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, TextIO

from companion.cli import classroom, demo, flags, referee
from companion.cli.output import warn
from companion.cli.playing import add_outputs, first_command, open_browser, warnings_for
from companion.core import commands
from companion.core.camera_choices import DEMO, GIVEN, NONE, PHONE, WEBCAM
from companion.core.core import Core
from companion.errors import CompanionError
from companion.folders import data_folder
from companion.setup.request import Request
from companion.store.preferences import preferences
from companion.voice.theme import load_theme

# OpenCV and the server are imported only once they are needed, so that other commands and flag errors are quick.
if TYPE_CHECKING:
    from companion.desktop.desktop import Desktop
    from companion.desktop.site import Site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="as for referee (default: the usual camera)")
    flags.add_options(parser, ("port", "browser", "phone", "address", "setup"))
    referee.add_watching_arguments(parser)


def page_desktop(source: str | None, request: Request) -> "Desktop":
    from companion.core.lobby import Lobby
    from companion.desktop.camera import CameraChoices
    from companion.desktop.desktop import Desktop
    from companion.desktop.sources import open_source
    from companion.desktop.speaking import DesktopVoice

    folder, warnings = data_folder(), warnings_for(request)
    openers = {DEMO: demo.open_demo} | ({} if source is None else {GIVEN: lambda: open_source(source, math.inf)})
    name = os.path.basename((source or "").rpartition("@")[2])  # noqa: PTH119 - it may be a URL, with a password
    lobby = Lobby(folder, request.options, warnings)
    voice = DesktopVoice(folder, lobby.plan.style, request.mute, warnings, fetches=not (request.mute or request.json))
    cameras = CameraChoices(openers, name, keeps_pictures=True)
    return Desktop("play", warnings, cameras, voice, lobby)


def _starts_at_once(source: str | None, request: Request) -> bool:
    """The command line has already said what set-up would ask."""
    is_described = source is not None or request.resume or request.json or request.options.describe_a_game
    return request.tournament is not None or (is_described and not request.setup)


def _choose_camera(core: Core, source: str | None, request: Request) -> None:
    from companion.desktop.sources import NoCamera

    last, at_once = core.lobby.last_camera, _starts_at_once(source, request)
    if (
        source is not None
        or request.phone
        or (last in (PHONE, NONE) and (request.resume or request.tournament or not at_once))
    ):
        core.do(commands.choose_camera(GIVEN if source is not None else PHONE if request.phone else last))
        return
    try:
        core.do(commands.choose_camera(last if last.startswith(WEBCAM) else WEBCAM + core.lobby.table.camera))
    except NoCamera:
        if (
            request.resume
            or request.tournament is not None
            or request.setup
            or request.options.describe_a_game
            or core.snapshot.offer
        ):
            warn("No camera was found. On the page you can use a phone, or tap the cards in.")
        else:
            warn(
                "No camera was found, so here is the demo film. To play, plug one in or use a phone: the page says how."
            )
            core.do(commands.choose_camera(DEMO))
    except CompanionError as error:
        if at_once:
            raise
        core.warn(error.message)


def _may_be_a_restart(core: Core, request: Request) -> bool:
    """The last game is unfinished, and nothing asks for another. A new one would call its cards from the wrong counts.

    A program that reads the calls can't be asked, and a film begins at its own beginning.
    """
    offer, is_plain = core.snapshot.offer, not (request.json or request.resume) and request.tournament is None
    if not (offer and offer.is_recent and is_plain) or core.camera.is_film:
        return False
    try:
        request.options.resumed_plan(core.journal.last_unfinished("play", offer.game).plan)
    except CompanionError:
        return False
    return True


def _begin(core: Core, source: str | None, request: Request) -> None:
    options, lobby, is_restart = request.options, core.lobby, _may_be_a_restart(core, request)
    if is_restart and _starts_at_once(source, request):
        warn("The last game is unfinished. On the page, go on with it or start a new one.")
    if core.camera.choice == DEMO:
        core.do(commands.start(options.demo_plan(only_the_voice=True)))
    elif (request.resume or _starts_at_once(source, request)) and not is_restart:
        core.do(first_command(request, lambda: lobby.table.fill(options.new_plan())))
    else:
        try:
            core.do(commands.look_for(lobby.plan.deck, lobby.plan.area))
        except CompanionError:
            if "deck" in options:
                raise


def _invite_phones(site: "Site", out: TextIO) -> None:
    import segno

    url = site.open_to_phones()[0]["url"]
    print(f"On the phone, scan the code or open {url}", file=out, flush=True)
    if out and out.isatty():
        segno.make(url).terminal(out, compact=True)


def _farewell(core: Core) -> str:
    game = core.snapshot.game
    if core.has_quit:
        return "Goodbye." if not game or game.is_done else "Goodbye. Next time, the page offers an unfinished game."
    if game and game.is_done:
        return "The game is over and no page is open, so War Companion has closed. Start it again for another."
    return "The film has ended and no page is open, so War Companion has closed."


def page_request(options: argparse.Namespace) -> Request:
    # What a script reads must not hang on what was last chosen on the page.
    request = flags.request(options, {} if "json" in options else preferences(data_folder(), warn))
    load_theme(request.options.new_plan().style.theme)
    return request


@contextlib.contextmanager
def serving(desktop: "Desktop", source: str | None, request: Request) -> Iterator["Site"]:
    """Opens the camera and the page, and begins whatever game the command line has described."""
    from companion.desktop.site import Site

    _choose_camera(desktop.core, source, request)
    with contextlib.closing(Site(desktop, request.port, request.address)) as site:
        if request.phone:
            site.open_to_phones()
        _begin(desktop.core, source, request)
        yield site


def run(options: argparse.Namespace) -> None:
    request = page_request(options)
    out = sys.stderr if request.json else sys.stdout
    with page_desktop(options.source, request) as desktop:
        core, camera = desktop.core, desktop.camera
        add_outputs(core, request, must_print=False, camera=camera)
        with serving(desktop, options.source, request) as site:
            if request.phone:
                _invite_phones(site, out)
            with contextlib.suppress(OSError):
                print(f"The table page is at {site.url} (Ctrl-C here stops it).", file=out, flush=True)
            if desktop.voice:
                desktop.voice.fetch_unasked()
            if request.browser:
                threading.Thread(target=open_browser, args=(site.url,), daemon=True).start()
            desktop.run(
                until=lambda: (
                    site.wants_a_class
                    or (core.is_playing and (core.keeper.is_done or camera.has_ended) and not site.is_in_use)
                )
            )
            if not site.wants_a_class:
                print(_farewell(core), file=out, flush=True)
                return
    classroom.hold(argparse.Namespace(port=site.port, address=request.address, browser=False), out)
