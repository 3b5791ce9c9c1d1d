"""A damaged journal keeps every row that can be read, and the damaged file is kept too."""

import random
import shutil
from contextlib import closing

import pytest

from companion.cli import main
from companion.store.database import JournalError
from companion.store.journal import Journal
from tests.support import records


@pytest.mark.parametrize("first", ["history", "score"])
@pytest.mark.parametrize("name", ["bad-byte", "bad-key", "bad-schema"])
def test_the_damaged_journals_lose_no_game(shared, home, score, capsys, name, first):
    home.mkdir()
    shutil.copyfile(shared / f"faults/{name}.sqlite3", home / "games.sqlite3")

    def history():
        assert main.run(["history", "--json"]) == 0
        return capsys.readouterr()

    complaints = history().err if first == "history" else ""
    complaints += score("K 2\n").stderr + history().err
    assert (complaints.count("was damaged"), "space" in complaints, "unsaved" in complaints) == (1, False, False)
    games = records((last := history()).out)
    assert last.err == ""
    assert [game["battles"] for game in games] == ([2, 40, 1] if name == "bad-schema" else [2, 40, 2, 1])
    assert records(score("K 2\n", "--resume", "--game", "2").stdout)[-1]["counts"] == [27, 25]
    assert (home / "games.sqlite3.damaged-1").stat().st_size >= (shared / f"faults/{name}.sqlite3").stat().st_size


def test_whatever_is_garbled_the_history_opens_and_new_games_are_saved(home, score):
    for _ in range(3):
        score("K 2\n5 5\n2 9\ntime\n", "--names", "Ana,Ben")
    score("K 2\n" * 20, "--names", "Ana,Ben")
    sound, dice = (home / "games.sqlite3").read_bytes(), random.Random(0)
    written = [place for place in range(100, len(sound)) if sound[place]]
    for _ in range(40):
        shutil.rmtree(home)
        home.mkdir()
        garbled = bytearray(sound)
        place = dice.choice(written)
        garbled[place] ^= 1 << dice.randrange(8)
        (home / "games.sqlite3").write_bytes(garbled)
        assert "unsaved" not in score("2 K\n", "--names", "Cy,Di").stderr, place
        with closing(Journal(home)) as journal:
            games = journal.history()
            assert (len(games) >= 4, games[-1]["names"]) == (True, ["Cy", "Di"]), place
            try:
                journal.last_unfinished("score", 4)
            except (JournalError, main.InputError) as error:
                assert "game 4" in str(error)


def test_a_file_that_is_cut_short_keeps_its_games(home, score):
    for _ in range(3):
        score("K 2\n2 K\n" * 30 + "time\n", "--tie-break", "draw")
    file = home / "games.sqlite3"
    file.write_bytes(file.read_bytes()[:-6000])
    with closing(Journal(home, (warnings := []).append)) as journal:
        assert [game["battles"] for game in journal.history()] == [60] * 3
    assert len(warnings) == 1
