"""The shipped models on other people's photos and films, scored by the tools that come with them."""

import shlex
import subprocess
import sys

import pytest

from tests.support import COMMAND


def scored(tool, *arguments):
    command = [sys.executable, "-B", tool, *arguments, "--command", shlex.join(COMMAND)]
    return subprocess.run(command, capture_output=True, text=True)


def test_real_photos(shared):
    done = scored(shared / "tools/score_photos.py")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", ["real-tie", "plastic", "single-pass"])
def test_filmed_games(shared, name):
    done = scored(shared / "tools/score_games.py", shared / f"games/{name}.mp4", "--verbose")
    assert done.returncode == 0, done.stdout + done.stderr
