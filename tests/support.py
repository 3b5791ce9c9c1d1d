"""Ways to run the product and look at what it did."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np

from companion.cli import main
from companion.rules.inputs import Flip
from companion.rules.notation import parse_plays, seated

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
COMMAND = [sys.executable, "-m", "companion"]
PATIENCE_SECONDS = 300  # less than pytest's own, so that a command that never ends fails its test and shows its output


@contextmanager
def _stream(name, number, text=""):
    """A file in place of a standard stream, also for C libraries and child processes. Gives a way to read it."""
    with TemporaryFile("w+", encoding="utf-8") as file:
        file.write(text)
        file.seek(0)
        usual, usual_file = getattr(sys, name), os.dup(number)
        os.dup2(file.fileno(), number)
        try:
            with open(number, "w" if number else "r", encoding="utf-8", closefd=False) as stream:
                setattr(sys, name, stream)
                yield lambda: (stream.flush(), file.seek(0), file.read())[-1]
        finally:
            setattr(sys, name, usual)
            os.dup2(usual_file, number)
            os.close(usual_file)


def run(*arguments, typed="", program=None, **options):
    """The command. It runs in this process, unless a `program` or `subprocess` options are given."""
    arguments = [*map(str, arguments)]
    if program or options:
        options |= {"input": typed, "capture_output": True, "encoding": "utf-8", "timeout": PATIENCE_SECONDS}
        return subprocess.run([*(program or COMMAND), *arguments], **options)
    with _stream("stdin", 0, typed), _stream("stdout", 1) as out, _stream("stderr", 2) as err:
        return subprocess.CompletedProcess(arguments, main.run(arguments), out(), err())


def started(*arguments, program=COMMAND):
    """The command in a process of its own, with pipes for its output."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*program, *map(str, arguments)], **pipes)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def calls(events):
    """The battles, wars and endings, without their times."""
    kinds = ("battle", "war", "game_over")
    return [{key: value for key, value in event.items() if key != "t"} for event in events if event["event"] in kinds]


def assert_clear_error(done, status, *phrases):
    assert done.returncode == status, done.stderr
    assert 1 <= len(done.stderr.splitlines()) <= 2, done.stderr
    assert "Unexpected" not in done.stderr
    for phrase in phrases:
        assert phrase in done.stderr


def flip(game, text, t=0.0):
    due = game.position.cards_to_flip(game.rules)
    return game.apply(Flip(t, seated(parse_plays(text), due, "ABCD"[: len(due)])))


def find_sound(whole, part):
    """The best normalised correlation of `part` with any stretch of `whole`, and the sample where that starts."""
    whole, part = np.asarray(whole, float), np.asarray(part, float)
    size = 1 << (len(whole) + len(part)).bit_length()
    products = np.fft.irfft(np.fft.rfft(whole, size) * np.fft.rfft(part, size).conj())[: len(whole) - len(part) + 1]
    energy = np.concatenate([[0], np.cumsum(whole**2)])
    scores = products / np.sqrt(np.maximum(energy[len(part) :] - energy[: -len(part)], 1e-3) * (part @ part))
    return scores.max(), int(scores.argmax())
