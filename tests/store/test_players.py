import csv
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from companion.setup.plan import new_plan
from companion.store import codec, roster
from companion.store.journal import Journal
from companion.store.refusal import Refusal
from tests.people import cli, play, rows, said
from tests.support import assert_clear_error

FIRST_WINS, SECOND_WINS = "K 2\ntime\n", "2 K\ntime\n"


def tallies():
    return {
        row["name"]: [row[key] for key in ("games", "wins", "losses", "draws", "against")] for row in rows("players")
    }


def test_names_that_differ_in_case_are_one_player_and_only_finished_games_count():
    play(FIRST_WINS, "--names", "Ana,Ben")
    play(SECOND_WINS, "--names", "BEN,ana")
    play("K 2\n2 K\ntime\n", "--names", "ana,ben", "--tie-break", "draw")
    play("K 2\n", "--names", "Ana,Cy")
    play(FIRST_WINS + "undo\n", "--names", "Ben,Ana")
    assert tallies() == {
        "Ana": [3, 2, 0, 1, {"Ben": [2, 0, 1]}],
        "Ben": [3, 0, 2, 1, {"Ana": [0, 2, 1]}],
        "Cy": [0, 0, 0, 0, {}],
    }
    assert [(row["names"], row["value"]) for row in rows("records") if row["record"] == "wins"] == [(["Ana"], 2)]
    assert len({row["picture"] for row in rows("players")}) == 3


def test_partners_and_fellow_losers_are_not_opponents():
    play("K 2 3\ntime\n", "--names", "Ana,Ben,Cy")
    assert said(play("2 K 2 K\ntime\n", "--names", "Ana,Ben,Cy,Di", "--teams"))[0].startswith("At this table, Ana")
    assert tallies()["Ana"] == [2, 1, 1, 0, {"Ben": [1, 1, 0], "Cy": [1, 0, 0], "Di": [0, 1, 0]}]
    assert tallies()["Cy"] == [2, 0, 2, 0, {"Ana": [0, 1, 0], "Ben": [0, 1, 0], "Di": [0, 1, 0]}]


def test_the_referee_opens_with_the_rivalry_and_closes_with_what_changed():
    heard = [said(play(typed, "--names", "Leo,Mia")) for typed in [FIRST_WINS] * 2 + [SECOND_WINS] * 2 + [FIRST_WINS]]
    assert [lines[-1] for lines in heard] == [
        "Leo takes the lead, one game to none.",
        "Leo now leads 2 games to none.",
        "Mia closes in, but Leo still leads, 2 to 1.",
        "Mia draws level with Leo, at 2 games each.",
        "Leo takes the lead, 3 games to 2.",
    ]
    assert heard[4][0] == "Leo and Mia are level, at 2 games each."
    assert said(play("", "--names", "mia,leo", "--language", "de"))[0] == "leo führt nach Spielen mit 3 zu 2."
    assert not any("lead" in line for _ in range(2) for line in said(play(FIRST_WINS)))


def test_a_loser_can_earn_a_best():
    play("5 5\nK 2\ntime\n", "--names", "Ana,Ben")
    heard = said(play("5 5\n6 6\nK 2\n2 K\n2 K\ntime\n", "--names", "Ana,Ben"))
    assert "A new best for Ben! Most wars survived: 2 wars." in heard
    play("5 5\n5 5\n5 5\nK 2\n", "--names", "Ana,Ben", "--piles", "40,12")
    assert rows("players", "show", "ben")[0]["bests"] == {
        **{"wars_survived": 2, "biggest_pot": 2, "longest_streak": 2, "longest_game": 3}
    }


@pytest.mark.parametrize("flags", [(), ("--best-of", "3")])
@pytest.mark.parametrize("slip", ["", "A 3\nundo\n"])
def test_a_past_game_is_shown_battle_by_battle_as_it_was_corrected(flags, slip):
    play(f"KH 2S\n{slip}5 5\n3 9\ntime\n", "--names", "Ana,Ben", *flags)
    assert [(call["event"], call.get("cards"), call["counts"]) for call in rows("history", 1)] == [
        ("battle", [["KH"], ["2S"]], [27, 25]),
        ("war", [["5"], ["5"]], [26, 24]),
        ("battle", [["3"], ["9"]], [22, 30]),
        ("game_over", None, [22, 30]),
    ]
    assert "Ben takes 10" in cli("history", 1).stdout
    for wrong in ("2", "one", "9" * 30):
        assert_clear_error(cli("history", wrong), 2, "no game")


def test_renaming_and_merging_carry_the_games_and_the_saved_set_up(home):
    play(FIRST_WINS, "--names", "Ana,Ben", "--say", "Ah-nah,")
    play("K 2\n", "--names", "Anna,Ben")
    (home / "page.json").write_text('{"version": 1, "camera": "", "options": {"names": "Ben,anna"}}')
    assert_clear_error(cli("players", "rename", "Anna", "ANA"), 2, "merge")
    assert_clear_error(cli("players", "rename", "Anna", "A,B"), 2, "comma")
    assert_clear_error(cli("players", "merge", "Ben", "Ana", "--yes"), 2, "same game")
    assert_clear_error(cli("players", "merge", "Anna", "Ana"), 2, "--yes")
    assert cli("players", "merge", "Anna", "Ana", "--yes").returncode == 0
    assert cli("players", "rename", "ben", "Benji").returncode == 0
    assert "Ana now leads 2 games to none." in said(play("time\n", "--resume"))
    assert tallies() == {"Ana": [2, 2, 0, 0, {"Benji": [2, 0, 0]}], "Benji": [2, 0, 2, 0, {"Ana": [0, 2, 0]}]}
    assert [game["names"] for game in rows("history")] == [["Ana", "Benji"]] * 2
    assert json.loads((home / "page.json").read_text())["options"] == {"names": "Benji,Ana", "say": ",Ah-nah"}


def test_the_way_to_say_a_name_is_remembered(home):
    assert cli("players", "add", "Zoë", "--say", "Zo-ee", "--picture", "owl").returncode == 0
    assert_clear_error(cli("players", "set", "Zoë", "--picture", "dragon"), 2, "penguin")
    play("K 2\n", "--names", "Ben,zoë")
    with closing(Journal(home)) as journal:
        assert journal.last_unfinished("score").plan.style.say == ("", "Zo-ee")


@pytest.mark.parametrize("bad", ["SAM", "x" * 41, " "])
def test_a_list_of_players_is_added_whole_or_not_at_all(home, bad):
    with closing(Journal(home)) as journal:
        ana = journal.write(roster.add, "Ana")
        with pytest.raises(Refusal):
            journal.write(roster.add_all, ["Tom", "Sam", bad])
        assert journal.read(roster.everyone) == [ana]
        assert [player.name for player in journal.write(roster.add_all, ["Tom", "ana "])] == ["Tom", "Ana"]


def test_names_stay_text_in_every_csv():
    cli("tournament", "new", "=Cup", "--names", "=1+1,@Ben,-Cy")
    play("7 8\n1\ntime\n", "--names", "=1+1,@Ben", "--variant", "race-multiply")
    for command in (["players"], ["report"], ["tournament", "list"], ["tournament", "show", "=Cup"], ["records"]):
        cells = [cell for row in csv.reader(cli(*command, "--csv").stdout.splitlines()) for cell in row]
        parts = [part.strip() for cell in cells for part in cell.split(";")]
        assert "'=1+1" in parts and not any(part.startswith(tuple("=@+-")) for part in parts), command


def holders_of(home, *texts):
    spellings = [spelt.lower() for text in texts for spelt in (text.encode(), json.dumps(text)[1:-1].encode())]
    files = (file for file in home.rglob("*") if file.is_file())
    return sorted(file.name for file in files if any(spelt in file.read_bytes().lower() for spelt in spellings))


def test_deleting_a_player_leaves_their_name_nowhere(home, monkeypatch):
    connect = sqlite3.connect

    def leaving_deleted_rows(*arguments):  # as most builds of SQLite do
        (connection := connect(*arguments)).execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", leaving_deleted_rows)
    play(FIRST_WINS, "--names", "Ben,Cy", "--stakes", "washes Zoëlia's bike")
    for _ in range(8):
        play("7 8\n1\ntime\n", "--names", "Quixote,Ben", "--say", "Kee-ho-tay,", "--variant", "race-add")
    cli("players", "rename", "Quixote", "Zoëlia")
    cli("tournament", "new", "Zoëlia's cup", "--names", "Ben,Cy,zoëlia", "--forfeit", "bows to Quixote")
    play(FIRST_WINS, "--tournament", "Zoëlia's cup")
    options = {"names": "Ben,Zoëlia", "say": ",Kee-ho-tay", "cards": "20"}
    (home / "page.json").write_text(json.dumps({"version": 1, "camera": "", "options": options}))
    for name in ("games.sqlite3", "page.json"):
        shutil.copy(home / name, home / f"{name}.damaged-1")
    for folder in ("speech-2", "reports"):
        (home / folder).mkdir()
    (home / "speech-2" / "spoken.wav").write_text("Kee-ho-tay")
    for name in ("Quixote", "Cy"):
        with zipfile.ZipFile(home / "reports" / f"problem-{name}.zip", "w") as report:
            report.writestr("log.json", json.dumps({"flags": new_plan({"names": ("Ben", name)}).flags}))
    with closing(Journal(home)) as running:  # an open copy keeps the write-ahead log from being removed
        running.history()
        play("K 2\n", "--names", "Zoëlia,Cy")
        assert len(holders_of(home, "Zoëlia", "Quixote", "Kee-ho-tay")) == 7
        assert_clear_error(cli("players", "delete", "Zoëlia"), 2, "--yes")
        assert cli("players", "delete", "ZOËLIA", "--yes").returncode == 0
        assert holders_of(home, "Zoëlia", "Quixote", "Kee-ho-tay") == []
    assert [game["names"] for game in rows("history")] == [["Ben", "Cy"], *[["—", "Ben"]] * 8, ["Cy", "—"], ["—", "Cy"]]
    assert (list(tallies()), rows("report")) == (["Ben", "Cy"], [])
    assert [(t["names"], t["winner"]) for t in rows("tournament", "show", "…'s cup #1")] == [
        (["Cy", "—"], 0),
        (["Ben", "Cy"], None),
    ]
    assert json.loads((home / "page.json").read_text())["options"] == {"cards": "20", "players": "2"}
    assert [file.name for file in (home / "reports").iterdir()] == ["problem-Cy.zip"]
    with closing(connect(home / "games.sqlite3")) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        assert (
            codec.decode_plan(database.execute("SELECT plan FROM matches").fetchone()[0]).style.stakes
            == "washes …'s bike"
        )


def test_every_change_to_a_player_can_answer_in_json():
    assert rows("players", "add", "Ana", "--picture", "owl")[0]["picture"] == "owl"
    assert rows("players", "rename", "Ana", "Anna") == rows("players", "show", "Anna")
    assert json.loads(cli("players", "--json", "set", "Anna", "--say", "Ah-nah").stdout)["say"] == "Ah-nah"
    assert rows("players", "delete", "Anna", "--yes") == [{"name": "Anna", "deleted": True, "blanked": [], "kept": []}]
