"""Runs commands in this process, which is quick enough for a whole season of games."""

import io
import subprocess
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from companion.cli import main
from tests.support import records


def cli(*arguments, typed=None):
    """`typed` is given to `score` as its file. Standard input is no terminal."""
    out, err = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(out), redirect_stderr(err):
        (file := Path(folder, "game.txt")).write_text(typed or "", encoding="utf-8")
        with patch("sys.stdin", io.StringIO()):
            status = main.run([*map(str, arguments), *[str(file)] * (typed is not None)])
    return subprocess.CompletedProcess([], status, out.getvalue(), err.getvalue())


def rows(*arguments, typed=None):
    done = cli(*arguments, "--json", typed=typed)
    assert done.returncode == 0, done.stderr
    return records(done.stdout)


def play(typed, *flags):
    return rows("score", *flags, typed=typed)


def said(events):
    return [event["text"] for event in events if event["event"] == "notice"]
