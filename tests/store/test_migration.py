import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from companion.store import games, seating
from companion.store.journal import Journal
from tests.people import cli, play, rows
from tests.support import ROOT

PRINTED = json.loads((ROOT / "tests/store/season_1.json").read_text(encoding="utf-8"))


def table(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


@pytest.fixture
def old(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((ROOT / "tests/store/season_1.sql").read_text(encoding="utf-8"))
    return home / "games.sqlite3"


def test_released_games_all_appear_under_their_players_with_nothing_lost(old, home):
    kept = [f"SELECT * FROM {name}" for name in ("matches", "inputs", "crops")]
    before = [table(old, query) for query in kept]
    charts = {game: json.loads(stored)["chart"] for game, stored in table(old, "SELECT id, summary FROM games")}
    assert rows("history") == PRINTED["history"]
    assert ([table(old, query) for query in kept], table(old, "PRAGMA user_version")) == (before, [(3,)])
    with closing(Journal(home)) as journal:
        assert journal.read(games.charts, [*charts]) == charts
    assert [(row["name"], row["wins"], row["losses"], row["draws"]) for row in rows("players")] == [
        *[("Ana", 2, 4, 0), ("Ben", 2, 1, 0), ("Zoë", 2, 2, 0), ("Di", 1, 0, 0), ("Cy", 0, 0, 0)],
        *[("Player 1", 0, 0, 1), ("Player 2", 0, 0, 1)],
    ]
    ana = rows("players", "show", "Ana")[0]
    assert (ana["say"], ana["bests"]["wars_survived"], ana["against"]["Zoë"]) == ("Ah-nah", 1, [1, 2, 0])
    assert [len(rows("history", game["id"])) for game in PRINTED["history"]] == [4, 2, 2, 2, 2, 2, 1, 3]
    play("time\n", "--resume")
    assert rows("players", "show", "Ben")[0]["against"]["Cy"] == [1, 0, 0]


def test_records_keep_their_keys_and_join_only_the_wins_of_one_player(old):
    now, then = (
        [[row for row in found if (row["record"] == "wins") == w] for w in (0, 1)]
        for found in (rows("records"), PRINTED["records"])
    )
    assert now[0] == then[0]
    assert {tuple(row) for row in now[1]} == {tuple(row) for row in then[1]}
    assert {row["names"][0]: row["value"] for row in now[1]} == {"Ana": 2, "Ben": 2, "Zoë": 2, "Di": 1}


def test_a_migration_that_is_cut_short_changes_nothing(old, monkeypatch):
    before, seat = table(old, "SELECT * FROM games"), seating.seat

    def failing(database, match_id, *rest):
        if match_id == 3:
            raise KeyboardInterrupt
        seat(database, match_id, *rest)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(seating, "seat", failing)
        cli("history")
    assert (table(old, "SELECT * FROM games"), table(old, "PRAGMA user_version")) == (before, [(1,)])
    assert rows("history") == PRINTED["history"]


def test_an_old_journal_that_cannot_be_written_can_still_be_read(old, monkeypatch):
    connect, before = sqlite3.connect, old.read_bytes()
    monkeypatch.setattr(
        sqlite3, "connect", lambda file, *rest: connect(f"{old.as_uri()}?mode=ro" if file == old else file, uri=True)
    )
    assert (rows("history"), len(rows("players"))) == (PRINTED["history"], 7)
    assert "unsaved" in cli("score", typed="K 2\n").stderr
    assert old.read_bytes() == before


def test_damage_to_the_new_tables_loses_no_game_and_breaks_no_command(home):
    cli("tournament", "new", "Club", "--names", "Ana,Ben,Cy", "--variant", "race-add")
    play("7 8\n1\ntime\n", "--tournament", "Club")
    cli("players", "add", "Gone"), cli("players", "delete", "Gone", "--yes")
    file, history = home / "games.sqlite3", rows("history")
    whole, size = file.read_bytes(), table(file, "PRAGMA page_size")[0][0]
    older = "'matches', 'games', 'inputs', 'crops'"
    for (page,) in table(file, f"SELECT rootpage FROM sqlite_master WHERE tbl_name NOT IN ({older})"):
        file.write_bytes(whole[: (page - 1) * size] + Random(page).randbytes(size) + whole[page * size :])
        for command in (["report"], ["tournament", "list"], ["history", 1]):
            rows(*command)
        assert [row["games"] for row in rows("players") if row["name"] in ("Ben", "Cy")] == [1, 1]
        assert rows("history") == history
