import csv
import json
import sqlite3
import subprocess
from contextlib import closing

import pytest

from companion.core.session import Session
from companion.errors import CompanionError
from companion.rules.cards import Card
from companion.rules.inputs import Flip
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from companion.store import journal as storing
from companion.store.journal import Journal, Log
from companion.store.saved_table import SavedTable, saved_table
from tests.support import COMMAND, ROOT, assert_clear_error, calls, records, run

PLAN = Plan(Rules(), ("Ana", "Ben"))
KING, TWO = Flip(0, ((Card("K"),), (Card("2"),))), Flip(0, ((Card("2"),), (Card("K"),)))


def test_an_input_is_on_disk_before_it_is_announced(home):
    with closing(Journal(home)) as journal, closing(Journal(home)) as onlooker:
        session, seen = Session(Log("score", PLAN), journal, print), []
        session.listeners.append(lambda _: seen.extend(onlooker.history()))
        session.submit(Flip(0, ((Card("K"),), (Card("2"),))), None)
    assert [game["counts"] for game in seen] == [[27, 25]]


def test_a_game_killed_in_a_war_resumes_with_its_rules_and_names():
    command = [*COMMAND, "score", "--json", "--names", "Ana,Ben", "--face-down", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("K 2\n5 5", file=process.stdin, flush=True)
        next(line for line in process.stdout if json.loads(line)["event"] == "war")
        process.kill()
    assert_clear_error(run("score", "--resume", "--face-down", "2"), 2, "--face-down")
    assert calls(records(run("score", "--resume", "--json", typed="2 9\ntime\n").stdout))[0]["counts"] == [24, 28]
    (game,) = records(run("history", "--json").stdout)
    expected = {
        "id": 1,
        "names": ["Ana", "Ben"],
        "finished": True,
        "winner": 1,
        "counts": [24, 28],
        "battles": 2,
        "wars": 1,
    }
    assert game.items() >= expected.items()


def test_history_is_oldest_first_and_keeps_names_as_text():
    assert run("history", "--json").stdout == ""
    run("score", "--names", "=1+1,Zoë') DROP TABLE games--", typed="K 2\n")
    run("score", "--names", "Ana,@Ben", typed="2 K\ntime\n")
    run("score", typed="")
    rows = list(csv.DictReader(run("history", "--csv").stdout.splitlines()))
    assert [row["names"] for row in rows] == ["'=1+1; Zoë') DROP TABLE games--", "Ana; '@Ben"]
    assert "@Ben won: Ana 25, @Ben 27" in run("history").stdout.splitlines()[1]


def test_a_damaged_journal_is_set_aside_and_the_game_goes_on_in_a_new_one(home):
    home.mkdir()
    (home / "games.sqlite3").write_bytes(b"not a database" * 20)
    done = run("score", "--json", typed="K 2\nK 3\n")
    assert_clear_error(done, 0, "set aside")
    assert records(run("history", "--json").stdout)[0]["counts"] == [28, 24]
    assert (home / "games.sqlite3.damaged-1").read_bytes() == b"not a database" * 20


@pytest.mark.parametrize(
    ("fault", "mend"), [("max_page_count = 1", "max_page_count = 9999"), ("query_only = 1", "query_only = 0")]
)
def test_with_a_full_or_read_only_disk_it_warns_once_plays_on_and_catches_up(home, monkeypatch, fault, mend):
    pragma, connect, warnings = mend, sqlite3.connect, []

    def limited(file, *arguments):
        connection = connect(file, *arguments)
        connection.execute(f"PRAGMA {mend if file == ':memory:' else pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", limited)
    with closing(Journal(home)) as journal:
        session = Session(Log("score", PLAN), journal, warnings.append)
        session.submit(KING, None)
        journal.close()
        pragma = fault
        for _ in range(3):
            session.submit(KING, None, crops=[bytes(50_000)])
        assert (len(warnings), "unsaved" in warnings[0], session.game.position.counts) == (1, True, (30, 22))
        pragma = mend
        session.submit(KING, None)
        assert len(journal.last_unfinished("score").inputs) == 5


def test_a_data_folder_that_cannot_be_made_stops_no_game(home):
    home.write_text("a file is in the way")
    done = run("score", "--json", typed="K 2\nK 3\n")
    assert_clear_error(done, 1, "WAR_COMPANION_HOME", "could not be saved")
    assert len(calls(records(done.stdout))) == 2


def test_two_copies_that_resume_one_game_do_not_mix_their_flips(home):
    with closing(Journal(home)) as first, closing(Journal(home)) as second:
        Session(Log("score", PLAN), first, print).submit(KING, None)
        one, other = (Session.resumed("score", j.last_unfinished("score"), j, print) for j in (first, second))
        for _ in range(2):
            one.submit(KING, None)
            other.submit(TWO, None)
        assert [game["counts"] for game in first.history()] == [[29, 23], [25, 27]]
        assert second.last_unfinished("score").inputs == [KING, TWO, TWO]


def test_only_the_newest_crops_are_kept(home, monkeypatch):
    monkeypatch.setattr(storing, "MOST_CROPS", 4)
    with closing(Journal(home)) as journal:
        session = Session(Log("play", PLAN), journal, print)
        for number in range(3):
            session.submit(KING, None, crops=[b"a%d" % number, b"b%d" % number])
        assert [journal.crop(1, 1, step, 1) for step in (1, 2, 3)] == [None, b"b1", b"b2"]


@pytest.mark.parametrize(
    "content", [b"", b"[]", b'{"version": 1, "seats": ["up"], "area": [], "camera": ""}', b"\xff" * 99]
)
def test_a_damaged_table_is_set_aside(home, content):
    home.mkdir()
    (home / "table.json").write_bytes(content)
    assert saved_table(home, (warnings := []).append) == SavedTable()
    assert ((home / "table.json.damaged-1").read_bytes(), "set aside" in warnings[0]) == (content, True)


def test_a_format_1_table_opens_and_a_newer_one_is_left_alone(home):
    home.mkdir()
    stored = """{"version": 1, "seats": ["top", "bottom"], "area": [0, 0.1, 1, 1], "camera": "Desk",
        "card_pixels": 90, "light": 0.8, "glare": 0.0}"""
    (home / "table.json").write_text(stored)
    assert saved_table(home, print) == SavedTable(("top", "bottom"), (0, 0.1, 1, 1), "Desk", 90, 0.8, 0)
    (home / "table.json").write_text('{"version": 3}')
    with pytest.raises(CompanionError, match="newer"):
        SavedTable().save(home)
    assert (home / "table.json").read_text() == '{"version": 3}'


def test_a_journal_from_a_newer_release_is_refused(home):
    run("score", typed="K 2\n")
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    assert_clear_error(run("history"), 1, "newer")


def test_a_format_1_journal_opens_whole(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((ROOT / "tests/store/format_1.sql").read_text(encoding="utf-8"))
    (game,) = records(run("history", "--json").stdout)
    assert (game["names"], game["counts"], game["finished"]) == (["Zoë", "Ben"], [29, 21], False)
    assert calls(records(run("score", "--resume", "--json", typed="2 K\n").stdout))[0]["counts"] == [27, 25]
