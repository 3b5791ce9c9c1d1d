"""`play`: referee with the voice and the table page."""

import argparse
import contextlib
import os
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from companion.cli import flags, referee
from companion.cli.output import Printer, warn
from companion.cli.playing import voices
from companion.errors import CompanionError
from companion.folders import DEMO_FILM, data_folder, shipped_file
from companion.session import Session
from companion.setup.options import RULES, STYLE
from companion.setup.plan import DEMO_OPTIONS, Given, new_plan
from companion.voice.theme import load_theme

# OpenCV and the server are imported only once they are needed, so that other commands and flag errors are quick.
if TYPE_CHECKING:
    from companion.live.loop import Loop
    from companion.web.room import Room
    from companion.web.site import Site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="as for referee (default: the usual camera)")
    flags.add_options(parser, ("port", "browser", "phone", "address", "setup"))
    referee.add_watching_arguments(parser)


def _attach(given: Given, session: Session, loop: "Loop", stack: ExitStack) -> None:
    from companion.live.recording import Recording

    session.listeners.append(Printer(session.plan, given.get("json", False)))
    stack.enter_context(voices(session, False, given.get("audio_out")))
    if "record" in given and loop.lookout:
        loop.lookout.recording = stack.enter_context(closing(Recording(Path(given["record"]), session)))


def _choose_camera(room: "Room", source: str | None, given: Given) -> None:
    from companion.vision.sources import NoCamera
    from companion.web.camera import DEMO, GIVEN, NONE, PHONE, WEBCAM

    last, asks_at_once = room.lobby.last_camera, _starts_at_once(source, given)
    if (
        source is not None
        or given.get("phone")
        or (last in (PHONE, NONE) and (given.get("resume") or not asks_at_once))
    ):
        room.camera.choose(GIVEN if source is not None else PHONE if given.get("phone") else last)
        return
    try:
        room.camera.choose(last if last.startswith(WEBCAM) else WEBCAM + room.lobby.table.camera)
    except NoCamera:
        if given.get("resume") or given.get("setup") or (room.unfinished and room.unfinished.command == "play"):
            warn("No camera was found. On the page you can use a phone, or tap the cards in.")
        else:
            warn(
                "No camera was found, so here is the demo film. To play, plug one in or use a phone: the page says how."
            )
            room.camera.choose(DEMO)
    except CompanionError as error:
        if asks_at_once:
            raise
        room.warn(str(error))


def _starts_at_once(source: str | None, given: Given) -> bool:
    """The command line has already said what set-up would ask."""
    is_described = source is not None or given.get("resume") or given.get("json") or set(given) & set(RULES)
    return bool(is_described) and not given.get("setup")


def _open_browser(url: str) -> None:
    # With no desktop, Python would start a text browser on top of the game.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        with contextlib.suppress(webbrowser.Error, OSError):
            webbrowser.open(url)


def _begin(room: "Room", source: str | None, given: Given) -> None:
    from companion.web.camera import DEMO

    if room.camera.choice == DEMO:
        # The film is of one game, so the rules and seats that were asked for don't apply to it.
        room.start(
            new_plan({name: given[name] for name in given if name in STYLE and name != "say"} | dict(DEMO_OPTIONS))
        )
    elif given.get("resume"):
        room.resume(given)
    elif _starts_at_once(source, given):
        room.start(room.lobby.table.fill(new_plan(given)))
    else:
        try:
            room.camera.look_for(room.lobby.plan.deck, room.lobby.plan.area)
        except CompanionError:
            if "deck" in given:
                raise
    room.publish()


def run(options: argparse.Namespace) -> None:
    given = flags.given(options)
    load_theme(new_plan(given).style.theme)

    from companion.web.camera import DEMO, GIVEN
    from companion.web.room import Room
    from companion.web.site import Site

    sources = {DEMO: str(shipped_file(DEMO_FILM))} | ({} if options.source is None else {GIVEN: options.source})
    room, hear_out = Room(data_folder(), given, sources, partial(_attach, given), warn), False
    out = sys.stderr if given.get("json") else sys.stdout
    with ExitStack() as stack:
        stack.callback(lambda: room.close(hear_out))
        _choose_camera(room, options.source, given)
        room.publish()
        site = stack.enter_context(closing(Site(room, given.get("port"), given.get("address", ""))))
        if given.get("phone"):
            _invite_phones(room, site, out)
        _begin(room, options.source, given)
        print(f"The table page is at {site.url} (Ctrl-C here stops it).", file=out, flush=True)
        if given.get("browser", True):
            threading.Thread(target=_open_browser, args=(site.url,), daemon=True).start()
        room.loop.run(until=lambda: room.has_nothing_to_do)
        hear_out = True


def _invite_phones(room: "Room", site: "Site", out: TextIO) -> None:
    import segno

    site.open_to_phones()
    url = room.phone_codes[0]["url"]
    print(f"On the phone, scan the code or open {url}", file=out, flush=True)
    if out.isatty():
        segno.make(url).terminal(out, compact=True)
