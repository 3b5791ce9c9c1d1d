"""The app's Python, which runs here as it does in the worker."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from app.host import saved_games
from app.host.opening import flags_in
from app.host.table import AppTable
from benchmarks.app.browser import calls_in, query_of
from benchmarks.app.same_frames import Native, frames_of
from companion.store.journal import Journal
from tests.support import ROOT


class App:
    def __init__(self, folder, query="", **left):
        self.table, self.now = AppTable(str(folder), 0.0, query, json.dumps(left)), 0.0
        self.events, self.orders = [], []
        self.hear()

    def hear(self):
        news = json.loads(self.table.news() or "{}")
        self.state = news.get("state") or self.state
        self.events += news.get("events", [])
        self.orders += news.get("orders", [])

    def call(self, method, *given, after=0.1):
        self.now += after
        result = getattr(self.table, method)(self.now, *given)
        self.hear()
        return result

    def ask(self, path, body=None):
        return json.loads(self.call("answer", path, body).content)

    def do(self, name, **details):
        assert self.ask("command", json.dumps({"do": name, **details}).encode()) == {}

    def flip(self, *cards):
        self.orders.clear()
        self.do("flip", cards=[[card] for card in cards])

    def hear_out(self):
        """Gives what was said and played."""
        done = None
        while done != (done := next((order["id"] for order in self.orders[::-1] if "id" in order), None)):
            self.call("said", done)
        return [order.get("text") or order["sound"] for order in self.orders if order["do"] in ("say", "play")]


@pytest.fixture
def open_app(home):
    opened = []
    yield lambda *given, folder=home, **left: opened.append(App(folder, *given, **left)) or opened[-1]
    for app in opened:
        app.table.core.journal.close()


@pytest.mark.parametrize(
    "query",
    [
        "?names=Ana,Zoë&face-down=1&countdown&no-sounds",
        "?names=Ana%2CZo%C3%AB&face_down=1&countdown=true&sounds=false&",
        "?Names=Ana,+Zoë&--face-down=1&countdown=&no_sounds&fbclid=abc&utm_source=chat",
    ],
)
def test_an_address_gives_the_same_flags_however_it_was_written(query):
    assert flags_in(query) == {"names": ("Ana", "Zoë"), "face_down": 1, "countdown": True, "sounds": False}


@pytest.mark.parametrize(
    ("query", "starts"),
    [
        ("", False),
        ("?language=de", False),
        ("?seats=left,right", True),
        ("?cards=26", True),
        ("?cards=26&setup", False),
    ],
)
def test_the_flags_of_a_game_start_it_with_the_back_camera(open_app, query, starts):
    state = open_app(query).state
    assert (bool(state["game"]), state["camera"]["choice"], state["warnings"]) == (starts, "camera:back", [])


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("?cardz=26", "cards"),
        ("?cards=many", "many"),
        ("?deck=mine", "mine"),
        ("?resume", "unfinished"),
        ("?theme=/", "/"),
    ],
)
def test_a_wrong_address_is_told_and_leads_to_set_up(open_app, query, named):
    state = open_app(query + "&names=Ana,Ben").state
    assert not state["game"]
    assert [named in warning for warning in state["warnings"]] == [True]


def test_a_killed_game_goes_on_unless_it_is_stale_or_the_address_asks_for_another(open_app):
    first = open_app("?names=Ana,Ben&cards=26")
    first.do("camera", choice="none")
    first.flip("K", "2")
    left = first.state["playing"]
    for query in ("?names=Ana,Ben&cards=26", ""):
        again = open_app(query, **left, isFresh=True).state
        assert (again["game"]["counts"], again["camera"]["choice"]) == ([14, 12], "none")
    stale = open_app("?names=Ana,Ben&cards=26", **left, isFresh=False).state
    assert (stale["game"], stale["unfinished"]["counts"]) == (None, [14, 12])
    assert open_app("?names=Ana,Ben&cards=10", **left, isFresh=True).state["game"]["counts"] == [5, 5]


def test_stepping_away_stops_the_clock_and_only_that_pause_ends_by_itself(open_app):
    app = open_app("?cards=26&time-limit=1m")
    app.flip("K", "2")
    app.call("away")
    assert app.state["game"]["clock"]["paused"]
    app.call("back", after=600)
    clock = app.state["game"]["clock"]
    assert (clock["paused"], clock["left"] > 55) == (False, True)
    app.do("pause", paused=True)
    app.call("away")
    app.call("back")
    assert app.state["game"]["clock"]["paused"]


def test_war_cuts_in_with_drums_and_its_winner_gets_the_sting(open_app):
    app = open_app("?names=Ana,Ben")
    [opening] = [order for order in app.orders if order["do"] == "say"]
    app.flip("5", "5")
    cut, shout = (order for order in app.orders if order["do"] in ("cut", "say"))
    assert (cut, shout["text"], shout["rate"] < 0.7) == ({"do": "cut"}, "War!", True)
    app.call("said", opening["id"])  # too late to count
    assert app.orders[-1] == shout
    assert app.hear_out()[:2] == ["drums", "War!"]
    app.flip("K", "2")
    assert app.orders[0] == {"do": "stop", "sounds": ["drums"]}
    call, sound, *_ = app.hear_out()
    assert ("Ana" in call, sound) == (True, "sting")


def test_a_muted_app_shows_its_calls_and_says_nothing(open_app):
    app = open_app("?names=Ana,Ben&mute")
    app.flip("K", "2")
    assert app.hear_out() == []
    assert "Ana" in app.state["captions"][0]["text"]


def test_the_demo_ignores_late_frames_and_gives_the_camera_back(open_app):
    app = open_app("?language=fr")
    before = app.state["opening"]
    app.ask("demo")
    app.table.blank_frame(64, 64)
    app.call("see", before, 5.0)
    assert (app.state["language"], app.state["playing"], app.ask("view")) == ("fr", None, {"cards": []})
    app.do("lobby")
    assert app.state["camera"]["choice"] == "camera:back"


@pytest.fixture
def played(open_app):
    app = open_app("?names=Ana,Ben&cards=2&running-out=lose")
    app.flip("K", "2")
    app.do("lobby")
    return app


def test_exported_games_open_on_a_computer_and_in_another_app(played, open_app, tmp_path):
    content = played.call("answer", "export").content
    (tmp_path / "games.sqlite3").write_bytes(content)
    with closing(Journal(tmp_path)) as journal:
        assert [game["counts"] for game in journal.history()] == [[2, 0]]
    other = open_app(folder=tmp_path / "other")
    assert other.ask("import/check", content) == {"games": 1, "here": 0, "players": 0}
    assert other.ask("import", content) == {}
    assert other.table.core.journal.history() == played.table.core.journal.history()


def test_a_released_journal_is_imported_whole(open_app):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((ROOT / "tests/released_home/games.sql").read_text(encoding="utf-8"))
        content, [(games,)] = old.serialize(), old.execute("SELECT count(*) FROM games")
    app = open_app()
    assert app.ask("import", content) == {}
    assert len(app.table.core.journal.history()) == games > 0


def test_a_bad_file_changes_nothing(played, monkeypatch):
    good, dice = played.call("answer", "export").content, random.Random(0)
    monkeypatch.setattr(saved_games, "MOST_MEGABYTES", 1)
    with closing(sqlite3.connect(":memory:")) as other:
        other.executescript("CREATE TABLE games (x); PRAGMA user_version = 2")
        bad = [
            (b"", "no saved games"),
            (b"Ana,Ben\n" * 50, "no saved games"),
            (other.serialize(), "damaged"),
            (good[:60] + bytes([0, 0, 0, 99]) + good[64:], "newer"),
            (good[: len(good) // 2], "damaged"),
            (good[:8192] + dice.randbytes(len(good) - 8192), "damaged"),
            (good + bytes(1_000_000), "over 1 MB"),
        ]
    for content, cause in bad:
        assert cause in played.ask("import", content)["error"]
    assert played.call("answer", "export").content == good


@pytest.mark.slow
def test_players_who_ignore_the_time_limit_begin_no_new_game_even_at_five_looks_a_second(shared, home):
    story = json.loads((shared / "games/plastic.json").read_text())
    table = Native(str(home), query_of(story["flags"]))
    for frame in frames_of(shared / "games/plastic.mp4", 5):
        table.see(frame)
    table.finish()
    assert calls_in(table.events) == calls_in(story["events"])
