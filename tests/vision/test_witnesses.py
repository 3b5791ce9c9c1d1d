import numpy as np
import pytest

from companion.rules.cards import Card
from companion.vision.labels import MARKS, PRINTED
from companion.vision.sighting import READABLE, Reading
from companion.vision.witnesses import (
    CLOSE,
    RIGHT,
    USUAL,
    WIDE,
    count_checked,
    count_confirmed,
    shown_to_be_indexed,
    weighed,
)


def opinion(mark=None, chance=1.0):
    """The rest is spread evenly."""
    rest = np.full(len(PRINTED), 1 / len(PRINTED))
    return rest if mark is None else rest * (1 - chance) + chance * (np.array(PRINTED) == mark)


def verdict(reader, opinions, asked=None, ruled_out=()):
    def opinions_of(view):
        if asked is not None:
            asked.append(view)
        return np.stack([opinions.get(view, opinion())] * 2)

    in_deck = np.array([0.02 if mark in ruled_out else 1 for mark in PRINTED])
    chances = weighed(reader, opinions_of, in_deck) * in_deck
    return PRINTED[chances.argmax()], chances.max() / chances.sum()


def test_a_confident_mistake_in_the_wide_view_does_not_overrule_the_others():
    fair = opinion("A", 0.5)
    assert verdict(opinion("A", 0.65), {USUAL: fair, CLOSE: fair, WIDE: opinion("Q", 0.99)})[0] == "A"


def test_a_plain_index_overrules_a_picture_that_sways_the_reader():
    plain = opinion("10", 0.99)
    mark, chance = verdict(opinion("K", 0.8), {USUAL: plain, CLOSE: plain})
    assert mark == "10"
    assert chance > 0.8


def test_an_index_on_the_right_alone_settles_a_doubt():
    torn = (opinion("J") + opinion("Q")) / 2
    mark, chance = verdict(torn, {RIGHT: opinion("Q", 0.99)})
    assert mark == "Q"
    assert chance > 0.8


def test_with_no_index_in_view_the_reader_keeps_its_say():
    assert verdict(opinion("K", 0.83), {}) == ("K", pytest.approx(0.83, abs=0.01))


def test_a_plain_card_costs_one_view():
    asked = []
    assert verdict(opinion("K", 0.95), {USUAL: opinion("K", 0.95)}, asked)[0] == "K"
    assert asked == [USUAL]


@pytest.mark.parametrize("seed", range(20))
def test_the_index_reader_never_makes_a_face_of_what_is_none(seed):
    dice = np.random.default_rng(seed)
    sharp = np.full(len(PRINTED), 0.1)
    reader = dice.dirichlet(sharp) * dice.uniform(0.25, 1)
    chances = weighed(reader, lambda _: dice.dirichlet(sharp, 2), dice.choice([0.02, 1], len(PRINTED)))
    assert chances.sum() == pytest.approx(reader.sum())


def test_faint_hints_that_agree_make_only_a_fair_guess():
    hints = dict.fromkeys((USUAL, CLOSE, RIGHT, WIDE), opinion("J", 0.3))
    assert verdict(opinion("J", 0.83), hints) == ("J", pytest.approx(0.85, abs=0.01))


def test_a_picture_that_outvotes_the_corners_makes_only_a_fair_guess():
    leaning = 0.65 * opinion("9", 0.9) + 0.35 * opinion("Q")
    views = {USUAL: leaning, CLOSE: leaning, WIDE: opinion("Q", 0.93)}
    assert verdict(opinion("Q", 0.98), views) == ("Q", pytest.approx(0.85, abs=0.01))


def test_corners_that_lean_to_a_letter_of_another_deck_are_no_dissent():
    leaning = 0.65 * opinion("R", 0.9) + 0.35 * opinion("B")
    mark, chance = verdict(opinion("B", 0.98), {USUAL: leaning, CLOSE: leaning, WIDE: opinion("B")}, ruled_out="R")
    assert mark == "B"
    assert chance > 0.97


@pytest.mark.parametrize(
    ("corners", "chance"),
    [
        ([opinion("6", 0.9), opinion()], 0.5),
        ([opinion("6", 0.9), opinion("4", 0.5)], 1),
        ([opinion("6", 0.4), opinion()], 1),
        ([opinion("Q", 0.9), opinion()], 1),
    ],
)
def test_only_a_plain_number_that_no_corner_gainsays_puts_a_count_in_doubt(corners, chance):
    checked = count_checked(Reading.certain(Card("4")).ranks, np.stack(corners))
    assert checked[[READABLE.index("4"), READABLE.index("6")]].tolist() == [chance, 1 - chance]


@pytest.mark.parametrize(
    ("wide", "chance"), [(opinion("4", 0.9), 1), (opinion("4", 0.6), 0.7), (opinion("6", 0.9), 0.7)]
)
def test_a_poor_box_needs_some_view_of_a_corner_to_show_the_number_that_was_counted(wide, chance):
    def opinions_of(view):
        return np.stack([opinion(), wide if view is WIDE else opinion()])

    assert count_confirmed(Reading.certain(Card("4")).ranks, opinions_of).max() == pytest.approx(chance)


@pytest.mark.parametrize(
    ("mark", "rival", "other_corner", "chance"),
    [
        ("Q", "JOKER", "Q", 0.989),
        ("Q", "BACK", "Q", 0.989),
        ("J", "BACK", "J", 0.989),
        ("J", "JOKER", "J", 0.9),
        ("Q", "NONE", "Q", 0.9),
        ("Q", "JOKER", None, 0.9),
        ("Q", "BACK", "K", 0.9),
    ],
)
def test_one_letter_at_both_ends_rules_out_a_joker_and_a_back(mark, rival, other_corner, chance):
    marks = 0.9 * (np.array(MARKS) == mark) + 0.1 * (np.array(MARKS) == rival)
    settled = shown_to_be_indexed(marks, np.stack([opinion(mark, 0.95), opinion(other_corner, 0.95)]))
    assert (settled[MARKS.index(mark)], settled.sum()) == pytest.approx((chance, 1), abs=0.001)
