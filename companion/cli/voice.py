"""`voice install`: fetch the natural voice, and check that it speaks."""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path

from companion.cli import flags
from companion.errors import CompanionError
from companion.language.catalogue import catalogue
from companion.setup.style import Style
from companion.sound import natural
from companion.voice.lines import Line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", type=str.lower, choices=["install"], help="fetch it, once: about 63 MB")
    flags.add_options(parser, ["language"])


def _speaks(language: str) -> bool:
    from companion.sound.speech import Speech, VoiceError

    if not (file := natural.installed(language)):
        return False
    with (
        tempfile.TemporaryDirectory(dir=file.parent) as uncached,
        closing(Speech(Path(uncached), Style(language=language), lambda _: None)) as speech,
    ):
        try:
            speech.samples(Line(catalogue(language).text("speaker-works")), 16000)
        except VoiceError:
            return False
        return speech.voice == str(file)


def run(options: argparse.Namespace) -> None:
    language = getattr(options, "language", Style.language)
    file = natural.voice_file(language)
    if _speaks(language):
        print(f"The natural voice {file.stem} is already installed.")
        return
    try:
        with closing(natural.ProgressBar()) as bar:
            natural.install(language, bar.show)
    except CompanionError as error:
        cure = "Try again later. Until then the" if natural.has_piper() else "The"
        raise CompanionError(f"{error} {cure} system's voice is used.") from error
    if not _speaks(language):
        file.unlink()
        raise CompanionError(f"The voice {file.stem} was fetched, but doesn't speak here. The system's voice is used.")
    print(f"The natural voice {file.stem} is installed, and will be used from now on.")
