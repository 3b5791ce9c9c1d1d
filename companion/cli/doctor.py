"""`doctor`: test each part, and say how to mend what fails."""

import argparse
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from companion.cli import flags
from companion.cli.output import print_json, warn
from companion.errors import CompanionError, Message, is_blocked
from companion.folders import DEMO_FILM, data_folder, shipped_file
from companion.setup.style import Style
from companion.store.journal import Journal
from companion.voice.lines import CHIME, Line

DEMO_FLIP_SECONDS = 14.2  # both cards of the demo's first flip lie clear
FIRST_FRAME_SECONDS = 8.0
HELLO = Line("The speaker works.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="as for referee (default: the first camera)")
    flags.add_options(parser, ("json", "voice", "rate", "volume", "device"))


def _camera(name: str | None) -> str:
    from companion.desktop.sources import cameras, open_source, open_usual_camera
    from companion.vision.blindness import BLACK_LEVEL
    from companion.vision.sighting import Frame

    with closing(open_source(name) if name else open_usual_camera("")) as source:
        watchdog = threading.Timer(FIRST_FRAME_SECONDS, source.close)
        watchdog.daemon = True
        watchdog.start()
        last: Frame | None = None
        for last in source.frames():
            if last.image.max() >= BLACK_LEVEL or last.t > 2:
                break
        watchdog.cancel()
    if not last or last.image.max() < BLACK_LEVEL:
        raise CompanionError(f"{source.name} gives a black picture or none. Open its shutter, or turn on a light.")
    others = "".join(f" Camera {number} is {camera}." for number, camera in cameras().items())
    return f"{source.name} gives {last.image.shape[1]} by {last.image.shape[0]} pixels.{others}"


def _models() -> str:
    from companion.vision.decks import Deck
    from companion.vision.films import open_film
    from companion.vision.photos import cards_in, name_of
    from companion.vision.search import Searcher

    with closing(open_film(shipped_file(DEMO_FILM))) as film:
        frame = next(frame for frame in film.frames() if frame.t >= DEMO_FLIP_SECONDS)
    names = [name for face in cards_in(Searcher(Deck()), frame.image)[0] if (name := name_of(face))]
    if len(names) != 2:
        raise CompanionError("The models can't read the demo's first flip. Install War Companion again.")
    return f"They read {' and '.join(names)} in the demo."


def _voice(style: Style) -> str:
    from companion.sound.speech import Speech

    problems: list[str] = []
    with tempfile.TemporaryDirectory() as uncached, closing(Speech(Path(uncached), style, problems.append)) as speech:
        seconds, voices = len(speech.samples(HELLO, 16000)) / 16000, speech.voices()
    if problems:
        raise CompanionError(problems[0])
    return f"It spoke {seconds:.1f} s. These suit --voice: {'; '.join(voices[:30]) or 'none can be listed'}."


def _speaker(style: Style) -> str:
    from companion.sound.output import open_output
    from companion.sound.speech import Speech, VoiceError

    with closing(open_output(style.device)) as output, closing(Speech(data_folder(), style, lambda _: None)) as speech:
        try:
            output.write(speech.samples(HELLO, output.sample_rate))
        except VoiceError:
            output.write(speech.samples(Line(CHIME), output.sample_rate))
        output.finish()
    if complaint := output.complaint(style.device):
        raise CompanionError(complaint)
    devices = "; ".join(f"{number} {name}" for number, name in output.devices.names.items())
    return f"A sound was played. If you heard none, turn it up or choose a --device: {devices}."


def _saving() -> str:
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=data_folder()) as trial:
            trial.write(bytes(100_000))
    except OSError as error:
        cure = "Free some space, or set WAR_COMPANION_HOME to another folder."
        raise CompanionError(f"Can't write in {data_folder()}: {error.strerror}. {cure}") from error
    with closing(Journal(data_folder())) as journal:
        return f"Games are kept in {data_folder()}, which has {len(journal.history())}."


def _explained(error: Exception) -> str:
    if is_blocked(error):
        return Message.of("error-blocked")
    if isinstance(error, CompanionError):
        return str(error)
    cure = "Delete the .venv folder and start again, which installs everything afresh."
    if "DLL load failed while importing cv2" in str(error):
        cure = "On an N edition of Windows, add the Media Feature Pack in Settings, under Optional features."
    return f"{type(error).__name__}: {str(error).strip().rstrip('.')}. {cure}"


def run(options: argparse.Namespace) -> int:
    request = flags.request(options)
    style, failed = request.options.new_plan().style, []
    checks: dict[str, Callable[[], str]] = {
        "camera": lambda: _camera(options.source),
        "models": _models,
        "voice": lambda: _voice(style),
        "speaker": lambda: _speaker(style),
        "saving": _saving,
    }
    for name, check in checks.items():
        try:
            text = check()
        except Exception as error:  # whatever one check raises, the others are still worth having
            text = " ".join(_explained(error).splitlines())
            failed.append(name)
        if request.json:
            print_json({"check": name, "ok": name not in failed, "text": text})
        else:
            print(f"{name:<8} {'FAILS' if name in failed else 'ok':<6} {text}", flush=True)
    if failed:
        warn(f"These need mending, as told above: {', '.join(failed)}.")
    return int(bool(failed))
