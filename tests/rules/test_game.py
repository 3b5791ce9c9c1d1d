"""Each rule, with values worked out by hand."""

import pytest

from companion.errors import InputError
from companion.rules.events import Correction, DropOut, GameOver, Note, Reflip, Reshuffle, War
from companion.rules.game import Game
from companion.rules.inputs import Dispute, Recount, TimeUp, Undo
from companion.rules.reasons import Topic
from companion.rules.settings import Rules
from companion.setup.values import time_limit
from tests.support import flip


def played(*lines, **rules):
    game, events = Game(Rules(**rules)), []
    for line in lines:
        events = game.apply(TimeUp(0)) if line == "time" else flip(game, line)
    return game, events


@pytest.mark.parametrize(("players", "each", "aside"), [(2, 26, 0), (3, 17, 1), (4, 13, 0)])
def test_deal(players, each, aside):
    rules = Rules(players=players)
    assert (rules.deal, rules.set_aside) == ((each,) * players, aside)


@pytest.mark.parametrize(("face_down", "won"), [(0, 4), (3, 10), (9, 22)])
def test_a_war_takes_both_flips_and_the_face_down_cards(face_down, won):
    _, (battle,) = played("5 5", "Q 8", face_down=face_down)
    assert (battle.winner, battle.won, battle.counts) == (0, won, (26 + won // 2, 26 - won // 2))


@pytest.mark.parametrize(("between", "called", "won"), [("tied", (0, 2), 11), ("everyone", (0, 1, 2), 15)])
def test_who_goes_to_war(between, called, won):
    game, (war,) = played("9 2 9", players=3, war_between=between)
    assert war.players == called
    assert flip(game, " ".join("K34"[: len(called)]))[0].won == won


def test_last_card_keeps_one_back_to_flip():
    game, _ = played("5 5", piles=(3, 20))
    assert game.position.cards_face_down(game.rules) == (1, 3)
    assert flip(game, "A 2")[0].counts == (8, 15)


def test_lose_puts_a_short_players_cards_in_the_pot():
    _, (war, drop_out, battle, end) = played("5 5", piles=(4, 20), running_out="lose")
    assert (war.counts, drop_out, battle.won, battle.cards) == ((3, 19), DropOut(0, 3), 5, ((), ()))
    assert end == GameOver(1, "ran-out", (0, 24))


@pytest.mark.parametrize(
    ("piles", "end"), [((4, 3), GameOver(0, "ran-out", (7, 0))), ((3, 3), GameOver(None, "ran-out", (0, 0)))]
)
def test_lose_when_both_are_short(piles, end):
    assert played("5 5", piles=piles, running_out="lose")[1][-1] == end


def test_a_pot_that_nobody_can_fight_for_goes_with_the_next_battle():
    game, _ = played("K K 2 3", players=4, piles=(1, 1, 5, 5))
    (battle,) = flip(game, "9 4")
    assert (battle.winner, battle.won, battle.counts) == (2, 6, (0, 0, 9, 3))


def test_reshuffle_comes_when_the_draw_pile_runs_out():
    game, events = played("K 2", piles=(2, 9), running_out="reshuffle")
    assert len(events) == 1
    assert flip(game, "3 9")[1:] == [Reshuffle(0, 2)]


def test_reshuffle_comes_right_after_a_war_that_needs_it():
    game, (war, reshuffle) = played("K 2", "7 7", piles=(5, 9), running_out="reshuffle")
    assert (type(war), reshuffle, game.position.draw) == (War, Reshuffle(0, 2), (5, 7))


def test_single_pass_ends_when_the_unplayed_cards_do():
    assert played("K 2", "K 3", "4 9", cards=6, single_pass=True)[1][-1] == GameOver(0, "single-pass", (4, 2))


@pytest.mark.parametrize(
    ("lines", "rules", "end"),
    [
        (["K 2", "time"], {}, GameOver(0, "time", (27, 25))),
        (["K 2", "time"], {"at_limit": "draw"}, GameOver(None, "time", (27, 25))),
        (["time"], {"tie_break": "draw"}, GameOver(None, "time", (26, 26))),
        (["time", "2 K"], {}, GameOver(1, "time", (25, 27))),
        (["K 2", "5 5", "time", "6 6", "2 9"], {}, GameOver(1, "time", (18, 34))),
        (["5 5", "time", "2 9"], {"piles": (5, 9)}, GameOver(1, "all-cards", (0, 14))),
    ],
)
def test_time_limit(lines, rules, end):
    assert played(*lines, **rules)[1][-1] == end


def test_sudden_death_goes_on_while_the_largest_piles_are_equal():
    game, _ = played("time", "2 3 9", players=3, piles=(6, 6, 2))
    assert game.position.outcome is None
    assert flip(game, "9 2 3")[-1] == GameOver(0, "time", (7, 4, 3))


def test_at_limit_reshuffle_plays_on():
    game, events = played("K 2", "time", at_limit="reshuffle")
    assert events[1:] == [Reshuffle(0, 27), Reshuffle(1, 25)]
    assert len(flip(game, "K 2")) == 1


@pytest.mark.parametrize(("variant", "winner"), [("double", 0), ("add", 1), ("multiply", 1)])
def test_two_card_plays(variant, winner):
    _, (battle,) = played("A+5 3+4", variant=variant)
    assert (battle.winner, battle.won) == (winner, 4)


def test_undo_reopens_a_finished_game():
    game, _ = played("2 K", piles=(1, 5))
    assert game.apply(Undo(0, final=True)) == [Correction("player", (1, 5))]
    assert flip(game, "K 2")[0].counts == (2, 4)


def test_undo_with_nothing_played_says_so():
    assert Game(Rules()).apply(Undo(0, final=True)) == [Note(Topic.NOTHING_TO_UNDO)]


def test_a_disputed_flip_leaves_the_war_as_it_was():
    game, _ = played("5 5", "K 2")
    assert game.apply(Dispute(0)) == [Reflip((25, 25))]
    assert flip(game, "2 K")[0].counts == (21, 31)


def test_a_recount_reopens_ends_and_can_be_undone():
    game, _ = played("2 K", piles=(1, 5))
    assert game.apply(Recount(0, (2, 4))) == [Correction("player", (2, 4))]
    assert game.apply(Recount(0, (6, 0)))[-1] == GameOver(0, "all-cards", (6, 0))
    game.apply(Undo(0, final=True))
    assert (game.position.counts, game.position.outcome) == ((2, 4), None)


def test_a_recount_in_a_war_applies_the_running_out_rule():
    game, _ = played("5 5", running_out="lose")
    assert game.apply(Recount(0, (48, 2)))[-1] == GameOver(0, "ran-out", (52, 0))


@pytest.mark.parametrize("counts", [(26,), (-1, 53), (0, 0), (100, 100)])
def test_a_bad_recount_changes_nothing(counts):
    game, _ = played("K 2")
    with pytest.raises(InputError):
        game.apply(Recount(0, counts))
    assert game.apply(Undo(0, final=True)) == [Correction("player", (26, 26))]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("30m", 1800),
        ("90s", 90),
        ("1.5h", 5400),
        ("1h30m", 5400),
        ("20", 1200),
        ("OFF", None),
        ("57.5s", 57.5),
        ("10 min", 600),
    ],
)
def test_time_limits_as_typed(text, seconds):
    assert time_limit(text) == seconds
