"""Journals as each release wrote them open whole, even if the program is killed while it upgrades them."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest

from companion.store.schema import FORMAT_VERSION
from tests.people import cli, play, rows, said
from tests.support import ROOT, run

# Dies with no cleaning up, as the upgrade is about to run a statement. The small cache makes it write before that.
DYING = """
import os, sqlite3, sys
from companion.cli import main
connect, last = sqlite3.connect, sys.argv.pop(1)
def dying(file, *rest):
    connection = connect(file, *rest)
    if file != ":memory:":
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(lambda statement: last in statement and os._exit(9))
    return connection
sqlite3.connect = dying
main.run(sys.argv[1:])
"""


def stored(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((ROOT / f"tests/store/season_{version}.sql").read_text(encoding="utf-8"))
    return json.loads((ROOT / f"tests/store/season_{version}.json").read_text(encoding="utf-8"))


def contents(home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], [*database.iterdump()]


def assert_prints(printed):
    for command, then in printed.items():
        assert [{key: row[key] for key in old} for row, old in zip(rows(*command.split()), then, strict=True)] == then


def test_lessons_and_tournaments_under_way_are_as_they_were_and_go_on(home):
    printed = stored(home, 2)
    for row in printed["tournament show League --standings"]:
        del row["place"]  # the tie-break is another
    before = contents(home)[1]
    assert_prints(printed)
    assert contents(home)[0] == FORMAT_VERSION and set(before) <= set(contents(home)[1])
    heard = said(play("K 2\ntime\n", "--tournament", "Cup", "--resume"))
    assert heard[-1] == "Zoë and Lu, come to the table! Semi-final."
    assert cli("players", "delete", "Lu", "--yes").returncode == cli("players", "add", "Mo").returncode == 0
    assert any("VALUES(6,'mo'," in line for line in contents(home)[1])  # Lu was 5


@pytest.mark.parametrize(
    ("version", "statement"),
    [(1, "INTO scores"), (1, "COMMIT"), (2, "EXISTS attempts"), (2, "INTO attempts"), (2, "COMMIT")],
)
def test_an_upgrade_that_is_killed_changes_nothing(home, version, statement):
    printed = stored(home, version)
    before = contents(home)
    assert run(statement, "history", program=[sys.executable, "-c", DYING]).returncode == 9
    assert contents(home) == before
    assert_prints({command: then for command, then in printed.items() if command in ("history", "report", "players")})
    assert not [*home.glob("*.damaged-*")]


def test_a_garbled_definition_in_a_format_2_file_loses_nothing(home):
    printed, file = stored(home, 2), home / "games.sqlite3"
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE answers", b"CREATE TABLF answers"))
    assert_prints({command: printed[command] for command in ("history", "report", "tournament show Cup")})
    assert [*home.glob("*.damaged-*")]


def test_no_query_needs_a_newer_sqlite_than_the_oldest_linux_has(home, monkeypatch):
    connect = sqlite3.connect

    def without_newer_functions(*arguments):
        def check(action, _, name, *rest):
            is_newer = action == sqlite3.SQLITE_FUNCTION and name in ("iif", "format", "unixepoch", "concat", "->>")
            return sqlite3.SQLITE_DENY if is_newer else sqlite3.SQLITE_OK

        (connection := connect(*arguments)).set_authorizer(check)
        return connection

    printed = stored(home, 1)
    monkeypatch.setattr(sqlite3, "connect", without_newer_functions)
    assert (rows("history"), len(rows("history", 1))) == (printed["history"], 4)
