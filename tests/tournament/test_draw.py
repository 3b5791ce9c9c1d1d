from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.tournament.draw import Draw, Format, Result
from companion.tournament.standings import champions, standings

SIZES = st.integers(3, 32)
RANDOM = st.integers(0, 2**32).map(Random)


def any_result(pair, random):
    return Result(pair, random.choice([*pair, *pair, None]), (random.randint(0, 3), random.randint(0, 3)))


def void(draw):
    return [number for number, result in draw.results.items() if draw.ties[number - 1].seats != result.pair]


def played_out(draw, random, leaving=0.0, correcting=0.0):
    """Gives the last draw, and every pair that was called."""
    called = []
    while tie := draw.next_tie:
        assert tie.pair and set(draw.left).isdisjoint(tie.pair)
        played = [old for old in draw.ties if old.result]
        if random.random() < leaving and len(draw.left) < draw.players - 1:
            draw = draw.with_player(random.choice([n for n in range(draw.players) if n not in draw.left]), True)
        elif played and random.random() < correcting:
            old = random.choice(played)
            draw = draw.with_result(old.number, random.choice([None, any_result(old.pair, random)]))
            for number in void(draw):
                draw = draw.with_result(number, None)
        else:
            called.append(tie.pair)
            draw = draw.with_result(tie.number, any_result(tie.pair, random))
        assert void(draw) == []
        assert not (champions(draw) and draw.next_tie)
    return draw, called


def losers(draw):
    return [player for tie in draw.ties for player in tie.seats if player not in (None, tie.winner)]


@settings(max_examples=60)
@given(SIZES, RANDOM, st.sampled_from([0, 0.1]))
def test_a_knockout_ends_with_one_champion_who_lost_no_tie(players, random, correcting):
    draw, _ = played_out(Draw(Format.KNOCKOUT, players), random, correcting=correcting)
    (champion,) = champions(draw)
    assert sorted([champion, *losers(draw)]) == [*range(players)]
    assert all(tie.result.winner == tie.winner is not None for tie in draw.ties)


@settings(max_examples=60)
@given(SIZES, RANDOM)
def test_a_knockout_ends_whoever_leaves(players, random):
    draw, _ = played_out(Draw(Format.KNOCKOUT, players), random, leaving=0.15, correcting=0.05)
    assert sorted([*champions(draw), *losers(draw)]) == [*range(players)]
    assert len(champions(draw)) == 1


@pytest.mark.parametrize("players", range(3, 33))
def test_in_a_round_robin_every_pair_meets_once_and_nobody_twice_in_a_round(players):
    ties = Draw(Format.ROUND_ROBIN, players).ties
    assert sorted(tie.pair for tie in ties) == [*combinations(range(players), 2)]
    assert len({(tie.round, player) for tie in ties for player in tie.pair}) == 2 * len(ties)
    assert (ties[0].pair, ties[-1].round) == ((0, 1), players - 1 + players % 2)


@settings(max_examples=60)
@given(st.integers(3, 8), RANDOM)
def test_whatever_the_results_a_round_robin_calls_each_pair_once_and_most_wins_comes_first(players, random):
    draw, called = played_out(Draw(Format.ROUND_ROBIN, players), random)
    table = standings(draw)
    assert sorted(called) == [*combinations(range(players), 2)]
    assert [row.won for row in table] == sorted((row.won for row in table), reverse=True)
    assert {row.won + row.drawn + row.lost for row in table} == {players - 1}
    assert table[0].player in champions(draw)


@pytest.mark.parametrize("players", range(3, 33))
def test_byes_go_to_the_first_named(players):
    first_round = [player for tie in Draw(Format.KNOCKOUT, players).ties if tie.round == 1 for player in tie.pair]
    assert first_round == [*range(players - len(first_round), players)]
    assert (players - len(first_round) // 2).bit_count() == 1


def round_robin(players, results):
    draw = Draw(Format.ROUND_ROBIN, players)
    return Draw(draw.format, players, {tie.number: Result(tie.pair, *results[tie.pair]) for tie in draw.ties})


def test_head_to_head_outranks_cards_and_cards_settle_a_circle():
    four = {(0, 1): (1, (25, 27)), (0, 2): (0, (52, 0)), (0, 3): (0, (52, 0))}
    four |= {(1, 2): (1, (27, 25)), (1, 3): (3, (0, 52)), (2, 3): (2, (30, 22))}
    assert [row.player for row in standings(round_robin(4, four))] == [1, 0, 2, 3]
    circle = {(0, 1): (0, (27, 25)), (1, 2): (1, (27, 25)), (0, 2): (2, (10, 42))}
    assert [(row.player, row.cards) for row in standings(round_robin(3, circle))] == [(2, 67), (1, 52), (0, 37)]
    assert champions(round_robin(3, dict.fromkeys(circle, (None, (26, 26))))) == [0, 1, 2]
    assert champions(round_robin(3, circle).with_player(2, True)) == [2]  # going home afterwards costs nothing
