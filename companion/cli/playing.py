"""Sets a session up with its journal, printer and voices, and takes it down again."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import flags, output
from companion.folders import data_folder
from companion.session import Session
from companion.store.journal import Journal

if TYPE_CHECKING:
    from companion.voice.soundtrack import Soundtrack
    from companion.voice.speaker import Speaker


@contextmanager
def open_session(options: argparse.Namespace) -> Iterator[Session]:
    with closing(Journal(data_folder())) as journal:
        session = Session(flags.game_record(options, journal), journal, output.warn)
        session.listeners.append(output.Printer(session.record.names, options.json))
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
    session: Session, aloud: bool, audio_out: Path | None = None, cut_short: Callable[[], bool] = lambda: False
) -> Iterator[None]:
    """On leaving, the last lines are heard out, unless there was an error or the player quit."""
    with ExitStack() as stack:
        if aloud or audio_out:
            # Imported here so that silent commands start without NumPy.
            from companion.voice.soundtrack import Soundtrack
            from companion.voice.speaker import Speaker
            from companion.voice.speech import Speech

            speech, warn_once = stack.enter_context(closing(Speech(data_folder()))), cache(output.warn)
            if audio_out:
                stack.enter_context(_listening(session, Soundtrack(audio_out, speech, warn_once), cut_short))
            if aloud:
                speaker = Speaker(speech, session.narrator.likely_lines(), warn_once)
                stack.enter_context(_listening(session, speaker, cut_short))
        yield
