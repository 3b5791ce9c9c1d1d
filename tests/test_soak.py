"""The soak: its films are honest, its marking is right, and a slice of it is refereed well."""

import json
import math
import os
import shutil
import sys
from itertools import pairwise

import numpy as np
import pytest

from benchmarks import looks, soak
from benchmarks.marking import marked
from companion.vision.films import open_film
from datasets.family import films
from datasets.family.games import SETS, GameSet, family_game
from datasets.family.hands import LAYER
from datasets.family.mishaps import Mishap
from datasets.family.painter import Painter
from datasets.family.seating import HEIGHT, WIDTH
from datasets.family.truth import truth_of

SHORT_GAMES = GameSet(4, 17, (8, 14), is_drawn=True)
FURTHEST_FROM_FINGERTIPS = 1.6  # card lengths, in a heap that is being swept


@pytest.fixture(scope="module", params=range(SHORT_GAMES.games))
def game(request):
    return family_game(SHORT_GAMES, request.param)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    if not shutil.which("ffmpeg"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs ffmpeg")
    monkeypatch.setattr(films, "CACHE", tmp_path)


def test_a_card_never_jumps_and_starts_to_move_only_in_a_hand(game):
    hands = [hand.fingertips for hand in game.players.hands + game.players.other_hands]
    for card in game.players.cards.values():
        assert card.times[0] == 0 < game.players.t < card.times[-1]
        for (start, before), (end, after) in pairwise(zip(card.times, card.poses, strict=True)):
            if not np.array_equal(before[:LAYER], after[:LAYER]):
                assert end - start > 0.1
                assert min(math.dist(hand.pose(start), before[:2]) for hand in hands) < FURTHEST_FROM_FINGERTIPS


def test_every_face_lands_in_the_picture_and_the_takings_give_the_counts(game):
    truth = truth_of(game)
    for laid in truth["laid"]:
        assert (np.abs(np.mean(laid["corners"], axis=0) / [WIDTH, HEIGHT] - 0.5) < 0.47).all()
    counts = np.array(game.plan.rules.deal)
    for turn in game.players.script.turns:
        counts -= [sum(map(len, cards)) for cards in zip(turn.face_down, turn.plays, turn.given_up, strict=True)]
    by_mistake = {event["t"] for event in truth["events"] if event.get("kind") == "wrong-taker"}
    for taking in truth["takings"]:
        counts[taking["seat"]] += taking["cards"] * (taking["t"] not in by_mistake)
    assert truth["events"][-1]["event"] == "game_over"
    assert counts.tolist() == truth["events"][-1]["counts"]


def test_painting_only_what_moved_gives_the_same_picture():
    game = family_game(SHORT_GAMES, 2)
    painter = Painter(game.scene, game.players)
    for t in np.arange(40) / 10:
        picture = painter.steady_picture(t)
    assert np.array_equal(picture, Painter(game.scene, game.players).steady_picture(t))


def test_missing_frames_are_a_jump_in_the_films_time(cache, tmp_path):
    game = family_game(SHORT_GAMES, 0)
    game.players.t = 3
    object.__setattr__(game.scene, "mishap", Mishap("missing", 0.95, 2.45))
    films.write_film(game, tmp_path / "gap.mp4")
    times = [round(frame.t, 1) for frame in open_film(tmp_path / "gap.mp4").frames()]
    assert times[8:12] == [0.8, 0.9, 2.5, 2.6]


def battles(*flips):
    """Seat 0 wins each with its card against a 2, and there is one every three seconds."""
    return [
        {"event": "battle", "cards": [[card], ["2S"]], "winner": 0, "won": 2, "counts": [8 + n, 6 - n], "t": 3.0 * n}
        for n, card in enumerate(flips)
    ]


FLIPS = battles("3S", "4S", "5S", "6S", "7S", "8S", "9S")
END = {"event": "game_over", "winner": 0, "reason": "all-cards", "counts": [14, 0], "t": 18.0}
QUESTION = {"event": "unsure", "player": None, "cause": "unclear", "t": 5.0}
SWAPPED = FLIPS[1] | {"cards": [["2S"], ["4S"]], "winner": 1}
OUT_BY_ONE = [event | {"counts": [0, 0]} for event in [*FLIPS, END]]
FAULTS = ("wrong", "lost", "silent runs", "silent faults", "questions", "stuck", "cards misplaced", "games right")


@pytest.mark.parametrize(
    ("told", "tally"),
    [
        ([*FLIPS, END], {"games right": 1}),
        ([FLIPS[0] | {"cards": [["3"], ["2H"]]}, *FLIPS[1:], END], {"games right": 1}),
        (
            [FLIPS[0], SWAPPED, *OUT_BY_ONE[2:]],
            {"wrong": 1, "silent runs": 1, "silent faults": 7, "cards misplaced": 2},
        ),
        ([FLIPS[0], *OUT_BY_ONE[2:]], {"lost": 1, "silent runs": 1, "silent faults": 6}),
        ([FLIPS[0], QUESTION, *OUT_BY_ONE[2:]], {"lost": 1, "questions": 1}),
        (
            [OUT_BY_ONE[0], FLIPS[1], OUT_BY_ONE[2], *FLIPS[3:], END],
            {"silent runs": 2, "silent faults": 2, "games right": 1},
        ),
        ([FLIPS[0], *FLIPS, END], {"wrong": 1, "silent runs": 1, "silent faults": 1, "games right": 1}),
        (FLIPS[:2], {"lost": 5, "stuck": 1, "silent runs": 1, "silent faults": 1}),
        ([*FLIPS, QUESTION | {"cause": "recount", "t": 18.0}], {"questions": 1, "games right": 1}),
    ],
)
def test_marking(told, tally):
    marks = marked({"events": [*FLIPS, END]}, json.loads(json.dumps(told)))
    assert {name: marks.tally[name] for name in FAULTS if marks.tally[name]} == tally


@pytest.mark.parametrize(("won", "is_laid_short", "wrong"), [(10, False, 0), (11, False, 1), (10, True, 0)])
def test_a_war_is_counted_wrongly_only_where_the_right_number_was_laid(won, is_laid_short, wrong):
    war = {"event": "war", "t": 1, "cards": [["5H"], ["5S"]], "players": [0, 1], "counts": [25, 25]}
    battle = {"event": "battle", "t": 5, "cards": [["KH"], ["2S"]], "winner": 0, "counts": [31, 21]}
    foul = [{"event": "foul", "t": 5, "kind": "face-down", "player": 0}] * is_laid_short
    truth = {"events": [war, battle | {"won": 10 - is_laid_short}, *foul, END | {"t": 5}]}
    assert marked(truth, [war, battle | {"won": won}]).tally["wars miscounted"] == wrong


def test_a_flip_that_no_picture_shows_is_not_lost():
    tally = marked({"events": [FLIPS[0] | {"shown": False}, *FLIPS[1:], END]}, [*FLIPS[1:], END]).tally
    assert (tally["flips"], tally["lost"]) == (6, 0)


@pytest.mark.parametrize(
    ("change", "named", "false"), [({}, 1, 0), ({"t": 10}, 0, 0), ({"player": 1}, 0, 1), ({"kind": "face-down"}, 0, 1)]
)
def test_a_foul_must_be_named_rightly_and_in_time(change, named, false):
    foul = {"event": "foul", "kind": "replayed", "player": 0, "t": 6.0}
    tally = marked({"events": [*FLIPS, foul, END]}, [foul | change]).tally
    assert (tally["fouls"], tally["fouls named"], tally["false accusations"]) == (1, named, false)


@pytest.mark.parametrize("flags", [["--verbose"], ["--game", "3"], ["--games", "1"]])
def test_the_sealed_set_cannot_be_looked_into(flags, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["soak", "--set", "sealed", *flags])
    with pytest.raises(SystemExit):
        soak.main()
    assert "only the totals" in capsys.readouterr().err


def test_a_tidy_drawn_game_is_refereed_without_a_fault_and_again_from_its_stored_looks(cache, monkeypatch, capsys):
    monkeypatch.setitem(SETS, "drawn", SHORT_GAMES)
    monkeypatch.setattr(soak.cv2, "setNumThreads", lambda _: None)  # it would outlast the test
    monkeypatch.setattr(sys, "argv", ["soak", "--set", "drawn", "--games", "1", "--name", "first"])
    soak.main()
    monkeypatch.delattr(looks, "Eyes")
    monkeypatch.setattr(sys, "argv", ["soak", "--set", "drawn", "--games", "1", "--against", "first"])
    soak.main()
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"wrong calls 0 0", "lost calls 0 0", "games that end right 1 of 1 1 of 1"} <= set(lines)


@pytest.mark.parametrize(("prior", "weight"), [(1.0, math.log(4)), (0.2, 0.6)])
def test_a_fitted_weight_gives_the_odds_that_were_seen_unless_that_is_far_from_its_prior(prior, weight):
    fitting = pytest.importorskip("benchmarks.fitting", reason="needs the benchmark extra")
    with_and_without = np.array([[1.0], [0.0]])
    choices = [fitting.Choice(with_and_without, np.array([n % 5 > 0, n % 5 == 0]), 100) for n in range(50)]
    assert fitting.fitted(choices, np.array([prior]))[0] == pytest.approx([weight], abs=0.1)
