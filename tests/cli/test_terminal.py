"""At a real pseudo-terminal."""

import os
import re
import select
import subprocess
import threading
from contextlib import contextmanager

import numpy as np
import pytest

from tests import filming
from tests.support import COMMAND, records, run

pty = pytest.importorskip("pty")


@contextmanager
def terminal(*arguments):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen(
        [*COMMAND, *map(str, arguments)], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )

    def type_and_expect(keys, expected):
        os.write(ours, keys.encode())
        screen = ""
        while expected not in re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", screen):
            assert select.select([ours], [], [], 30)[0], f"no {expected!r} in {screen!r}"
            screen += os.read(ours, 4096).decode(errors="replace")

    try:
        yield type_and_expect, process
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def test_the_keys(tmp_path):
    filming.write_film(tmp_path / "bare.mp4", [np.zeros((filming.HEIGHT, filming.WIDTH, 3), np.uint8)] * 900)
    with terminal("referee", tmp_path / "bare.mp4", "--realtime", "--mute", "--names", "Ana,Ben") as (
        type_and_expect,
        process,
    ):
        type_and_expect("", "30:00 left")
        type_and_expect("eKH 2S\r", "Ana wins.")
        type_and_expect("s", "Ana has 27, Ben has 25.")
        type_and_expect("a", "Ana wins.")
        type_and_expect("e9 X\r", "'X' is not a card")
        type_and_expect("9 9\r", "WAR!")
        type_and_expect("u", "Corrected. Ana has 27, Ben has 25.")
        type_and_expect("y", "WAR for 2")
        type_and_expect("u", "last flip KH v 2S")
        type_and_expect("c3 22\r", "That makes 25 cards")
        type_and_expect("30 22\r", "Corrected. Ana has 30, Ben has 22.")
        type_and_expect("p", "Paused.")
        type_and_expect("p", "Play on.")
        type_and_expect("q", "--resume")
        assert process.wait(30) == 0
    assert records(run("history", "--json").stdout)[0]["counts"] == [30, 22]


def test_score_asks_again_at_a_terminal():
    with terminal("score", "--names", "Ana,Ben") as (type_and_expect, process):
        type_and_expect("KX 5H\n", "Try again.")
        type_and_expect("KS 5H\n", "Ana wins.")
        type_and_expect("\x04", "")
        assert process.wait(30) == 0


def test_a_question_is_answered_with_one_key(home):
    from prompt_toolkit.application import create_app_session
    from prompt_toolkit.input import create_pipe_input
    from prompt_toolkit.output import DummyOutput

    from companion.cli.terminal import Terminal, key_help
    from companion.core import commands
    from companion.core.warnings import Warnings
    from companion.desktop.camera import CameraChoices
    from companion.desktop.desktop import Desktop
    from companion.rules.inputs import Unseen
    from companion.rules.reasons import Cause
    from companion.setup.plan import new_plan

    with (
        Desktop("referee", Warnings(pytest.fail), CameraChoices({})) as desktop,
        create_pipe_input() as keyboard,
        create_app_session(keyboard, DummyOutput()),
    ):
        desktop.core.do(commands.start(new_plan({"names": ("Ana", "Ben")})))
        desktop.core.keeper.ask_who_took_it(Unseen(0, Cause.PICTURE_GAP, (0.5, 0.5)))
        desktop.run(until=lambda: desktop.snapshot.game.question)
        assert key_help(desktop.snapshot.game) == "1 Ana took it   2 Ben took it   0 nothing was played"
        application = Terminal(desktop).application
        (thread := threading.Thread(target=application.run, kwargs={"handle_sigint": False}, daemon=True)).start()
        keyboard.send_text("21q")
        desktop.run(until=lambda: False)
        application.loop.call_soon_threadsafe(application.exit)
        thread.join(30)
    assert desktop.snapshot.game.position.counts == (25, 27)
