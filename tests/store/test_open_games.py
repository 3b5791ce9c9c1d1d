"""A game that is open in one copy of the program, while another changes the journal or the disk fills."""

import sqlite3

import pytest

from companion.core import commands
from companion.core.people_commands import give_answer
from companion.errors import CompanionError
from tests.people import FIRST_WINS, cli, enter, open_game, play, rows
from tests.store.test_players import holders_of

ANA_V_BEN = {"names": ("Anastasia", "Ben")}


def results():
    return [(game["names"], game["counts"], game["finished"]) for game in rows("history")]


@pytest.mark.parametrize("deleted", [["Anastasia"], ["Anastasia", "Ben"]])
def test_the_game_of_a_deleted_player_overwrites_no_other_and_does_not_bring_her_back(home, deleted):
    with open_game(home, ANA_V_BEN) as game:
        enter(game, "K 2")
        for name in deleted:
            cli("players", "delete", name, "--yes")
        play("2 K\n", "--names", "Cy,Di")
        enter(game, "K 2", "time")
        assert game.snapshot.game.plan.names[0] == "—"
    assert (["Cy", "Di"], [25, 27], False) in results()
    assert (["—", "—" if "Ben" in deleted else "Ben"], [28, 24], True) in results()
    assert holders_of(home, "Anastasia") == []


def test_a_deleted_childs_later_answers_are_not_kept(home):
    with open_game(home, ANA_V_BEN | {"preset": "classroom"}) as game:
        enter(game, "7+8 3+4")
        cli("players", "delete", "Anastasia", "--yes")
        game.do(give_answer(0, "54")), game.do(give_answer(1, "12"))
        kept = game.journal.read(lambda database: database.execute("SELECT fact FROM answers").fetchall())
    assert kept == [("3×4",)]


@pytest.mark.parametrize("flips", [[], ["K 2"]], ids=["before the first flip", "under way"])
@pytest.mark.parametrize("change", [("rename", "Anastasia", "Ana"), ("merge", "Anastasia", "Ana", "--yes")])
def test_a_new_name_holds_in_the_open_game_and_its_rematch(home, change, flips):
    for name in ["Anastasia", "Ben", "Ana"][: len(change) - 1]:
        cli("players", "add", name)
    with open_game(home, ANA_V_BEN) as game:
        enter(game, *flips)
        assert cli("players", *change).returncode == 0
        enter(game, "K 2", "time")
        assert game.heard[-1] == "Ana takes the lead, one game to none."
        game.do(commands.rematch())
        enter(game, "K 2", "time")
    assert {row["name"]: row["wins"] for row in rows("players")} == {"Ana": 2, "Ben": 0}
    assert [names for names, *_ in results()] == [["Ana", "Ben"]] * 2


def test_mending_only_the_letter_case_of_a_name_holds_too(home):
    with open_game(home, {"names": ("aNA", "Ben")}) as game:
        enter(game, "K 2")
        cli("players", "rename", "aNA", "Ana")
        enter(game, "time")
    assert results() == [(["Ana", "Ben"], [27, 25], True)]


def test_a_games_id_is_not_given_again():
    play(FIRST_WINS, "--names", "Ana,Ben")
    cli("players", "delete", "Ana", "--yes"), cli("players", "delete", "Ben", "--yes")
    play(FIRST_WINS, "--names", "Cy,Di")
    assert [(game["id"], game["match"]) for game in rows("history")] == [(2, 2)]


@pytest.fixture
def disk(monkeypatch):
    """While it `is_full`, every change to a row fails as SQLite's would."""

    class Disk(sqlite3.Connection):
        is_full = False

        def execute(self, statement, *values):
            if Disk.is_full and statement == "BEGIN IMMEDIATE":
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return super().execute(statement, *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *arguments: connect(*arguments, factory=Disk))
    return Disk


@pytest.mark.parametrize("afterwards", [[], [commands.leave_game()], [commands.rematch()]])
def test_a_game_that_ended_on_a_full_disk_is_saved_once_there_is_room(home, disk, afterwards):
    with open_game(home, ANA_V_BEN) as game:
        disk.is_full = True
        enter(game, "K 2", "time")
        for command in afterwards:
            game.do(command)
        disk.is_full = False
    assert results() == [(["Anastasia", "Ben"], [27, 25], True)]


def test_a_game_that_stays_unsaved_is_a_failure(home, disk):
    disk.is_full = True
    done = cli("score", typed=FIRST_WINS)
    assert (done.returncode, "wins" in done.stdout, "Free some space" in done.stderr) == (1, True, True)
    with pytest.raises(CompanionError, match="could not be saved"), open_game(home, ANA_V_BEN) as game:
        enter(game, "K 2")
