"""A data folder that release 1619893 wrote. answers.json has what that release then said of it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support import ROOT, calls, records, run
from tests.web.conftest import Served

STORED = ROOT / "tests/released_home"
ANSWERS = json.loads((STORED / "answers.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(STORED / "deck", home / "decks/deck-zo%C3%AB%27s%20deck")
    for name in ("page.json", "table.json"):
        shutil.copy(STORED / name, home)
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((STORED / "games.sql").read_text(encoding="utf-8"))
    yield
    assert not [*home.rglob("*.damaged-*")]


def keys_of(released):
    if isinstance(released, dict):
        return {(key, *inner) for key, value in released.items() for inner in keys_of(value)} | {()}
    return {()}


@pytest.mark.parametrize("command", ["history", "records"])
def test_every_game_and_record_is_as_it_was(command):
    done = run(command, "--json")
    rows = records(done.stdout)
    assert done.stderr == ""
    assert [old for old in ANSWERS[command] if not any(row.items() >= old.items() for row in rows)] == []


def test_the_match_goes_on_to_its_end():
    events = records(run("score", "--resume", "--game", "4", "--json", typed="time\nK 2\ntime\n").stdout)
    assert [event["counts"] for event in calls(events)] == [[21, 31], [27, 25], [27, 25]]
    assert {"event": "match_over", "winner": 0, "wins": [2, 1]} in events


def test_the_learned_deck_is_still_read():
    (photo,) = records(run("detect", STORED / "KH.jpg", "--deck", "Zoë's deck", "--json").stdout)
    assert [card["card"] for card in photo["cards"]] == ["KH"]


def test_the_page_has_the_last_set_up_and_resumes_the_game_in_mid_war():
    served, then = Served("--setup"), ANSWERS["state"]
    try:
        lobby = served.ask("state")["lobby"]
        assert (lobby["options"], lobby["is_remembered"]) == (then["lobby"]["options"], True)
        assert served.do("resume") == {}
        state = served.ask("state")
        assert keys_of(state) >= keys_of(then)
        for key in ("names", "counts", "pot", "chart", "flip", "due"):
            assert state["game"][key] == then["game"][key] or state["game"][key].items() >= then["game"][key].items()
        assert served.do("flip", cards=[["2"], ["K"]]) == {}
        assert served.ask("state")["game"]["counts"] == [23, 29]
    finally:
        served.kill()
