import json
import subprocess
from pathlib import Path

import pytest

from tests.support import COMMAND, assert_clear_error, calls, records, run

GAME = "5S 5H\nQD 8C\n10H KS\n"
EVENTS = [
    {"event": "war", "cards": [["5S"], ["5H"]], "players": [0, 1], "counts": [25, 25]},
    {"event": "battle", "cards": [["QD"], ["8C"]], "winner": 0, "won": 10, "counts": [31, 21]},
    {"event": "battle", "cards": [["10H"], ["KS"]], "winner": 1, "won": 2, "counts": [30, 22]},
]


def test_the_listed_games(shared, score):
    games = records((shared / "typed_games.jsonl").read_text())
    assert len(games) == 70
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


@pytest.mark.parametrize("line", ["KH-7S", "KH/7S", "KH7S", "K♥-7♠", "(KH) (7S)", "KH.7"])
def test_a_first_line_with_a_suited_card_is_never_a_heading(score, line):
    assert_clear_error(score(f"{line}\n2 3\n"), 2, "Line 1")


@pytest.mark.parametrize(
    ("line", "is_named"),
    [
        *((line, True) for line in ("K/7", "king sevn", "K7", "kng sevn", "Game 2", "K 1")),
        *((line, False) for line in ("Ana vs Ben", "Our Christmas game", "Jack, Ace")),
    ],
)
def test_a_skipped_line_with_anything_like_a_card_is_named(score, line, is_named):
    done = score(f"{line}\n2 3\n", "--names", "Jack,Ace")
    assert (done.returncode, calls(records(done.stdout))[0]["counts"]) == (0, [25, 27])
    assert ("Line 1" in done.stderr and line in done.stderr) if is_named else done.stderr == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(
    ("redirection", "status", "phrase"),
    [("<&-", 2, "input is closed"), (">&-", 1, "output is closed"), (">/dev/full", 1, "No space")],
)
def test_a_closed_input_or_output_or_a_full_disk(redirection, status, phrase):
    shell = ["sh", "-c", f'"$@" score {redirection}', "sh", *COMMAND]
    assert_clear_error(subprocess.run(shell, input="K 2\n", capture_output=True, text=True), status, phrase)


def test_a_row_of_names_in_another_order_is_pointed_out(score):
    assert_clear_error(score("Ben,Ana\nK,2\n", "--names", "Ana,Ben"), 0, "Line 1", "another order")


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
        ("--names Ana,\u200b\u3164", ["--names", "a name"]),
        ("--names Ana,A\u200bna", ["twice"]),
        ("--resume --game 7", ["no unfinished game 7"]),
        ("--names Ana,", ["--names"]),
        ("--single-pass --running-out reshuffle", ["--single-pass", "--running-out"]),
        ("--jokers high --variant add", ["--jokers", "--variant"]),
        ("--teams --variant peace", ["--teams", "--variant"]),
        ("--teams --names Ana,Ben", ["--teams", "--names"]),
        ("--faces-ten", ["--faces-ten", "--variant"]),
        ("--x 2", ["--x", "--variant"]),
        ("--think 5s --mood speed", ["--think", "--mood"]),
        ("--best-of 4", ["--best-of", "odd"]),
        ("--theme pirats", ["--theme", "pirates"]),
        ("--facedown 1", ["--face-down"]),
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


@pytest.mark.parametrize(
    ("flags", "line", "counts"),
    [
        ("--preset quick", "K 2", [14, 12]),
        ("--preset quick --cards 10", "K 2", [6, 4]),
        ("--preset classroom", "K+2 7+3", [24, 28]),
        ("--preset classroom --variant peace", "K 2", [25, 27]),
        ("--preset little-kids --running-out reshuffle", "5 5\nK 2", [29, 23]),
    ],
)
def test_flags_override_a_preset(score, flags, line, counts):
    assert calls(records(score(line, *flags.split()).stdout))[-1]["counts"] == counts


def test_a_match_survives_a_restart(score):
    score("K 2\ntime\n2 K\n", "--best-of", "3", "--ante", "1")
    events = records(score("K 2\nK 2\ntime\n", "--resume").stdout)
    assert {"event": "match_over", "winner": 0, "wins": [2, 0]} in events
    assert [(game["match"], game["game"]) for game in records(run("history", "--json").stdout)] == [(1, 1), (1, 2)]


def test_records_are_kept_and_a_new_one_is_announced(score):
    assert '"record"' not in score("5 5\nK 2\ntime\n", "--names", "Ana,Ben").stdout
    events = records(score("K 2\n5 5\n6 6\n2 K\ntime\n", "--names", "Ana,=Ben").stdout)
    broken = {event["name"]: event["value"] for event in events if event["event"] == "record"}
    assert broken == {"longest_game": 2, "most_wars": 2, "longest_chain": 2}
    rows = records(run("records", "--json").stdout)
    assert [(row["value"], row["names"]) for row in rows if row["record"] in ("biggest_comeback", "wins")] == [
        (2, ["Ana", "=Ben"]),
        (1, ["Ana"]),
        (1, ["=Ben"]),
    ]
    assert "wins,1,games,'=Ben" in run("records", "--csv").stdout
    assert "Longest chain of wars: 2 wars" in run("records").stdout


def test_a_closed_output_pipe_ends_it_quietly():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "score", "--json"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"K 2\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("names", "line", "seat"),
    [
        ("Anna,Anna V", "Anna", 0),
        ("Anna,Anna V", "anna v.", 1),
        ("Anna V,Anna", '"Anna V",,', 0),
        ("Sam #1,Sam #2", "Sam #1", 0),
        ("Sam #1,Sam #2", "Sam #2 # just", 1),
        ("Sam,Sam #2", "Sam # just", 0),
        ("Sam,Sam #2", "Sam #2;", 1),
        ("Ana,V", "v", 1),
        ("Ana,#1 fan", "#1 fan", 1),
        ("Jo-Ann,Jo Ann", "Jo-Ann", 0),
        ("Sam #2,Sam #1", "2", 1),
    ],
)
def test_a_race_goes_to_the_child_who_is_named(score, names, line, seat):
    done = score(f"3 4\n# a comment\n{line}\n", "--names", names, "--variant", "race-add")
    assert [call["winner"] for call in calls(records(done.stdout))] == [seat]


@pytest.mark.parametrize(("names", "line"), [("Sam #1,Sam #2", "Sam"), ("Jo-Ann,Jo Ann", "JoAnn")])
def test_a_name_that_fits_two_children_is_refused(score, names, line):
    assert_clear_error(score(f"3 4\n{line}\n", "--names", names, "--variant", "race-add"), 2, "Line 2", "a seat")


@pytest.mark.parametrize(
    ("names", "heading", "is_swapped"),
    [
        ("Ana,Ben", "Ben,Ana,Notes", True),
        ("Ana,Ben", "Friday: BEN vs Ana", True),
        ("Ana,Ben", "Ben's card\tAna's card", True),
        ("Anna,Anna V", "Anna V,Anna", True),
        ("Sam #1,Sam #2", "Sam #2,Sam #1", True),
        ("Ana,Ben", "Ana,Ben,Notes", False),
        ("Ana,Ben", "Benches at Nana's", False),
        ("Anna,Anna V", "Anna,Anna V", False),
    ],
)
def test_a_heading_with_the_names_in_another_order_is_warned_of(score, names, heading, is_swapped):
    done = score(f"{heading}\nK 2\n", "--names", names)
    assert ("another order" in done.stderr, calls(records(done.stdout))[0]["winner"]) == (is_swapped, 0)
