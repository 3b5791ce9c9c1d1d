"""Decks with some ranks taken out, the low ace, and the variants for small children's sums."""

from random import Random

import pytest

from companion import simulation
from companion.api import Game as TypedGame
from companion.errors import InputError
from companion.rules import facts
from companion.rules.notation import parse_plays
from companion.rules.piles import deck_for
from companion.rules.position import Position
from companion.rules.settings import Rules
from companion.rules.variants import VARIANTS
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import new_plan
from companion.voice import orders, sums
from companion.voice.script import Script
from companion.voice.theme import load_theme
from tests.made_up import Watched, face
from tests.support import assert_clear_error, calls, records, run


def planned(**given):
    return new_plan(parsed_all(given, OPTIONS))


def script_of(**given):
    return Script(planned(**given), load_theme("plain"))


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("A-10", "2 3 4 5 6 7 8 9 10 A"),
        ("ace to 4", "2 3 4 A"),
        ("1\N{EN DASH}3", "2 3 A"),
        (" 2 - 6, k ", "2 3 4 5 6 K"),
        ("10-A", "10 J Q K A"),
        ("queen;7 7", "7 Q"),
    ],
)
def test_ranks_as_people_type_them(typed, ranks):
    plan = planned(ranks=typed)
    assert plan.rules.held_ranks == tuple(ranks.split())
    assert plan.rules.deal == (2 * len(ranks.split()),) * 2
    assert planned(**plan.options) == plan


@pytest.mark.parametrize(
    ("flags", "line", "winner"),
    [
        ("--ranks A-10", "A 2", 1),
        ("--ranks A-10 --ace high", "A 10", 0),
        ("--ranks 10-A", "A K", 0),
        ("--ranks A,2,3", "A 3", 0),
        ("--ace low", "A 2", 1),
        ("--ace low --jokers low", "A joker", 0),
        ("--ace low --variant peace", "2 A", 1),
        ("--ranks A-6 --variant peace", "2 A", 1),
        ("--ranks A-6 --variant double", "A+A 2+A", 1),
        ("--ace low --teams", "A 2 A 2", 1),
        ("--ranks A-10 --variant two-beats-ace", "A 10", 0),
        ("--ranks 2-10 --variant two-beats-ace", "2 10", 1),
        ("--ranks A-5 --variant add", "A+5 3+4", 1),
        ("--ranks A-5 --variant multiply", "A+5 2+2", 0),
        ("--ranks A-5 --variant fraction", "A+2 2+3", 1),
        ("--ranks A-5 --variant decimal", "A 2", 1),
        ("--ranks 2-6,K --variant algebra", "K 6", 0),
        ("--ranks A-5 --variant subtract", "A+5 4+2", 0),
        ("--ranks A-5 --variant times-table --tables 6", "A 2", 1),
        ("--ranks A-5 --variant race-add", "A 5\n2", 1),
        ("--ranks A-5 --variant race-multiply", "A 5\n1", 0),
        ("--ranks A-5 --variant race-subtract", "A 5\n2", 1),
        ("--variant subtract", "A+9 K+7", 0),
        ("--variant subtract --faces-ten", "K+2 A+10", 1),
        ("--variant subtract --piles 1,5", "7 9+3", 0),
        ("--variant place-value", "A+8 7+7", 0),
        ("--variant place-value --ranks 2-6", "2+6 6+3", 1),
        ("--variant place-value --piles 1,5", "9 A+A", 1),
    ],
)
def test_typed_flips(flags, line, winner):
    done = run("score", "--json", *flags.split(), typed=line)
    assert calls(records(done.stdout))[0]["winner"] == winner


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--ranks K-2", "from low to high"),
        ("--ranks 5", "two ranks or more"),
        ("--ranks A-11", "like A-10"),
        ("--ranks A-10 --cards 52", "make 40 cards"),
        ("--ranks A-10 --piles 30,22", "smaller piles"),
        ("--variant place-value --cards 26", "make 36 cards"),
        ("--variant place-value --ranks A-10", "within A-9"),
        ("--variant place-value --faces-ten", "--faces-ten can't go"),
        ("--variant add --ace high", "classic, peace, double"),
        ("--variant two-beats-ace --ace low", "classic, peace, double"),
    ],
)
def test_flags_that_do_not_go_together(flags, reason):
    assert_clear_error(run("score", *flags.split()), 2, reason)


def test_a_preset_gives_way_and_the_right_number_of_cards_is_welcome():
    assert planned(preset="quick", ranks="A-10").rules.deal == planned(ranks="A-10", cards=40).rules.deal == (20, 20)
    assert planned(preset="quick", variant="place-value").rules.deal == (18, 18)


def test_a_rank_that_was_taken_out_is_refused_and_changes_nothing():
    game = TypedGame(ranks="A-10")
    with pytest.raises(InputError, match="K is not in this game"):
        game.flip("K 5")
    assert game.flip("6 5")[0]["counts"] == [21, 19]


def test_the_camera_asks_for_such_a_card_to_be_put_away():
    table = Watched(ranks="A-10").lay(face("5S", -0.7), face("KH", 0.7), rest=5)
    assert (table.flips, table.questions) == ([], [(1, "joker")])
    assert table.lines[-1] == "Ben, that card isn't in this game. Put it away, and flip another."


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"ranks": "A-10"}, "Take out every jack, queen and king. Deal 20 cards each."),
        ({"ranks": "2-4,K"}, "Play with only these cards: two, three, four and king. Deal 8 cards each."),
        ({"ranks": "3-Q", "players": 3}, "Set aside one card, from the lowest. Deal 13 cards each."),
        ({"ranks": "A-10", "players": 3}, "Set aside one two. Deal 13 cards each."),
        ({"ranks": "A-10"}, "An ace counts as one."),
    ],
)
def test_it_says_what_to_take_out(given, words):
    script = script_of(**given)
    assert words in " ".join(orders.rules_in_force(script, Position.dealt(script.rules), False, False))


@pytest.mark.parametrize(
    ("variant", "said", "fact"),
    [("subtract", "7 minus 3 is 4.", "7\N{MINUS SIGN}3"), ("place-value", "70 plus 3 is 73.", "3+70")],
)
def test_the_larger_card_comes_first_in_the_sum(variant, said, fact):
    script, plays = script_of(variant=variant), tuple(parse_plays("3+7 2+2"))
    assert sums.worked(script, 0, plays) == said
    assert facts.sum_for(script.rules.scoring, 0, plays).fact == fact


def test_a_low_ace_is_compared_as_one():
    assert sums.comparisons(script_of(ace="low"), tuple(parse_plays("A 2")))[0] == "Two is more than one."


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_plays_to_its_end_with_part_of_a_deck(variant):
    rules = Rules(variant=variant, ranks="A-4,9")
    assert sorted(card.rank for card in deck_for(rules, Random(0))) == sorted("A2349" * 4)
    assert simulation.play(rules, "shuffled", 0, 0).finished
