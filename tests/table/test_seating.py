"""Who sits where: from the cards that are laid in set-up, or from the saved table."""

import json
from itertools import permutations

import pytest

from companion.core.lobby import Lobby
from companion.setup.plan import new_plan
from companion.setup.request import GameOptions
from companion.store.saved_table import saved_table
from companion.table.calibration import Calibration
from companion.vision.sighting import Look
from tests.made_up import face
from tests.support import run

ANAS, BENS, TEST_CARD = face("KH", 0.7), face("2S", -0.7), face("9D", -2, 1)


def lobby_in(home):
    return Lobby(home, GameOptions(), pytest.fail)


def seats_step(home, *cards, seconds=8):
    """Each card lies there from one time until another. It gives how things stand then, and what was said."""
    lobby, prompts = lobby_in(home), []
    lobby.check_picture(("Ana", "Ben"), in_turn=True)
    for t in (number / 10 for number in range(10 * seconds)):
        lobby.see(Look(t, tuple(card for card, since, until in cards if since <= t < until)), pytest.fail)
        prompts.append(lobby.prompt)
    return lobby.state(), " ".join(dict.fromkeys(prompts))


@pytest.mark.parametrize("later", [0.4, 1, 3])
def test_the_second_card_is_the_second_players_however_soon_it_comes(home, later):
    state, _ = seats_step(home, (ANAS, 1, 9), (BENS, 1 + later, 9))
    assert (state.seats, [*map(str, state.laid)]) == (("right", "left"), ["KH", "2S"])


@pytest.mark.parametrize("taken_away", [2, 9])
def test_a_card_that_was_left_lying_is_nobodys(home, taken_away):
    state, said = seats_step(home, (TEST_CARD, 0, taken_away), (ANAS, 3, 9), (BENS, 5, 9))
    assert (state.seats, [*map(str, state.laid)]) == (("right", "left"), ["KH", "2S"])
    assert "Take that card off the table. Ana, lay" in said


def test_a_card_that_was_left_lying_may_be_picked_up_and_laid(home):
    state, _ = seats_step(home, (ANAS, 0, 2), (face("KH", 0.7), 4, 9), (BENS, 6, 9))
    assert state.seats == ("right", "left")


def test_cards_that_come_together_are_asked_for_again(home):
    together = (ANAS, 1, 3), (BENS, 1.1, 3)
    state, said = seats_step(home, *together, seconds=3)
    assert (state.seats, state.laid, "one at a time" in said) == ((), (), True)
    assert seats_step(home, *together, (face("5C", 0.7), 5, 9), (face("7H", -0.7), 6, 9))[0].seats == ("right", "left")


def test_calibrate_takes_a_table_that_is_laid_already_clockwise():
    calibration = Calibration(["Ana", "Ben"], may_guess=True)
    for number in range(20):
        calibration.see(Look(number / 10, (ANAS, BENS)))
    assert (calibration.seats, [*map(str, calibration.cards)]) == (("left", "right"), ["2S", "KH"])


def test_players_keep_their_sides_in_any_order_and_a_newcomer_gets_the_one_left_over(home):
    sides = {"Ana": "right", "Ben": "top", "Cy": "left"}
    lobby = lobby_in(home)
    lobby.remember(new_plan({"names": tuple(sides), "seats": tuple(sides.values())}), "phone")
    for names in [*permutations(sides), *permutations(["ana", "Di", "Cy"])]:
        plan, expected = new_plan({"names": names}), tuple(sides.get(name.title(), "top") for name in names)
        for seated in (lobby.with_saved_seats, lobby_in(home).with_saved_seats, saved_table(home, print).fill):
            assert seated(plan).seats == expected


def test_a_format_1_table_is_that_of_the_last_players(home):
    home.mkdir()
    options = {"names": "Ana,Ben", "seats": "right,left"}
    (home / "page.json").write_text(json.dumps({"version": 1, "camera": "", "options": options}))
    (home / "table.json").write_text(json.dumps({"version": 1, "seats": ["right", "left"], "area": [], "camera": ""}))
    assert lobby_in(home).with_saved_seats(new_plan({"names": ("Ben", "Ana")})).seats == ("left", "right")


def test_a_side_follows_a_new_name_and_a_deleted_name_is_forgotten(home):
    run("players", "add", "Ana")
    lobby_in(home).remember(new_plan({"names": ("Ana", "Ben"), "seats": ("right", "left")}), "phone")
    run("players", "rename", "Ana", "Anna")
    assert saved_table(home, print).seats_for(("Cy", "Anna")) == ("left", "right")
    assert run("players", "delete", "Anna", "--yes").returncode == 0
    assert "Anna" not in (home / "table.json").read_text()
