"""Sets a session up with its journal, printer and voices, and takes it down again."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import output
from companion.folders import data_folder
from companion.session import Session
from companion.setup.plan import Given, new_plan, resumed_plan
from companion.setup.style import Style
from companion.store.journal import Journal, Log
from companion.store.saved_table import saved_table
from companion.voice.calls import likely_calls
from companion.voice.lines import Line, Urgency

if TYPE_CHECKING:
    from companion.voice.soundtrack import Soundtrack
    from companion.voice.speaker import Speaker


@contextmanager
def open_session(command: str, given: Given) -> Iterator[Session]:
    with closing(Journal(data_folder())) as journal:
        if given.get("resume"):
            saved = journal.last_unfinished(command)
            session = Session.resumed(
                command, replace(saved, plan=resumed_plan(saved.plan, given)), journal, output.warn
            )
        else:
            plan = new_plan(given)
            plan = plan if command == "score" else saved_table(data_folder(), output.warn).fill(plan)
            session = Session(Log(command, plan), journal, output.warn)
        session.listeners.append(output.Printer(session.plan, given.get("json", False)))
        yield session


@contextmanager
def _listening(session: Session, voice: "Speaker | Soundtrack", cut_short: Callable[[], bool]) -> Iterator[None]:
    session.listeners.append(lambda announcement: voice.say(announcement.lines, announcement.t))
    finish = False
    try:
        yield
        finish = not cut_short()
    finally:
        voice.close(finish)


@contextmanager
def voices(
    session: Session, aloud: bool, audio_out: str | None = None, cut_short: Callable[[], bool] = lambda: False
) -> Iterator[None]:
    """On leaving, the last lines are heard out, unless there was an error or the player quit."""
    with ExitStack() as stack:
        if aloud or audio_out:
            # Imported here so that silent commands start without NumPy.
            from companion.voice.soundtrack import Soundtrack
            from companion.voice.speaker import Speaker
            from companion.voice.speech import Speech

            warn_once = cache(output.warn)
            speech = stack.enter_context(closing(Speech(data_folder(), session.plan.style, warn_once)))
            if audio_out:
                stack.enter_context(_listening(session, Soundtrack(Path(audio_out), speech, warn_once), cut_short))
            if aloud:
                speaker = Speaker(speech, warn_once)
                speaker.expect(likely_calls(session.script))
                stack.enter_context(_listening(session, speaker, cut_short))
        yield


def teller(stack: ExitStack, style: Style, given: Given, is_live: bool) -> Callable[[str], None]:
    """For set-up prompts, which are spoken because the screen may face the table."""
    from companion.voice.speaker import Speaker
    from companion.voice.speech import Speech

    speaker, warn_once = None, cache(output.warn)
    if is_live and not given.get("mute"):
        speaker = Speaker(stack.enter_context(closing(Speech(data_folder(), style, warn_once))), warn_once)
        stack.callback(speaker.close, True)

    def tell(text: str) -> None:
        print(text, file=sys.stderr if given.get("json") else sys.stdout, flush=True)
        if speaker:
            speaker.say([Line(text, Urgency.CALL)], None)

    return tell
