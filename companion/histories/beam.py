"""The likeliest histories of a game, and how each sighting extends them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import attrgetter, or_

from companion.histories import chances, pots, ways
from companion.histories.history import History, Link, Shuffling, Standing, Way
from companion.rules import inputs
from companion.rules.events import Reshuffle
from companion.rules.reasons import Mishap
from companion.rules.settings import Rules

# A Standing is the players' word on where the cards are.
Sighting = (
    inputs.Flip | inputs.Taken | inputs.Unseen | inputs.Held | inputs.Claim | inputs.LateFlip | Reshuffle | Standing
)
SURPRISE = 1e-6  # the chance of a flip with a card that should be elsewhere
IDLE = 0.02  # that players stop for a while in mid-game
STILL_AT_WAR = 0.02  # though the table was seen to be bare


def likeliest(histories: Iterable[History]) -> list[History]:
    """Those that have come to the same cards are one, with the likelier past. The chances sum to 1."""
    ranked = sorted(histories, key=attrgetter("chance"), reverse=True)
    merged: dict[object, History] = {}
    for history in ranked:
        if history.chance <= ranked[0].chance * chances.LEAST_CHANCE or len(merged) == chances.MOST_HISTORIES:
            break
        if (same := merged.setdefault(key := history[1:7], history)) is not history:
            merged[key] = History(same.chance + history.chance, *same[1:])
    total = sum(history.chance for history in merged.values())
    return sorted((history.times(1 / total) for history in merged.values()), key=attrgetter("chance"), reverse=True)


@dataclass(frozen=True)
class Beam:
    """After `number` sightings. `seen` are all the cards plainly seen so far, and `lately` those of the last flips."""

    rules: Rules
    histories: Sequence[History]
    number: int
    seen: int = 0
    lately: tuple[int, ...] = ()

    @classmethod
    def joining(cls, rules: Rules, standing: Standing, number: int) -> "Beam":
        """With no card known."""
        blank = History(1.0, standing, ((),) * rules.players, (pots.EMPTY,) * rules.players, pots.EMPTY)
        first = blank.fitted_to(standing, 0)._replace(since=number)
        shuffling = first.times(chances.SHUFFLED_FROM_THE_FIRST)._replace(habit=Shuffling.ALWAYS)
        return cls(rules, likeliest([first, shuffling]), number)

    def after(self, sighting: Sighting) -> "Beam":
        """A sighting that no history can explain is passed over."""
        beam = self
        match sighting:
            case inputs.Flip():
                may_be_war = any(history.standing.at_war for history in self.histories[: chances.BRANCHING])
                flips = ways.ways_of_a_flip(sighting, self.rules, self.seen, may_be_war)
                each, new = {face.cards for faces in flips[0].faces for face in faces}, self._flipped(flips)
                plain = sum(cards for cards in each if cards.bit_count() == 1)
                beam = replace(self, seen=self.seen | plain, lately=(reduce(or_, each), *self.lately[:2]))
            case inputs.Taken():
                new = (history.times(self.fit_of_taking(history, sighting)) for history in self.histories)
            case inputs.Unseen():
                new = self._played_unseen(sighting)
            case inputs.Held():
                new = self._holding(sighting)
            case inputs.Claim():
                new = self._all([Way(self.rules, sighting, 1.0)], self.histories)
            case Standing():
                new = (self._counted(history, sighting) for history in self.histories)
            case _:
                new = (self._reordered(history, sighting) for history in self.histories)
        return replace(beam, histories=likeliest(new) or self.histories, number=self.number + 1)

    def _all(self, turns: Sequence[Way], histories: Iterable[History]) -> Iterator[History]:
        return (new for history in histories for way in turns for new in way.after(history, self.number, self.seen))

    def _flipped(self, flips: Sequence[Way]) -> Iterator[History]:
        """Every history takes the flip as it seems. Only the likeliest, and those at war, meet with a new mishap."""
        leaders = [one for one in self.histories[: chances.BRANCHING] if one.chance > self.histories[0].chance / 100]
        at_best = {way: way.chance * e.fit if (e := way.effect_on(leaders[0].standing)) else 0 for way in flips}
        least = max(at_best.values()) * ways.WORTH_FOLLOWING
        plain = [way for way in flips if way is flips[0] or at_best[way] > least]
        # Piles that are always shuffled show who holds a card, but never that one is missing or spare.
        has_order = leaders[0].habit is not Shuffling.ALWAYS
        slips = [way for way in flips if way not in plain and (has_order or not way.mishap)]
        yield from self._all(plain, self.histories)
        yield from self._all(slips, leaders)
        if max((new.chance for new in self._all(flips[:1], leaders[:1])), default=0) < leaders[0].chance * SURPRISE:
            yield from self._all(flips[:1], [self._mixed(leaders[0])])
        hidden = ways.hidden_play(self.rules)
        for history in leaders:
            strayed = ways.strayed_cards(self.rules, history.standing, not self.lately)
            for run in (*hidden, *((way,) for way in strayed)) if has_order else ():
                earlier: Iterable[History] = [history]
                for way in run:
                    earlier = self._all([way], earlier)
                yield from self._all(plain[:2], earlier)
            yield from self._no_flip(history, flips[0])

    def _mixed(self, history: History) -> History:
        size, cards, strangers = pots.joined(pot for pile in history.piles for pot in pile)
        piles = tuple(
            pots.under((), (count, cards, strangers * count / max(size, 1))) for count in history.standing.draw
        )
        return history.times(chances.MIXED)._replace(piles=piles)

    def _no_flip(self, history: History, plainest: Way) -> Iterator[History]:
        """What passed for a flip is most often cards that were seen a moment ago. The table's own doubt knows that."""
        flip = plainest.turn
        if isinstance(flip, inputs.Flip) and flip.owners:
            faces, doubt = sum(plainest.faces, ()), max(1 - sum(share for _, share in flip.owners), 0)
            as_old = math.prod((face.chance_among(reduce(or_, self.lately, 0)) + pots.ANY_CARD) / 2 for face in faces)
            chance = history.chance * (chances.NO_FLIP * as_old + doubt * pots.ANY_CARD ** len(faces))
            if flip.backs and (effect := plainest.effect_on(history.standing)):
                chance *= max(effect.fit, chances.WAR_CARD_OFF)  # or odd backs would speak against any flip at all
            way = Way(self.rules, replace(flip, was_no_flip=True), chance, Mishap.NO_FLIP, owners=plainest.owners)
            link = Link(history.past, self.number, way, bool(history.standing.at_war), (), None)
            yield history._replace(chance=chance, past=link)

    def fit_of_taking(self, history: History, taken: inputs.Taken) -> float:
        """A pot that a loser takes is mostly handed back. A tie is not taken at all, but may be tidied."""
        if history.holder is None:
            return min(taken.takers) + STILL_AT_WAR * max(taken.takers)
        side = self.rules.sides[self.rules.side_of(history.holder)]
        by_another = max(chance for seat, chance in enumerate(taken.takers) if seat not in side)
        is_first = history.past is not None and history.past.number == self.number - 1
        return max(taken.takers[seat] for seat in side) + chances.HANDED_BACK * is_first * by_another

    def _played_unseen(self, unseen: inputs.Unseen) -> Iterator[History]:
        rules, seats = self.rules, range(self.rules.players)
        takers = unseen.takers or (1 / rules.players,) * rules.players
        turns = [ways.unread(rules, seat, (1 - chances.TIE) * takers[seat], unseen.by) for seat in seats]
        turns.append(ways.unread(rules, None, chances.TIE, unseen.by))
        histories = self.histories
        for chance in unseen.flips:
            for history in histories:
                yield history.times(chance * (STILL_AT_WAR if unseen.pot_has_left and history.standing.at_war else 1))
            further = [*self._all(turns, histories)]
            total = sum(history.chance for history in further)
            histories = [history.times(total) for history in likeliest(further)]

    def _holding(self, held: inputs.Held) -> Iterator[History]:
        for history in self.histories:
            playable = history.standing.position.playable(self.rules)
            if wrong := [seat for seat in held.seats if bool(playable[seat]) != held.has_cards]:
                yield from self._all([*ways.miscounts(self.rules, history.standing, wrong, held.has_cards)], [history])
            else:
                yield history if held.seats or history.standing.outcome else history.times(IDLE)

    def _counted(self, history: History, standing: Standing) -> History:
        """The past needs no mending from here. Of a pile of another size, the cards are known but not the order."""
        history = history._replace(past=None, since=self.number)
        if history.standing.cards == standing.cards:
            return history._replace(standing=standing)
        each = zip(history.piles, history.standing.draw, standing.draw, strict=True)
        piles = tuple(pile if ours == theirs else pots.shuffled(pile) for pile, ours, theirs in each)
        return history.times(chances.MISCOUNT)._replace(piles=piles).fitted_to(standing, self.seen)

    def _reordered(self, history: History, sighting: inputs.LateFlip | Reshuffle) -> History:
        """A flip that doesn't count goes under the piles, and a player who is told to shuffle does."""
        if isinstance(sighting, Reshuffle):
            piles = [
                pots.shuffled(pile) if seat == sighting.player else pile for seat, pile in enumerate(history.piles)
            ]
        else:
            flipped = history.standing.position.cards_to_flip(self.rules)
            piles = [pots.under(rest, top) for top, rest in map(pots.split, history.piles, flipped)]
        return history._replace(piles=tuple(piles), holder=None)
