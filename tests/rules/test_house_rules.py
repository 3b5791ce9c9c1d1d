"""Variants, teams, loops, matches, corrections and doubt, with values worked out by hand."""

from itertools import count, islice
from random import Random

import pytest

from companion import simulation
from companion.api import Game as TypedGame
from companion.errors import InputError
from companion.rules import inputs
from companion.rules.events import Correction, GameOver, Note, Unsure
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.notation import parse_plays
from companion.rules.piles import Piles
from companion.rules.reasons import By, Topic
from companion.rules.settings import Rules
from companion.rules.working import working
from companion.setup.plan import Plan
from companion.setup.style import Style
from companion.voice import sums
from companion.voice.script import Script
from companion.voice.theme import load_theme
from tests.support import flip


def last_events(*lines, **rules):
    game = TypedGame(**rules)
    return [{"time": game.time_up, "undo": game.undo}.get(line, lambda line=line: game.flip(line))() for line in lines][
        -1
    ]


@pytest.mark.parametrize(
    ("rules", "line", "winner"),
    [
        ({"variant": "peace"}, "2 A", 0),
        ({"variant": "peace", "jokers": "low"}, "2 joker", 1),
        ({"variant": "two-beats-ace"}, "A 2", 1),
        ({"variant": "two-beats-ace"}, "A 3", 0),
        ({"variant": "two-beats-ace", "players": 3}, "A 2 5", 2),
        ({"jokers": "high"}, "A joker", 1),
        ({"jokers": "low"}, "2 joker", 0),
        ({"variant": "fraction"}, "3+7 5+8", 1),
        ({"variant": "fraction"}, "2+4 3+6", None),
        ({"variant": "fraction", "piles": "1,9"}, "3 K+5", 0),
        ({"variant": "fraction", "faces_ten": True}, "K+J 4+4", None),
        ({"variant": "multiply", "faces_ten": True}, "K+2 7+3", 1),
        ({"variant": "decimal"}, "A 2", 1),
        ({"variant": "algebra"}, "K 8", None),
        ({"variant": "algebra", "x": 2, "y": 9}, "J Q", 1),
    ],
)
def test_who_wins(rules, line, winner):
    assert last_events(line, **rules)[0].get("winner") == winner


@pytest.mark.parametrize(
    ("variant", "line", "shown", "said"),
    [
        ("multiply", "3+4 2+2", "3 × 4 = 12", "3 times 4 is 12."),
        ("add", "A+K 2+2", "1 + 13 = 14", "1 plus 13 is 14."),
        ("fraction", "3+7 5+8", "3/7", ""),
        ("decimal", "7 2", "7 ÷ 13 = 0.54", "7 over 13 is 0.54."),
        ("algebra", "K 2", "x + y = 8", "X plus y is 8."),
        ("classic", "K 2", "", ""),
    ],
)
def test_the_working(variant, line, shown, said):
    rules, plays = Rules(variant=variant), tuple(parse_plays(line))
    script = Script(Plan(rules, ("Ana", "Ben"), (), Style()), load_theme("plain"))
    assert (working(rules.scoring, 0, plays).shown, sums.worked(script, 0, plays)) == (shown, said)


def test_jokers_are_added_before_dividing():
    assert [(Rules(n, jokers="high").deal[0], Rules(n, jokers="low").set_aside) for n in (2, 3, 4)] == [
        (27, 0),
        (18, 0),
        (13, 2),
    ]


def test_partners_add_and_the_one_with_fewer_cards_takes_the_pot():
    (battle,) = last_events("9 A 2", teams=True, piles="5,3,0,7")
    assert (battle["winner"], battle["counts"]) == (1, [4, 5, 0, 6])
    assert last_events("K 3 4", teams=True, piles="5,3,0,7")[0]["counts"] == [4, 2, 3, 6]


def test_under_lose_the_team_with_more_cards_stays_in():
    *_, battle, end = last_events("2 3 4 3", teams=True, piles="3,2,3,4", running_out="lose", face_down=4)
    assert (battle["event"], end["winner"], end["reason"]) == ("drop_out", None, "ran-out")
    *_, battle, end = last_events("2 3 4 3", teams=True, piles="3,2,3,3", running_out="lose", face_down=4)
    assert (battle["winner"], battle["won"], end["winner"], end["counts"]) == (0, 7, 0, [9, 0, 2, 0])


LOOP = ["K 2", "2 K", "K 2", "2 K"]


def test_a_loop_needs_two_runs_in_which_every_pile_went_round():
    assert [event["event"] for event in last_events(*LOOP, piles="2,2")] == ["battle", "loop", "reshuffle", "reshuffle"]
    assert len(last_events(*LOOP, piles="2,3")) == 1
    assert len(last_events("KH 2", "2 K", "KS 2", "2 K", piles="2,2")) == 1
    assert last_events(*LOOP, piles="2,2", on_loop="draw")[-1]["reason"] == "loop"


def test_watching_starts_afresh_after_a_shuffle_and_goes_back_with_an_undo():
    assert len(last_events(*LOOP, *LOOP[:2], piles="2,2")) == 1
    assert len(last_events(*LOOP, *LOOP, piles="2,2")) == 4
    assert len(last_events(*LOOP, "undo", "2 K", piles="2,2")) == 4


def looping_games():
    """The flips of games under seat-order pickup, to the end of the second period, found without the loop watch."""
    for seed in count():
        rules = Rules(time_limit=None)
        move = simulation.Move(rules, simulation.Position.dealt(rules))
        piles, seen, lines = Piles(rules, Random(seed), "seat-order"), {}, []
        while not move.position.outcome and len(lines) < 4000:
            state = tuple(map(tuple, piles.draw))
            if not piles.pot and seen.setdefault(state, len(lines)) < len(lines):
                yield lines + lines[seen[state] :]
                break
            plays = piles.lay(move.position)
            lines.append(" ".join(str(play[0]) for play in plays if play))
            move.flip(Flip(0, plays))
            piles.follow(move.events)
            move.events.clear()


def test_twenty_real_loops_are_reported(score):
    games = [*islice(looping_games(), 20)]
    for lines in games:
        game = Game(Rules(on_loop="draw"))
        assert any(event.kind == "loop" for line in lines for event in flip(game, line))
    assert '"event": "loop"' in score("\n".join(min(games, key=len)), "--on-loop", "draw").stdout  # it saves each flip


@pytest.mark.parametrize("seeds", [range(100), pytest.param(range(100, 1000), marks=pytest.mark.slow)])
def test_shuffled_games_raise_no_loop(seeds):
    for seed in seeds:
        game = Game(Rules(on_loop="draw"))
        piles = Piles(game.rules, Random(seed))
        while not game.position.outcome:
            piles.follow(game.apply(inputs.Flip(0, piles.lay(game.position))))
        assert game.position.outcome.reason != "loop"


@pytest.mark.parametrize(
    ("lines", "winner", "wins"),
    [
        (["K 2", "time", "K 2", "time"], 0, [2, 0]),
        (["K 2", "time", "time", "2 K", "2 K", "time"], 1, [1, 1]),  # more cards
        (["5 5", "2 K", "time", "time", "K 2", "K 2", "K 2", "time"], 1, [1, 1]),  # more wars
        (["K 2", "time", "time", "2 K", "time", "K 2", "time"], 0, [2, 1]),  # one more game
    ],
)
def test_a_match_and_its_tie_breakers(lines, winner, wins):
    end = last_events(*lines, best_of=3, tie_break="draw", face_down=1)[-1]
    assert end == {"event": "match_over", "winner": winner, "wins": wins}


def test_undo_goes_back_into_the_game_before():
    assert last_events("K 2", "time", "2 K", "undo", "undo", "K 3", best_of=3)[0]["counts"] == [28, 24]


def test_the_ante():
    assert last_events("K 2 3", "time", "2 K 3", "time", players=3, best_of=5, ante=2)[-1]["balances"] == [2, 2, -4]
    assert last_events("K 2 3 4", "time", teams=True, ante=3)[-1]["balances"] == [3, -3, 3, -3]
    assert last_events("time", ante=3, tie_break="draw")[-1]["balances"] == [0, 0]


def played(*lines, **rules):
    game = Game(Rules(**rules))
    for line in lines:
        flip(game, line)
    return game


def amend(game, number, line):
    return game.apply(inputs.Amend(0, number, tuple(parse_plays(line))))


def test_a_correction_reworks_all_that_follows():
    assert amend(played("K 2", "9 3", "4 8"), 1, "K K") == [Correction("player", (30, 22))]


def test_flips_that_no_longer_fit_are_kept_and_come_back():
    game = played("K 2", "9 3", "4 8", piles=(1, 9))
    _, notice, end = amend(game, 1, "2 K")
    assert (notice, end) == (Note(Topic.FLIPS_NO_LONGER_FIT, 2), GameOver(1, "all-cards", (0, 10)))
    assert amend(game, 1, "A 2") == [Correction("player", (2, 8))]


@pytest.mark.parametrize(("number", "line"), [(7, "K 2"), (1, "K+3 2"), (1, "joker 2")])
def test_a_bad_correction_changes_nothing(number, line):
    game = played("K 2")
    with pytest.raises(InputError):
        amend(game, number, line)
    assert game.position.counts == (27, 25)


def test_in_doubt_it_asks_before_enforcing_the_running_out_rule():
    game = played(piles=(4, 20), running_out="lose")
    game.apply(inputs.Doubt(0, 2))
    assert flip(game, "5 5")[1:] == [Unsure(None, "recount")]
    assert game.apply(inputs.Recount(0, (4, 18))) == [Correction("player", (4, 18))]
    assert flip(game, "K 2")[0].counts == (10, 14)


def test_a_doubt_that_could_not_change_the_winner_is_not_asked_about():
    game = played(piles=(40, 12))
    game.apply(inputs.Doubt(0, 2))
    assert game.apply(inputs.TimeUp(0)) == [GameOver(0, "time", (40, 12))]


@pytest.mark.parametrize(
    ("laid", "won", "counts"), [((2, 3), 9, (31, 21)), ((3, 4), 11, (32, 20)), ((0, 40), 28, (52, 0))]
)
def test_the_pot_is_what_really_lay_on_the_table(laid, won, counts):
    game = Game(Rules())
    flip(game, "5 5")
    battle = game.apply(inputs.Flip(0, tuple(parse_plays("K 2")), face_down=laid))[0]
    assert (battle.won, battle.counts) == (won, counts)


@pytest.mark.parametrize(("by", "doubt"), [(By.REFEREE, 2), (By.PLAYER, 0)])
def test_a_war_that_was_not_read_goes_whole_to_its_taker(by, doubt):
    game = Game(Rules())
    flip(game, "5 5")
    assert game.apply(inputs.UnreadFlip(0, 1, by))[0] == Correction(by, (21, 31))
    assert (game.position.doubt, game.position.at_war, game.highlights.wars_won, game.highlights.chain) == (
        doubt,
        (),
        (0, 1),
        0,
    )
