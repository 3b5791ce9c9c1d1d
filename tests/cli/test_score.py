import json
import subprocess

import pytest

from companion.cli import main
from tests.support import COMMAND, assert_clear_error, calls, records, run

GAME = "5S 5H\nQD 8C\n10H KS\n"
EVENTS = [
    {"event": "war", "cards": [["5S"], ["5H"]], "players": [0, 1], "counts": [25, 25]},
    {"event": "battle", "cards": [["QD"], ["8C"]], "winner": 0, "won": 10, "counts": [31, 21]},
    {"event": "battle", "cards": [["10H"], ["KS"]], "winner": 1, "won": 2, "counts": [30, 22]},
]


@pytest.fixture
def score(tmp_path, capsys):
    def score(content, *flags):
        (tmp_path / "game.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main.run(["score", str(tmp_path / "game.txt"), "--json", *flags])
        return subprocess.CompletedProcess([], status, *capsys.readouterr())

    return score


def is_offered(flags):
    variant = flags[flags.index("--variant") + 1] if "--variant" in flags else "classic"
    return variant in ("classic", "double", "add", "multiply") and not {"--jokers", "--teams"} & set(flags)


def test_the_listed_games(shared, score):
    games = [game for game in records((shared / "typed_games.jsonl").read_text()) if is_offered(game["flags"])]
    assert len(games) == 49
    for game in games:
        assert calls(records(score(game["input"], *game["flags"]).stdout)) == game["events"], game["flags"]


@pytest.mark.parametrize(
    "content",
    [
        GAME.encode("utf-8-sig"),
        GAME.replace("\n", "\r\n").encode("utf-16"),
        GAME.encode("utf-16-be"),
        GAME.replace("\n", "\r"),
        ("Zoë's game\nZoë;Ben\n\n" + GAME.replace(" ", ";")).encode("cp1252"),
        "Game 2\n# first\n5♠ vs 5♥\nqueen of diamonds, 8c\n\n2 3\nUNDO\nTh\tks",
    ],
)
def test_files_as_people_save_them(score, content):
    assert calls(records(score(content).stdout))[-1] == EVENTS[-1]


def test_standard_input_is_answered_line_by_line():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "score", "--json"], **pipes) as process:
        for line, event in zip(GAME.splitlines(), EVENTS, strict=True):
            print(line, file=process.stdin, flush=True)
            assert next(record for record in map(json.loads, process.stdout) if record["event"] != "notice") == event
    assert process.returncode == 0


def test_time_undo_and_flips_after_the_end(score):
    events = records(score("K 2\ntime\n3 4\nundo\n2 K\n").stdout)[-5:]
    assert [event["event"] for event in events] == ["battle", "game_over", "notice", "correction", "battle"]
    assert events[-1]["counts"] == [26, 26]


@pytest.mark.parametrize(
    ("content", "phrases"),
    [
        ("KX 5H\n", ["Line 1", "'KX' is not a card"]),
        ("K 2\n\nhello\n", ["Line 3", "Expected"]),
        ("K 2\nK 2 3\n", ["Line 2", "1 from Player 1, 1 from Player 2"]),
        ("K+3 2\n", ["Line 1", "Wrong number"]),
        ("joker 2\n", ["Line 1", "not in play"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0", ["not text"]),
        ("K " * 100_000, ["over 10000 characters"]),
    ],
    ids=range(7),
)
def test_a_line_that_is_not_a_flip(score, content, phrases):
    assert_clear_error(score(content), 2, *phrases)


def test_a_file_with_nothing_but_words_gets_a_warning(score):
    assert_clear_error(score("Dear Ana,\nsee you soon\n"), 0, "no flip")


@pytest.mark.parametrize(
    ("flags", "phrases"),
    [
        ("--running-out panic", ["--running-out", "last-card"]),
        ("--time-limit soon", ["--time-limit", "30m"]),
        ("--time-limit 0", ["--time-limit", "off"]),
        ("--players 5", ["2 to 4"]),
        ("--cards 105", ["--cards", "104"]),
        ("--cards many", ["--cards"]),
        ("--face-down 10", ["0 to 9"]),
        ("--piles 52,0", ["two players"]),
        ("--piles 30,x", ["30,22"]),
        ("--players 3 --names Ana,Ben", ["--names means 2", "--players means 3"]),
        ("--names Ana,ana", ["twice"]),
        ("--names Ana,", ["--names"]),
        ("--single-pass --running-out reshuffle", ["--single-pass", "--running-out"]),
        ("--fly", ["--fly", "--help"]),
        ("--resume", ["no unfinished game"]),
    ],
)
def test_bad_flags(score, flags, phrases):
    done = score(GAME, *flags.split())
    assert_clear_error(done, 2, *phrases)
    assert done.stdout == ""


def test_a_missing_file():
    assert_clear_error(run("score", "nowhere.txt"), 2, "nowhere.txt")


def test_names_and_piles_imply_the_players(score):
    assert records(score("K 2 3\n", "--piles", "5,0,4,3").stdout)[-1]["counts"] == [7, 0, 3, 2]
    assert records(score("K 2 3\n", "--names", "A,B,C").stdout)[-1]["counts"] == [19, 16, 16]
