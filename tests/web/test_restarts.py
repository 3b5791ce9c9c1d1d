"""The page's copy of the program, after a crash and beside a terminal."""

import json
import re
import urllib.request
from contextlib import contextmanager

from tests import people
from tests.cli.test_referee import mjpeg_stream
from tests.support import started
from tests.web.gestures import flip, tapped_game


@contextmanager
def restarted(*arguments):
    """As a person starts it, with no --json. Gives the page's state."""
    with started("play", *arguments, "--mute", "--no-browser", "--port", "0") as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
            yield json.load(urllib.request.urlopen(f"{url}api/state", timeout=30))
        finally:
            process.kill()


def test_a_restart_with_a_camera_waits_to_be_told_unless_other_players_are_named(play, short_war):
    crashed = tapped_game(play)
    flip(crashed, "K 2", "K 3", "K 4")
    crashed.kill()
    for names, is_playing in (("Ana,Ben", False), ("Cy,Di", True)):
        with mjpeg_stream(short_war[0], stalls_at=0.5) as camera, restarted(camera, "--names", names) as state:
            assert (bool(state["game"]), state["unfinished"]["counts"]) == (is_playing, [29, 23])


def test_false_starts_do_not_bury_a_crashed_game(play):
    people.play("K 2\n2 K\n" * 20, "--names", "Long,Ago")
    for battles in (12, 1, 2, 1):
        people.play("K 2\n" * battles, "--names", "Ana,Ben")
    assert play("--setup").ask("state")["unfinished"]["counts"] == [38, 14]


def test_the_set_up_follows_a_rename_and_a_deletion_from_a_terminal(play):
    served = tapped_game(play)
    flip(served, "K 2")
    served.do("lobby")
    people.cli("players", "rename", "Ana", "Anna")
    served.wait_for(lambda state: state["lobby"]["options"]["names"] == "Anna,Ben", 10)
    served.wait_for(lambda state: state["unfinished"]["names"] == ["Anna", "Ben"], 10)
    people.cli("players", "delete", "Anna", "--yes")
    served.wait_for(lambda state: "Anna" not in str({**state, "captions": None}), 10)
