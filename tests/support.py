"""Ways to run the product and look at what it did."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from companion.rules.inputs import Flip
from companion.rules.notation import parse_plays, seated
from tests.forking import Forked, can_fork

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
COMMAND = [sys.executable, "-m", "companion"]
PATIENCE_SECONDS = 300  # less than pytest's own, so that a command that never ends fails its test and shows its output


def run(*arguments, typed="", program=COMMAND, **options):
    command = [*program, *map(str, arguments)]
    if can_fork() and program is COMMAND and not options:
        with Forked([*map(str, arguments)]) as process:
            outputs = process.communicate(typed, timeout=PATIENCE_SECONDS)
        return subprocess.CompletedProcess(command, process.returncode, *outputs)
    options |= {"input": typed, "capture_output": True, "encoding": "utf-8", "timeout": PATIENCE_SECONDS}
    return subprocess.run(command, **options)


def started(*arguments, program=COMMAND):
    """The command, running, with pipes for its output."""
    if can_fork() and program is COMMAND:
        return Forked([*map(str, arguments)])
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
