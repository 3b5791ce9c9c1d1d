"""The factors that the referee gives in `times-table`."""

from collections import Counter
from random import Random

import pytest

from companion.core import commands
from companion.core.people_commands import give_answer
from companion.core.warnings import Warnings
from companion.desktop.opening import open_core
from companion.errors import InputError
from companion.rules.notation import parse_plays
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import new_plan
from tests.made_up import Watched


@pytest.fixture
def core(home):
    with open_core("score", Warnings(pytest.fail)) as core:
        yield core


def start(core, **given):
    plan = new_plan(parsed_all({"variant": "times-table", "names": "Ana,Ben"} | given, OPTIONS))
    return core.do(commands.start(plan)).events


def flip(core, text):
    return core.do(commands.enter_flip(parse_plays(text))).events


def test_the_factors_are_said_first_and_decide_the_flip(core):
    assert start(core, tables="7/3")[-1]["text"] == "Ana, times 7. Ben, times 3."
    battle, said = flip(core, "4 9")
    assert (battle["factors"], battle["winner"], said["text"]) == ([7, 3], 0, "Ana, times 7. Ben, times 3.")
    assert flip(core, "3 7")[0] | {"cards": 0} == {
        "event": "war", "cards": 0, "players": [0, 1], "counts": [26, 24], "factors": [7, 3]
    }  # fmt: skip


def test_an_undo_a_fix_and_a_restart_keep_the_factors(core):
    start(core)
    given = [flip(core, "K 2")[0]["factors"] for _ in range(5)]
    assert len({*map(tuple, given)}) > 1
    core.do(commands.undo())
    assert flip(core, "K 2")[0]["factors"] == given[-1]
    core.do(commands.fix_flip(1, 1, tuple(parse_plays("2 K")), tuple(parse_plays("K 2"))))
    due = core.snapshot.game.factors
    core.do(commands.leave_game())
    core.do(commands.resume())
    game = core.snapshot.game
    assert [[*step.entry.factors] for step in game.steps] == given
    assert (game.position.counts, game.factors) == ((29, 23), due)


def test_the_camera_expects_the_winner_of_the_products_to_take_the_cards():
    table = Watched(variant="times-table", tables="9/2").play("3S", "KH", 0).play("2D", "JC", 1)
    assert (table.counts, table.fouls, table.questions) == ((26, 26), [], [])
    assert [(call["winner"], call["factors"]) for call in table.of_kind("battle")] == [(0, [9, 2]), (1, [9, 2])]


@pytest.mark.parametrize("weak", [(6,), (7, 8)])
def test_a_pupil_meets_the_tables_that_they_miss_twice_as_often(core, weak):
    """Ana gets two in three wrong of the sums in her weak tables, and one in twenty of the rest. Ben knows them all."""
    random, met = Random(0), Counter()
    for _ in range(10):
        start(core, tables="6-9", ranks="A-10", think="sweep", single_pass=True, face_down=0)
        while not core.session.match.is_over:
            factors, cards = core.snapshot.game.factors, [random.randint(2, 10) for _ in range(2)]
            assert set(factors) <= {6, 7, 8, 9}
            met[factors[0]] += 1
            flip(core, f"{cards[0]} {cards[1]}")
            is_wrong = random.random() < (2 / 3 if {factors[0], cards[0]} & set(weak) else 1 / 20)
            for seat in range(2) if core.snapshot.game.thinking else ():
                for slip in (1, 0) if is_wrong and not seat else (0,):
                    core.do(give_answer(seat, str(factors[seat] * cards[seat] + slip)))
    others = [count for table, count in met.items() if table not in weak]
    assert sum(met[table] for table in weak) / len(weak) >= 2 * sum(others) / len(others)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"tables": "9-6"}, "from 1 to 12"),
        ({"tables": "6-13"}, "from 1 to 12"),
        ({"tables": "6/7/8"}, "each of the 2 players"),
        ({"tables": "6-9", "variant": "multiply"}, "times-table"),
    ],
)
def test_tables_that_cannot_be(core, given, reason):
    with pytest.raises(InputError, match=reason):
        start(core, **given)
