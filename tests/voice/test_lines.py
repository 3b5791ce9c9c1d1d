import pytest

from companion.rules.events import TimeWarning, Unsure
from companion.rules.game import Game
from companion.rules.inputs import TimeUp
from companion.rules.settings import Rules
from companion.voice.lines import Narrator
from tests.support import flip

NAMES = ("Ana", "Ben", "Cy")


def said_after(*flips, **chosen):
    game = Game(Rules(**chosen))
    for text in flips:
        events = game.apply(TimeUp(0)) if text == "time" else flip(game, text)
    return [line.text for line in Narrator(game.rules, NAMES[: game.rules.players]).lines(events, game.position)]


@pytest.mark.parametrize(
    ("flips", "rules", "lines"),
    [
        (["K 2"], {}, ["King, Ana."]),
        (["3+4 2+5"], {"variant": "multiply"}, ["12, Ana."]),
        (["5 5"], {}, ["WAR!", "3 down, then flip one."]),
        (["5 2 5"], {"players": 3, "face_down": 1}, ["WAR!", "Ana and Cy: 1 down, then flip one."]),
        (
            ["5 5"],
            {"piles": (9, 3)},
            ["WAR!", "Ben has 2 cards: 1 down, and flip the last.", "Ana: 3 down, then flip one."],
        ),
        (["5 5", "2 9"], {}, ["Nine, Ben.", "Ben takes all 10 cards!", "Ana has 21, Ben has 31."]),
        (
            ["5 5"],
            {"piles": (9, 3), "running_out": "lose"},
            [
                "WAR!",
                "Ben has only 2 cards: too few. Into the pot!",
                "Ana takes all 4 cards!",
                "Ana wins the game, with 12 cards!",
            ],
        ),
        (["K 2"], {"piles": (1, 9), "running_out": "reshuffle"}, ["King, Ana.", "Ana, shuffle your pile."]),
        (
            ["K 2", "5 5"],
            {"piles": (4, 9), "running_out": "reshuffle"},
            ["WAR!", "Ana, shuffle 2 won cards under your pile.", "3 down, then flip one."],
        ),
        (["2 K 3"], {"players": 3, "piles": (1, 5, 5)}, ["King, Ben.", "Ana has no more cards to flip."]),
        (["2 K", "time"], {}, ["Time is up! Ben wins the game, with 27 cards!"]),
        (["time"], {"tie_break": "draw"}, ["Time is up! The game is a draw. Ana has 26, Ben has 26."]),
    ],
)
def test_what_is_said(flips, rules, lines):
    assert said_after(*flips, **rules) == lines


def test_the_opening_gives_the_rules_in_force():
    game = Game(Rules(players=3, running_out="lose", time_limit=5400, face_down=1))
    assert Narrator(game.rules, NAMES).opening(game.position, resumed=False, timed=True) == [
        "Let's play War. Set aside 1 two. Deal 17 cards each.",
        "High card wins. A tie is war: 1 face down.",
        "Short of cards in a war? You lose it.",
        "After 1 hour and 30 minutes, the biggest pile wins.",
    ]


def test_warnings_and_questions_with_a_name_that_looks_like_a_template():
    game = Game(Rules())
    lines = Narrator(game.rules, ("{name}", "Ben")).lines([TimeWarning(60), Unsure(0, "covered")], game.position)
    assert [line.text for line in lines] == ["1 minute left.", "{name}'s card is covered. Let me see all of it."]
