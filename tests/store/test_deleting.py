"""Deleting removes one person, all of them, and nothing of anybody else's."""

import io
import json
import sys
import zipfile
from random import Random

import pytest

from companion.cli import main
from companion.core.people_commands import give_answer
from tests.people import FIRST_WINS, SECOND_WINS, cli, enter, open_game, play, rows
from tests.store.test_players import holders_of
from tests.store.test_released_formats import DYING
from tests.support import assert_clear_error, run


def delete(name, *flags):
    done = cli("players", "delete", name, "--yes", *flags)
    assert done.returncode == 0, done.stderr
    return done.stdout


def without(name, found):
    return json.loads(json.dumps(found).replace(f'"{name}"', '"—"'))


def test_a_partner_keeps_her_games_answers_and_bests(home):
    with open_game(home, {"names": ("Isla", "Noah"), "preset": "classroom"}) as lesson:
        enter(lesson, "7+8 3+4")
        lesson.do(give_answer(0, "54")), lesson.do(give_answer(1, "12"))
        enter(lesson, "time")
    play(FIRST_WINS, "--names", "Noah,Isla")
    asked = [("history",), ("history", 1), ("report", "Isla"), ("players", "show", "Isla")]
    before = [rows(*command) for command in asked]
    delete("Noah")
    assert [rows(*command) for command in asked] == without("Noah", before)
    assert [(row["name"], row["fact"]) for row in rows("report")] == [("Isla", "7×8")]
    assert [row["names"] for row in rows("records") if row["record"] == "wins"] == [["Isla"]]
    assert ([row["name"] for row in rows("players")], holders_of(home, "Noah")) == (["Isla"], [])
    delete("Isla")
    assert rows("history") == []


def test_two_deleted_players_are_one_rival_also_in_a_mended_file(home):
    play("K 2 3\ntime\n", "--names", "Ana,Ben,Cy")
    delete("Ben"), delete("Cy")
    before, file = rows("players"), home / "games.sqlite3"
    assert [(row["name"], row["wins"], row["against"]) for row in before] == [("Ana", 1, {"—": [2, 0, 0]})]
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE seats", b"CREATE TABLF seats"))
    assert (rows("players"), len([*home.glob("*.damaged-*")])) == (before, 1)
    assert_clear_error(cli("players", "add", "—"), 2, "can't be a name")


@pytest.mark.parametrize("kind", ["round-robin", "knockout"])
@pytest.mark.parametrize("seed", range(3))
def test_no_result_place_or_title_of_a_finished_tournament_changes(kind, seed):
    dice, names = Random(seed), ["Ana", "Ben", "Cy", "Di"]
    cli("tournament", "new", "Cup", "--names", ",".join(names), "--format", kind)
    while not rows("tournament", "list")[0]["finished"]:
        play(dice.choice(["K 2\n", "2 K\n"]) * dice.randint(1, 4) + "time\n", "--tournament", "Cup")
    asked = [("list",), ("show", "Cup"), ("show", "Cup", "--standings")]
    expected = [rows("tournament", *command) for command in asked]
    for name in dice.sample(names, 4):
        delete(name)
        assert [rows("tournament", *command) for command in asked] == (expected := without(name, expected))


def leave_traces(home):
    play(SECOND_WINS, "--names", "Isla,Quixote")
    (home / "page.json").write_text('{"version": 1, "camera": "", "options": {"names": "Isla,Quixote"}}')
    (home / "reports").mkdir()
    logs = {
        "flags": {"flags": ["--names=Isla,Quixote"]},
        "warning": {"flags": [], "warnings": ["Isla v Quixote was left unfinished, and starts again."]},
        "other": {"flags": ["--names=Isla,Kai"], "warnings": []},
    }
    for name, log in logs.items():
        with zipfile.ZipFile(home / f"reports/problem-{name}.zip", "w") as report:
            report.writestr("log.json", json.dumps(log))


def test_a_report_goes_if_any_part_of_its_log_names_them(home):
    leave_traces(home)
    delete("Quixote")
    assert [file.name for file in (home / "reports").iterdir()] == ["problem-other.zip"]


JUST_AFTER_THE_COMMIT = """
import os, sys
from companion.cli import main
from companion.store.journal import Journal
write = Journal.write
Journal.write = lambda *arguments: (write(*arguments), os._exit(9))
main.run(sys.argv[1:])
"""


@pytest.mark.parametrize("dying", [[JUST_AFTER_THE_COMMIT], [DYING, "DELETE FROM players"], [DYING, "wal_checkpoint"]])
def test_a_deletion_that_is_killed_is_finished_by_a_second_try(home, dying):
    leave_traces(home)
    assert run("players", "delete", "Quixote", "--yes", program=[sys.executable, "-c", *dying]).returncode == 9
    delete("Quixote")
    assert (holders_of(home, "Quixote"), rows("players")[0]["wins"], len(rows("history"))) == ([], 0, 1)
    assert_clear_error(cli("players", "delete", "Quixote", "--yes"), 2, "Nobody called")


def test_once_it_is_committed_any_command_finishes_it(home):
    leave_traces(home)
    run("players", "delete", "Quixote", "--yes", program=[sys.executable, "-c", JUST_AFTER_THE_COMMIT])
    rows("history")
    assert holders_of(home, "Quixote") == []


def cups(name, *titles):
    cli("players", "add", name)
    for title in titles:
        rows("tournament", "new", title, "--names", "Benji,Kit,Lu")


def titles():
    return [row["name"] for row in rows("tournament", "list")]


@pytest.mark.parametrize(
    ("name", "title", "becomes"),
    [
        ("Annika", "Annikas Pokal", "…s Pokal #1"),
        ("小明", "小明杯", "…杯 #1"),
        ("Al", "Al's final", "…'s final #1"),
        ("Al", "The final", "The final"),
        ("Ben", "Benji's cup", "Benji's cup"),
    ],
)
def test_every_text_with_the_name_in_it_is_shown(name, title, becomes):
    cups(name, title)
    assert_clear_error(cli("players", "delete", name), 2, title, "--keep")
    assert title in delete(name)
    assert titles() == [becomes]


def test_flags_say_which_texts_mean_them():
    cups("May", "May Cup", "May's cup", "dismay")
    assert_clear_error(cli("players", "delete", "May", "--yes", "--keep", "June"), 2, "May Cup")
    (told,) = rows("players", "delete", "May", "--yes", "--keep", "May Cup", "--blank", "dismay")
    assert (told["kept"], titles()) == (["May Cup"], ["May Cup", "…'s cup #2", "dis… #3"])


def test_at_a_terminal_it_asks_about_each_text(monkeypatch, capsys):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    cups("May", "May Cup", "May's cup")
    monkeypatch.setattr(sys, "stdin", Terminal("y\nn\n\n"))
    assert main.run(["players", "delete", "May"]) == 0
    assert 'Does "May Cup" mean May?' in capsys.readouterr().err
    assert titles() == ["May Cup", "…'s cup #2"]
