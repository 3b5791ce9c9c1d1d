import pytest

from companion.core import commands
from companion.core.people_commands import give_answer
from companion.core.warnings import Warnings
from companion.desktop.opening import open_core
from companion.errors import InputError
from companion.rules.notation import parse_plays
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import new_plan
from companion.store import answers, report
from tests.people import cli, rows


@pytest.fixture
def lesson(home):
    """Starts a game with a clock that the test moves, and gives its core and the lines that are said."""
    with open_core("play", Warnings(pytest.fail)) as core:

        def lesson(**options):
            core.do(commands.start(new_plan(parsed_all({"names": "Ana,Ben"} | options, OPTIONS))))
            core.keeper._timed, heard = True, []
            core.keeper.announcer.listeners.append(lambda told: heard.extend(line.text for line in told.lines))
            return core, heard

        yield lesson


def flip(core, text, then=0.0):
    core.do(commands.enter_flip(parse_plays(text)))
    core.keeper.tick(core.keeper.t + then)


def reported():
    return [tuple(row.values())[:5] for row in rows("report")]


def test_each_child_keys_in_their_own_answer_and_hears_whether_it_was_right(lesson):
    core, heard = lesson(preset="classroom")
    flip(core, "8+7 6+9", then=4.2)
    assert [pad.sum for pad in core.snapshot.answering.pads] == ["8 × 7", "6 × 9"]
    core.do(give_answer(0, "54"))
    assert heard[-1] == "Ana, not quite. Try again." and not any("56" in line for line in heard)
    core.do(give_answer(0, "55"))
    assert heard[-2:] == ["Ana, not quite.", "8 times 7 is 56."] and core.snapshot.game.thinking
    for seat, given, why in ((0, "56", "no answer to give"), (1, "5 4", "not a number"), (2, "1", "no answer")):
        with pytest.raises(InputError, match=why):
            core.do(give_answer(seat, given))
    core.do(give_answer(1, " 54 "))
    assert not core.snapshot.game.thinking
    assert [pad.is_right for pad in core.snapshot.answering.pads] == [False, True]
    assert reported() == [("Ana", "7×8", 0, 1, 4.2), ("Ben", "6×9", 1, 0, 4.2)]


def test_a_second_try_is_praised_but_only_the_first_is_marked_and_kept(lesson):
    core, _ = lesson(preset="classroom")
    flip(core, "8+7 6+9")
    for seat, given in ((0, "54"), (1, "54")):
        core.do(give_answer(seat, given))
    assert core.snapshot.game.thinking and [pad.may_answer for pad in core.snapshot.answering.pads] == [True, False]
    core.do(give_answer(0, "56"))
    assert not core.snapshot.game.thinking and core.snapshot.answering.pads[0].is_right
    assert reported() == [("Ana", "7×8", 0, 1, 0.0), ("Ben", "6×9", 1, 0, 0.0)]
    assert [core.journal.read(answers.misses_by, player) for player in (1, 2)] == [[("7×8", "54")], []]


def test_taking_the_right_cards_makes_no_sum_known(lesson):
    core, _ = lesson(preset="classroom")
    for _ in range(3):
        flip(core, "7+8 6+9", then=2)
        core.keeper.announcer.swept(core.keeper.t, 0)
    assert [row["status"] for row in rows("report")] == ["compared"] * 2
    told = cli("report", "ana").stdout
    assert told.startswith("Ana: no sums given\n  The cards went to the right player 3 of 3 times")
    assert told.count("(-)") == 4 and "(ok)" not in told


def test_taking_the_cards_answers_the_comparison_for_both(lesson):
    core, _ = lesson(preset="classroom")
    for taker, seconds in ((0, 3), (1, 5), (None, 1), (0, 9)):
        flip(core, "7+8 6+9", then=seconds)
        core.keeper.announcer.swept(core.keeper.t, taker)
    core.keeper.announcer.swept(core.keeper.t, 1)  # once it has been told, taking them answers nothing
    assert reported() == [(name, "7×8 v 6×9", 2, 1, 5.0) for name in ("Ana", "Ben")]
    assert "(X)" in cli("report", "ana").stdout


def test_nobody_is_marked_on_cards_that_were_misread(lesson):
    core, _ = lesson(preset="classroom")
    flip(core, "7+8 6+9")
    core.do(give_answer(0, "63"))
    core.do(commands.fix_flip(1, 1, tuple(parse_plays("7+9 6+9"))))
    assert reported() == []
    core.do(commands.undo())
    assert len(reported()) == 1


@pytest.mark.parametrize("piles", ["26,26", "4,4"])
def test_a_fix_leaves_the_question_open_and_gives_nothing_away(lesson, piles):
    core, heard = lesson(preset="classroom", piles=piles)
    flip(core, "2+2 3+3")
    core.do(commands.reveal())
    flip(core, "7+8 6+9")
    before = core.snapshot.game.position.counts
    core.do(give_answer(0, "56"))
    heard.clear()
    for command in (commands.fix_flip(1, 2, tuple(parse_plays("7+8 9+9"))), commands.undo(), commands.redo()):
        core.do(command)
        assert (core.snapshot.game.thinking, core.snapshot.game.position.counts) == (True, before)
    assert [(pad.sum, pad.is_right) for pad in core.snapshot.answering.pads] == [("7 × 8", True), ("9 × 9", None)]
    assert heard[:2] == ["Corrected. Ana has {}, Ben has {}.".format(*before), "7 times 8, or 9 times 9?"]
    assert [line for line in heard if "Ben" in line and not line.startswith("Corrected")] == []
    core.do(give_answer(1, "81"))
    assert core.snapshot.game.position.counts == (before[0] - 2, before[1] + 2) and not core.snapshot.game.thinking
    assert sum("wins the game" in line for line in heard) == (piles == "4,4")


def test_a_fix_that_makes_a_war_and_an_undo_of_the_flip_close_the_question(lesson):
    core, _ = lesson(preset="classroom")
    for command in (commands.undo(), commands.fix_flip(1, 2, tuple(parse_plays("7+8 8+7")))):
        flip(core, "7+8 6+9")
        core.do(command)
        assert not core.snapshot.game.thinking
    assert core.snapshot.game.war_orders


def test_fixing_one_childs_card_keeps_the_others_answer(lesson):
    core, _ = lesson(preset="classroom")
    flip(core, "7+8 6+9")
    core.do(give_answer(0, "56"))
    core.do(give_answer(1, "48"))
    core.do(commands.fix_flip(1, 1, tuple(parse_plays("7+8 6+8"))))
    assert reported() == [("Ana", "7×8", 1, 0, 0.0)]
    assert [pad.is_right for pad in core.snapshot.answering.pads] == [True, None]


@pytest.mark.parametrize(
    ("variant", "cards", "given", "fact"),
    [
        ("decimal", "7 9", "0,54", "7÷13"),
        ("algebra", "K 9", "8", "x+y"),
        ("classic", "K 9", 0, "K v 9"),
        ("fraction", "3+4 2+3", 0, "3/4 v 2/3"),
    ],
)
def test_every_thinking_game_has_something_to_answer(lesson, variant, cards, given, fact):
    core, _ = lesson(variant=variant, think="sweep")
    flip(core, cards)
    core.do(give_answer(0, given))
    assert reported() == [("Ana", fact, 1, 0, 0.0)]


def test_a_race_waits_for_a_taker_or_for_the_first_right_answer(lesson):
    core, heard = lesson(variant="race-multiply")
    flip(core, "7 8", then=2)
    core.keeper.announcer.swept(2, None)
    assert heard == ["7 times 8?", "I didn't see who was first. Ask a grown-up to tap the name on the screen."]
    core.keeper.announcer.swept(2, 1)
    flip(core, "6 9", then=3)
    core.do(give_answer(0, "56"))
    core.do(give_answer(0, "54"))
    assert core.snapshot.game.position.counts == (26, 26)
    assert reported() == [("Ana", "6×9", 0, 1, 3.0), ("Ben", "7×8", 1, 0, 2.0)]


def test_the_ending_that_is_held_back_is_not_given_away_by_the_rivalry(lesson):
    core, heard = lesson(think="sweep", piles="1,1", mood="normal")
    flip(core, "K 2")
    assert core.snapshot.lineup.rivalry is None and not any("lead" in line for line in heard)
    core.do(commands.reveal())
    assert core.snapshot.lineup.rivalry == (1, 0, 0) and "Ana takes the lead, one game to none." in heard


@pytest.mark.parametrize(
    ("answers", "status"),
    [
        ([(1, 3), (1, 3)], "known"),
        ([(0, 3), (1, 3)], "missed"),
        ([(0, 3), (1, 3), (1, 3)], "improved"),
        ([(1, 9), (1, 8)], "slow"),
        ([(1, 9), (1, 3), (1, 3)], "improved"),
        ([(1, None)], "known"),
    ],
)
def test_a_fact_is_judged_by_its_latest_answers_and_the_childs_own_pace(answers, status):
    usual = [(1, "2×2", 1, 3.0)] * 9
    assert report.facts([*usual, *((2, "7×8", *answer) for answer in answers)])[1].status == status
