"""What is true of a game and worth telling. The words for it are chosen elsewhere."""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from companion.rules.cards import Card, Plays, sole_leader
from companion.rules.events import Battle, Correction, War
from companion.rules.game import Game
from companion.rules.inputs import UnreadFlip

COMEBACK_SHARE, LEAST_COMEBACK_CARDS = 1 / 3, 6  # of the cards in play: more than any single war makes up
FEW_CARDS, SAFE_CARDS = 5, 10


def battles(game: Game) -> list[Battle]:
    return [event for step in game.steps for event in step.events if isinstance(event, Battle)]


def wars_fought_over(game: Game) -> list[Plays]:
    """The ties that built the pot of the latest battle."""
    steps = takewhile(lambda step: not isinstance(step.entry, UnreadFlip), reversed(game.steps))
    latest_first = (event for step in steps for event in reversed(step.events))
    calls = (event for event in latest_first if isinstance(event, Battle | War))
    next(calls, None)
    return [war.cards for war in takewhile(lambda event: isinstance(event, War), calls)]


def lost_an_ace(game: Game, battle: Battle) -> int | None:
    """A seat whose ace was seen in a war that another side won, where aces are worth having."""
    rules, ties = game.rules, wars_fought_over(game)
    variant = rules.scoring.variant
    if not ties or variant.lowest_wins or variant.ace == 1 or rules.ace_is_low:
        return None
    shown: Iterator[tuple[int, Card]] = (
        (seat, card) for flip in (*ties, battle.cards) for seat, play in enumerate(flip) for card in play
    )
    winners = rules.sides[rules.side_of(battle.winner)]
    return next((seat for seat, card in shown if card.rank == "A" and seat not in winners), None)


def new_leader(game: Game) -> int | None:
    return None if game.highlights.leader == game.steps[-1].highlights.leader else game.highlights.leader


def steps_led(game: Game) -> int:
    """For how long the side that was ahead before the latest step had been so."""
    leader = game.steps[-1].highlights.leader
    return (
        0
        if leader is None
        else sum(1 for _ in takewhile(lambda s: s.highlights.leader == leader, reversed(game.steps)))
    )


def _deficit_made_up(game: Game, side: int, last_step: int) -> int:
    """The furthest that it was behind since it last led, or 0 if that was not far. A recount makes up nothing."""
    behind = 0
    for step in reversed(game.steps[: last_step + 1]):
        totals = game.rules.totals(step.position.counts)
        if any(isinstance(event, Correction) for event in step.events):
            break
        if not step.position.pot:  # in mid-war the counts say nothing
            if sole_leader(totals) == side:
                break
            behind = max(behind, max(totals) - totals[side])
    return behind if behind >= max(LEAST_COMEBACK_CARDS, COMEBACK_SHARE * sum(game.position.counts)) else 0


def comeback(game: Game) -> int:
    """How far behind the side that has just gone ahead was, if this is its first comeback of the game. Else 0."""
    side = new_leader(game)
    if side is None or game.position.doubt or not (behind := _deficit_made_up(game, side, len(game.steps) - 1)):
        return 0
    leaders = pairwise(step.highlights.leader for step in game.steps)
    went_ahead = (number for number, (before, after) in enumerate(leaders) if before != after == side)
    return 0 if any(_deficit_made_up(game, side, number) for number in went_ahead) else behind


def has_just_run_low(game: Game, seat: int) -> bool:
    """For the first time since the pile was a safe one."""
    if not 0 < game.position.counts[seat] <= FEW_CARDS:
        return False
    earlier = (step.position.counts[seat] for step in reversed(game.steps) if not step.position.pot)
    return next((count >= SAFE_CARDS for count in earlier if not FEW_CARDS < count < SAFE_CARDS), True)


def longest_run(game: Game, side: int) -> int:
    runs = groupby(game.rules.side_of(battle.winner) for battle in battles(game))
    return max((len(list(run)) for winner, run in runs if winner == side), default=0)
