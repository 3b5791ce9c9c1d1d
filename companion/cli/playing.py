"""What the commands that play share: a game's first command, and its printer, soundtrack and recording."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import output
from companion.cli.printer import Printer
from companion.core import commands
from companion.core.announcer import Announcement
from companion.core.core import Command, Core
from companion.core.people_commands import play_tie
from companion.core.scorekeeper import Scorekeeper
from companion.core.warnings import Warnings
from companion.errors import Message, OutputLost
from companion.folders import data_folder
from companion.setup.plan import Plan
from companion.setup.request import Request
from companion.setup.style import Style
from companion.voice.lines import Line, OnSpoken, Urgency, ignore_spoken

# These are imported only once they are needed, so that silent commands start without NumPy.
if TYPE_CHECKING:
    from companion.desktop.camera import DesktopCamera
    from companion.desktop.speaking import DesktopVoice


def warnings_for(request: Request) -> Warnings:
    return Warnings(lambda message: output.warn(message, request.options.language))


def open_browser(url: str) -> None:
    import webbrowser  # here, so that commands with no page start without it

    # With no desktop, Python would start a text browser on top of the game.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)


def voice_if(aloud: bool, warn: Warnings) -> "DesktopVoice | None":
    if not aloud:
        return None
    from companion.desktop.speaking import DesktopVoice

    return DesktopVoice(data_folder(), Style(), False, warn)


def first_command(request: Request, plan: Callable[[], Plan], camera: str | None = None) -> Command:
    if request.tournament is not None and request.game is None:
        return play_tie(request.tournament, request.options, camera, request.resume)
    return commands.resume(request.game, request.options, camera) if request.resume else commands.start(plan(), camera)


@contextmanager
def _soundtrack(core: Core, keeper: Scorekeeper, file: Path, report: OnSpoken) -> Iterator[None]:
    from companion.sound.soundtrack import Soundtrack
    from companion.sound.speech import Speech

    with closing(Speech(core.folder, keeper.session.plan.style, core.warn)) as speech:
        soundtrack = Soundtrack(file, speech, core.warn, report)
        keeper.announcer.listeners.append(lambda announcement: soundtrack.say(announcement.lines, announcement.t))
        try:
            yield
        finally:
            soundtrack.say([], keeper.when)  # brings it up to the source's length
            soundtrack.close(not core.has_quit and sys.exception() is None)


def _audio_files(first: Path) -> Iterator[Path]:
    """Each game has its own timeline, and so its own file. Only the one that was named is written over."""
    yield first
    further = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    yield from (file for file in further if not file.exists())


def add_outputs(core: Core, request: Request, must_print: bool, camera: "DesktopCamera | None" = None) -> None:
    """With `must_print`, the game stops when its calls can't be printed: they have nowhere else to go."""
    audio_files = _audio_files(Path(request.audio_out or ""))

    def attach(keeper: Scorekeeper, stack: ExitStack) -> None:
        printer = Printer(keeper.session.plan, request.json, core.voice.has_sound or bool(request.audio_out))
        is_aloud = not core.voice.muted and (not request.audio_out or core.camera.is_in_real_time)

        def print_or_stop(announcement: Announcement) -> None:
            try:
                printer(announcement)
            except OSError as error:
                output.abandon_stdout()
                if must_print:
                    raise OutputLost(output.lost_text(error)) from error
                core.warn(Message.of("error-unprinted", cause=error))

        if request.audio_out:  # first, so that it has told of the lines before a call when that is printed
            report = ignore_spoken if is_aloud else printer.report
            stack.enter_context(_soundtrack(core, keeper, next(audio_files), report))
        if core.voice.has_sound and (is_aloud or not request.audio_out):
            core.voice.report = printer.report
        keeper.announcer.listeners.append(print_or_stop)
        keeper.session.renamings.append(printer.rename)
        if request.record and camera and (camera.is_live or camera.is_film):
            from companion.desktop.recording import Recording

            stack.enter_context(camera.recorded_by(Recording(Path(request.record), keeper)))

    core.with_each_game.append(attach)


def teller(stack: ExitStack, style: Style, request: Request, is_live: bool) -> Callable[[str], None]:
    """For set-up prompts, which are spoken because the screen may face the table."""
    from companion.sound.speaker import Speaker
    from companion.sound.speech import Speech

    speaker, warn_once = None, cache(output.warn)
    if is_live and not request.mute:
        speaker = Speaker(stack.enter_context(closing(Speech(data_folder(), style, warn_once))), warn_once)
        stack.callback(speaker.close, True)

    def tell(text: str) -> None:
        print(text, file=sys.stderr if request.json else sys.stdout, flush=True)
        if speaker:
            speaker.say([Line(text, Urgency.CALL)], None)

    return tell
