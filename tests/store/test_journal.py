import csv
import json
import sqlite3
import subprocess
from contextlib import closing

from companion.rules.cards import Card
from companion.rules.inputs import Flip
from companion.rules.settings import Rules
from companion.session import Session
from companion.store.journal import GameRecord, Journal
from tests.support import COMMAND, ROOT, assert_clear_error, calls, records, run


def test_an_input_is_on_disk_before_it_is_announced(home):
    with closing(Journal(home)) as journal, closing(Journal(home)) as onlooker:
        session, seen = Session(GameRecord("score", Rules(), ("Ana", "Ben")), journal, print), []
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


def test_a_damaged_journal_is_left_alone_and_the_game_goes_on(home):
    home.mkdir()
    (home / "games.sqlite3").write_bytes(b"not a database" * 20)
    done = run("score", "--json", typed="K 2\nK 3\n")
    assert_clear_error(done, 0, "no longer saved")
    assert len(calls(records(done.stdout))) == 2
    assert_clear_error(run("history"), 1, "games.sqlite3")
    assert (home / "games.sqlite3").read_bytes() == b"not a database" * 20


def test_a_journal_from_a_newer_release_is_refused(home):
    run("score", typed="K 2\n")
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.execute("PRAGMA user_version = 2")
    assert_clear_error(run("history"), 1, "newer")


def test_a_format_1_journal_opens_whole(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((ROOT / "tests/store/format_1.sql").read_text(encoding="utf-8"))
    (game,) = records(run("history", "--json").stdout)
    assert (game["names"], game["counts"], game["finished"]) == (["Zoë", "Ben"], [29, 21], False)
    assert calls(records(run("score", "--resume", "--json", typed="2 K\n").stdout))[0]["counts"] == [27, 25]
