"""What the histories say together: of the counts, the flip just seen, an open question and the next card."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from companion.histories import chances, pots
from companion.histories.beam import Beam
from companion.histories.history import History, Shuffling, Standing
from companion.rules import inputs
from companion.rules.cards import DECK, Card, Plays
from companion.rules.events import Battle, Foul
from companion.rules.game import Step
from companion.rules.reasons import Cause, FoulKind, Mishap

Key = TypeVar("Key", bound=Hashable)
DUE, ELSEWHERE = 8.0, 0.12  # a card's odds of being next: mild, so that a clear reading beats them
CAUSES = {Mishap.HIDDEN_BATTLE: Cause.MISSED_BATTLE, None: Cause.WRONG_PILE}


def chances_of(beam: Beam, answers: Callable[[History], Iterable[Key]]) -> dict[Key, float]:
    each = defaultdict[Key, float](float)
    for history in beam.histories:
        for answer in answers(history):
            each[answer] += history.chance
    return each


@dataclass(frozen=True)
class Belief:
    """The chances of the counts as `told` and of the likeliest, which `leader` has. They may be out by `doubt`."""

    in_the_told: float
    in_the_leader: float
    leader: History
    rival: History | None
    doubt: int

    @classmethod
    def of(cls, beam: Beam, told: Standing, was_in_doubt: bool = False) -> "Belief":
        each = chances_of(beam, lambda history: [history.standing.cards])
        best = {history.standing.cards: history for history in reversed(beam.histories)}
        leader, *_ = ranked = sorted(each, key=lambda cards: -each[cards])
        least = (chances.BEATEN if was_in_doubt else chances.RIVAL) * each[leader]
        rivals = [best[cards] for cards in ranked if each[cards] >= least and cards != told.cards]
        pairs = (zip(told.position.counts, rival.standing.position.counts, strict=True) for rival in rivals)
        doubt = max((max(abs(ours - theirs), 1) for pair in pairs for ours, theirs in pair), default=0)
        return cls(each.get(told.cards, 0.0), each[leader], best[leader], next(iter(rivals), None), doubt)

    @property
    def in_another(self) -> float:
        """The chance of the likeliest counts, unless they are the ones that were told."""
        return self.in_the_leader * (self.leader is self.rival)

    def trouble(self) -> tuple[Cause, int | None]:
        """The latest thing to go wrong in the best history with other counts, and whom it concerns."""
        for link in self.rival.links() if self.rival else ():
            if (taker := getattr(link.way.turn, "taker", None)) is not None or link.way.mishap:
                return CAUSES.get(link.way.mishap, Cause.MISCOUNT), link.way.player if taker is None else taker
        return Cause.MISCOUNT, None


def _plain_fouls(beam: Beam, seconds: float) -> list[Foul]:
    """In the last flip, which came that long after the one before. A shuffle excuses a card, but takes time."""
    fouls = chances_of(beam, lambda history: {foul for link in history.links(beam.number - 1) for foul in link.fouls})
    shuffled = sum(history.chance for history in beam.histories if history.habit is not Shuffling.NEVER)
    to_replay = chances.PLAIN * (1 - chances.TOO_QUICK * shuffled) if seconds < chances.SHUFFLING_SECONDS else 1
    return [foul for foul in fouls if fouls[foul] > (to_replay if foul.offence is FoulKind.REPLAYED else chances.PLAIN)]


def flip_called(beam: Beam, seen: inputs.Flip, seconds: float) -> tuple[inputs.Flip, float, list[Foul]]:
    """The last sighting with the cards that most histories give it, their chance, and the fouls in nearly all."""
    ways, plays = dict[Plays, tuple[inputs.Flip, tuple[int, ...]]](), defaultdict[Plays, float](float)
    for history in beam.histories:
        if (link := next(history.links(beam.number - 1), None)) and isinstance(turn := link.way.turn, inputs.Flip):
            ways[turn.plays] = turn, link.way.owners
            plays[turn.plays] += history.chance
    if not ways:
        return seen, 1.0, []
    (seats, share), fouls = seen.owners[0], _plain_fouls(beam, seconds)
    is_plain = share > chances.IN_PLAIN_SIGHT * sum(share for _, share in seen.owners)
    rivals = [each for each in ways if is_plain and ways[each][1] == seats] or [*ways]
    best = max(rivals, key=plays.__getitem__)
    laid = {foul.player: foul.laid or 0 for foul in fouls if foul.offence is FoulKind.FACE_DOWN}
    face_down = tuple(laid.get(seat, beam.rules.face_down) for seat in range(beam.rules.players)) if laid else ()
    flip = replace(ways[best][0], face_down=face_down, taker=None, was_a_tie=False, was_no_flip=False)
    return flip, plays[best] / sum(map(plays.__getitem__, rivals if is_plain else plays)), fouls


def chance_of_no_flip(beam: Beam) -> float:
    return sum(each.chance for each in beam.histories if each.past and each.past.way.mishap is Mishap.NO_FLIP)


def owners_in(flip: inputs.Flip, beam: Beam) -> tuple[int, ...]:
    """Of the last sighting's cards, as they are in `flip`."""
    ways = (history.past.way for history in beam.histories if history.past)
    return next((way.owners for way in ways if getattr(way.turn, "plays", ()) == flip.plays), ())


def holder_told(step: Step) -> int | None:
    return next((event.winner for event in step.events if isinstance(event, Battle)), None)


def chance_of_wrong_taker(beam: Beam, taken: inputs.Taken, flip: inputs.Flip) -> float:
    """That the flip was as it was called, and yet a loser took its pot, whether to keep it or to hand it back."""
    if flip.owners and flip.owners[0][1] < chances.PLAIN:
        return 0.0
    total = wrong = 0.0
    for history in beam.histories:
        fit, turn = beam.fit_of_taking(history, taken), history.past and history.past.way.turn
        total += history.chance * fit
        if isinstance(turn, inputs.Flip) and turn.plays == flip.plays and history.holder is not None:
            side = beam.rules.sides[beam.rules.side_of(history.holder)]
            by_the_holder = max(taken.takers[seat] for seat in side)
            wrong += history.chance * (fit - by_the_holder if turn.taker is None else by_the_holder)
    return wrong / total


def chance_of_agreement(beam: Beam, number: int) -> float:
    """That the likeliest account of who won what in that unseen play is right."""

    def winners(history: History) -> list[object]:
        links = (link for link in history.links(number) if link.number == number)
        return [tuple(link.way.player for link in links)]

    return max(chances_of(beam, winners).values())


def odds_of_next(beam: Beam, seat: int) -> dict[Card, float]:
    """How much more or less likely than any other each card that has been seen is to be this seat's next flip."""

    def tops(history: History) -> list[int]:
        position = history.standing.position
        pile = pots.split(history.piles[seat], position.cards_face_down(beam.rules)[seat])[1]
        return [pots.split(pile, beam.rules.cards_per_play)[0][1]]

    if sum(beam.rules.deal) > pots.ONE_DECK:
        return {}
    due = chances_of(replace(beam, histories=beam.histories[: 2 * chances.BRANCHING]), tops)
    odds = {cards: chance * min(DUE, len(DECK) / max(cards.bit_count(), 1)) for cards, chance in due.items()}
    return {
        card: ELSEWHERE + sum(each for cards, each in odds.items() if cards & pots.bit(card))
        for card in DECK
        if beam.seen & pots.bit(card)
    }
