"""One account of a game, and how a turn moves its cards."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from companion.histories import chances, pots
from companion.histories.pots import EMPTY, Face, Pile, Pot
from companion.rules import inputs
from companion.rules.cards import Counts, Plays
from companion.rules.events import Battle, DropOut, Event, Foul, GameOver, Reshuffle
from companion.rules.moves import IllegalFlip, Move
from companion.rules.position import Position
from companion.rules.reasons import By, FoulKind, Mishap
from companion.rules.settings import Rules

Item = TypeVar("Item")
Piles = tuple[Pile, ...]
Guess = inputs.UnreadFlip | inputs.Recount
KEPT_EFFECTS = 256
OUT_OF_PLACE = 0.002  # a card that fits the top of its pile worse than this may have come from further down


class Shuffling(IntEnum):
    """How often these players shuffle their piles."""

    NEVER = 0
    SOMETIMES = 1
    ALWAYS = 2


class Standing(NamedTuple):
    """What the rules make of the cards, without doubts or the clock."""

    draw: Counts
    won: Counts
    pot: int
    at_war: tuple[int, ...]
    race: Plays
    outcome: GameOver | None
    has_begun: bool

    @classmethod
    def of(cls, at: Position) -> "Standing":
        return cls(at.draw, at.won, at.pot, at.at_war, at.race, at.outcome, at.battles > 0)

    @property
    def cards(self) -> tuple[Counts, Counts, int]:
        return self.draw, self.won, self.pot

    @property
    def position(self) -> Position:
        draw, won, pot, at_war, race, outcome, has_begun = self
        return Position(draw, won, pot, at_war, outcome=outcome, battles=has_begun, race=race)


class Link(NamedTuple):
    """A turn in a history's past, in explanation of the sighting of that `number`."""

    earlier: "Link | None"
    number: int
    way: "Way"
    was_at_war: bool
    fouls: tuple[Foul, ...]
    holder: int | None


class History(NamedTuple):
    """`won` are the cards that are kept apart, and `pot` those on the table. `holder` got the last pot.

    Its `past` goes back to the sighting numbered `since`, before which the game stands as it was told.
    """

    chance: float
    standing: Standing
    piles: Piles
    won: tuple[Pot, ...]
    pot: Pot
    habit: Shuffling = Shuffling.NEVER
    holder: int | None = None
    past: Link | None = None
    since: int = 0

    def links(self, since: int = 0) -> Iterator[Link]:
        """The latest first."""
        link = self.past
        while link and link.number >= since:
            yield link
            link = link.earlier

    def times(self, chance: float) -> "History":
        return History(self.chance * chance, *self[1:])

    def fitted_to(self, standing: Standing, seen: int) -> "History":
        """With as many cards in each place as that has."""
        piles = tuple(pots.resized(pile, size, seen) for pile, size in zip(self.piles, standing.draw, strict=True))
        *won, pot = (
            pots.joined(pots.resized(pots.under((), heap), size, seen))
            for heap, size in zip((*self.won, self.pot), (*standing.won, standing.pot), strict=True)
        )
        return self._replace(standing=standing, piles=piles, won=tuple(won), pot=pot)


class Effect(NamedTuple):
    """Of a turn. `down` are the cards that each seat lays unseen, and `fit` is how well that suits the backs seen."""

    standing: Standing
    down: Counts
    events: tuple[Event, ...]
    fit: float = 1.0
    fouls: tuple[Foul, ...] = ()


@lru_cache(KEPT_EFFECTS)
def _effects_of(_rules: Rules, _kind: object) -> dict[Standing, Effect | None]:
    """Turns that differ only in their cards have the same effects, and working those out is most of the cost."""
    return {}


@dataclass(eq=False)
class Way:
    """One way in which a sighting may have come about, and its chance. In a flip, `faces` are each seat's.

    `owners` then has the seat of each card in the order of the evidence.
    """

    rules: Rules
    turn: inputs.Flip | inputs.Claim | Guess
    chance: float
    mishap: Mishap | None = None
    player: int | None = None
    faces: tuple[tuple[Face, ...], ...] = ()
    owners: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        turn, kind = self.turn, object()
        if not isinstance(turn, inputs.Flip):
            kind = turn
        elif not (turn.backs or self.rules.scoring.variant.race):
            result = tuple(map(len, turn.plays)), *self.rules.scoring.strongest(turn.plays)
            kind = result, bool(turn.owners), turn.face_down, turn.taker, turn.was_a_tie
        self._effects = _effects_of(self.rules, kind)

    def effect_on(self, standing: Standing) -> Effect | None:
        """None if it can't have happened there."""
        if standing not in self._effects:
            if len(self._effects) > KEPT_EFFECTS:
                self._effects.clear()
            try:
                self._effects[standing] = self._effect_on(standing.position)
            except IllegalFlip:
                self._effects[standing] = None
        return self._effects[standing]

    def _effect_on(self, before: Position) -> Effect | None:
        rules, turn, move = self.rules, self.turn, Move(self.rules, before)
        down, fit, fouls = (0,) * rules.players, 1.0, list[Foul]()
        if isinstance(turn, inputs.Recount):
            move.recount(turn.counts, By.REFEREE)
        elif before.outcome:
            return None
        elif isinstance(turn, inputs.Claim):
            move.claim(turn.seat)
        elif isinstance(turn, inputs.UnreadFlip):
            if turn.winner is not None and not before.cards_to_flip(rules)[turn.winner]:
                return None
            down = before.cards_laid(rules)
            move.unread_flip(turn)
        else:
            due, down = before.cards_face_down(rules), before.cards_face_down(rules, turn.face_down)
            if turn.face_down and down == due:
                return None
            move.flip(turn)
            for seat, (laid, owed) in enumerate(zip(down, due, strict=True)):
                fit *= turn.backs[seat][min(laid, len(turn.backs[seat]) - 1)] if turn.backs else 1
                fouls += [Foul(seat, FoulKind.FACE_DOWN, laid=laid, due=owed)] * (laid != owed)
            fit *= chances.NO_BACKS_SEEN if any(down) and turn.owners and not turn.backs else 1
        events = (event for event in (*move.unread, *move.events) if isinstance(event, Battle | DropOut | Reshuffle))
        return Effect(Standing.of(move.position), down, tuple(events), fit, tuple(fouls))

    def after(self, history: History, number: int, seen: int) -> Iterator[History]:
        """The history with this turn, once for each place that its cards may have come from."""
        if not (effect := self.effect_on(history.standing)):
            return
        each = (self._draws(history, seat, down) for seat, down in enumerate(effect.down))
        for draws in product(*each):
            fits, left, laid, habits, replays = zip(*draws, strict=True)
            piles, won, pot, holder = self._settled(left, history.won, pots.joined((history.pot, *laid)), effect)
            link = Link(history.past, number, self, bool(history.standing.at_war), sum(replays, effect.fouls), holder)
            chance = history.chance * self.chance * effect.fit * math.prod(fits)
            if history.habit is Shuffling.NEVER:  # one who shuffles sets the others off
                chance *= (chances.SHUFFLED_AGAIN / chances.SHUFFLED) ** max(sum(habits) - 1, 0)
            new = History(chance, effect.standing, piles, won, pot, max(habits), holder, link, history.since)
            yield new.fitted_to(effect.standing, seen) if isinstance(self.turn, inputs.Recount) else new

    def _draws(self, history: History, seat: int, down: int) -> list["_Draw"]:
        """From the top of a seat's pile as it is, or once it was shuffled, or with the last pot put on top."""
        pile, habit, faces = history.piles[seat], history.habit, self.faces[seat] if self.faces else ()
        if habit is Shuffling.ALWAYS:
            return [_Draw(*pots.drawn(pots.shuffled(pile), down, faces), habit)]
        draws = [_Draw(*pots.drawn(pile, down, faces), habit)]
        # Face-down cards never show that they are out of place.
        if len(pile) < 2 or not (faces and (down or draws[0].fit < OUT_OF_PLACE ** len(faces))):
            return draws
        fit, rest, laid = pots.drawn(pots.shuffled(pile), down, faces)
        if habit is Shuffling.NEVER:
            draws.append(_Draw(fit * chances.SHUFFLED, rest, laid, Shuffling.SOMETIMES))
        else:
            draws.append(_Draw(fit * chances.SHUFFLED_AGAIN, rest, laid, habit))
            draws.append(_Draw(fit * chances.SHUFFLED_EVER_AFTER, rest, laid, Shuffling.ALWAYS))
        if seat == history.holder and not down:
            draws += self._replays(pile, seat, faces, habit)
        return draws

    def _replays(self, pile: Pile, seat: int, faces: tuple[Face, ...], habit: Shuffling) -> Iterator["_Draw"]:
        """A card that was just won is played again, alone or because its whole pot was put on top."""
        *above, won = pile
        if face := next((face for face in faces if face.cards & won[1]), None):
            is_known = habit is Shuffling.NEVER and sum(self.rules.deal) <= pots.ONE_DECK
            fouls = (Foul(seat, FoulKind.REPLAYED),) * (is_known and face.is_plain_among(won[1]))
            again, rest, laid = pots.drawn((won,), 0, [face])
            others = [other for other in faces if other is not face]
            for left, underneath in ((tuple(above), rest), ((*rest, *above), ())):
                if pots.joined(left)[0] >= len(others):
                    fit, left, more = pots.drawn(left, 0, others)
                    chance = chances.REPLAYED * again * fit
                    yield _Draw(chance, left + underneath, pots.joined((laid, more)), habit, fouls)

    def _settled(self, piles: Piles, won: Pile, pot: Pot, effect: Effect) -> tuple[Piles, Pile, Pot, int | None]:
        holder = None
        for event in effect.events:
            if isinstance(event, Battle) and self.rules.keeps_won_cards_apart:
                won, pot, holder = _with(won, event.winner, pots.joined((won[event.winner], pot))), EMPTY, event.winner
            elif isinstance(event, Battle):
                piles, pot, holder = _with(piles, event.winner, (*piles[event.winner], pot)), EMPTY, event.winner
            elif isinstance(event, DropOut):
                piles, pot = _with(piles, event.player, ()), pots.joined((pot, *piles[event.player]))
            elif isinstance(event, Reshuffle):
                seat = event.player
                piles, won = _with(piles, seat, pots.under(piles[seat], won[seat])), _with(won, seat, EMPTY)
        return piles, won, pot, holder


class _Draw(NamedTuple):
    fit: float
    rest: Pile
    laid: Pot
    habit: Shuffling
    fouls: tuple[Foul, ...] = ()


def _with(each: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    return (*each[:seat], item, *each[seat + 1 :])
