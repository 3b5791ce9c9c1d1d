"""Typed games and the commands for players, as JSON."""

from contextlib import contextmanager

from companion.core import commands
from companion.core.warnings import Warnings
from companion.desktop.opening import open_core
from companion.rules.inputs import TimeUp
from companion.rules.notation import parse_plays
from companion.setup.plan import new_plan
from tests.support import records, run


def cli(*arguments, typed=""):
    return run(*arguments, typed=typed or "")


def rows(*arguments, typed=None):
    done = cli(*arguments, "--json", typed=typed)
    assert done.returncode == 0, done.stderr
    return records(done.stdout)


def play(typed, *flags):
    return rows("score", *flags, typed=typed)


def said(events):
    return [event["text"] for event in events if event["event"] == "notice"]


FIRST_WINS, SECOND_WINS = "K 2\ntime\n", "2 K\ntime\n"


@contextmanager
def open_game(home, first):
    """A game in another copy of the program, which stays open. Its core's `heard` fills with the notices."""

    def listen(keeper, _):
        keeper.announcer.listeners.append(lambda announcement: core.heard.extend(said(announcement.to_json())))

    with open_core("score", Warnings(lambda _: None)) as core:
        core.heard = []
        core.with_each_game.append(listen)
        core.do(commands.start(new_plan(first)) if isinstance(first, dict) else first)
        yield core


def enter(core, *lines):
    words = {"time": commands.submit(TimeUp), "undo": commands.undo(final=True)}
    for line in lines:
        core.do(words.get(line) or commands.enter_flip(parse_plays(line)))
