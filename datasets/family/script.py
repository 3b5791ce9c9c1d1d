"""What is played in a game, card by card and fouls included, before anybody moves a hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from companion.rules.cards import Card, Plays, sole_leader
from companion.rules.events import Battle, DropOut, Event, GameOver
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.piles import Piles
from companion.rules.reasons import Ending, FoulKind
from companion.rules.settings import Rules

AMPLE_CARDS = 10  # with a shorter pile, a card comes round soon anyway, and a short war may be no foul


@dataclass(frozen=True)
class Foul:
    kind: FoulKind
    player: int


@dataclass(frozen=True)
class Turn:
    """One flip. `left` are the piles once it is laid, top first. `given_up` are the cards of those who drop out."""

    face_down: Plays
    plays: Plays
    left: Plays
    events: tuple[Event, ...]
    given_up: Plays
    foul: Foul | None


@dataclass(frozen=True)
class Script:
    """`stopped` is how the game ends if the time limit strikes after the last turn."""

    rules: Rules
    deal: Plays
    turns: tuple[Turn, ...]
    stopped: GameOver | None


class _Writer:
    def __init__(self, rules: Rules, random: Random, fouls: Mapping[FoulKind, float]) -> None:
        self.game, self.piles, self._random, self._fouls = Game(rules), Piles(rules, random), random, fouls
        self.turns: list[Turn] = []

    def _commits(self, kind: FoulKind) -> bool:
        just_fouled = any(turn.foul for turn in self.turns[-3:])
        return not just_fouled and self._random.random() < self._fouls.get(kind, 0)

    def _miscount(self, face_down: list[int]) -> Foul | None:
        now, seat = self.game.position, self._random.choice(self.game.position.at_war)
        if now.draw[seat] < AMPLE_CARDS - 3 or not self._commits(FoulKind.FACE_DOWN):
            return None
        extra = self._random.choice([-1, -1, 1]) if face_down[seat] > 1 else 1
        face_down[seat] += extra
        draw = tuple(held - extra * (other == seat) for other, held in enumerate(now.draw))
        self.game.position = replace(now, draw=draw, pot=now.pot + extra)
        return Foul(FoulKind.FACE_DOWN, seat)

    def _replay(self) -> Foul | None:
        last = self.turns[-1].events[-1] if self.turns else None
        if not isinstance(last, Battle) or not any(last.cards) or self.game.rules.keeps_won_cards_apart:
            return None
        pile, card = self.piles.draw[last.winner], last.cards[last.winner][0]
        if len(pile) < AMPLE_CARDS + last.won or not self._commits(FoulKind.REPLAYED):
            return None
        pile.remove(card)
        pile.appendleft(card)
        return Foul(FoulKind.REPLAYED, last.winner)

    def _wrong_taker(self, last: Event) -> Foul | None:
        if not isinstance(last, Battle) or not any(last.cards) or not self._commits(FoulKind.WRONG_TAKER):
            return None
        losers = [seat for seat, play in enumerate(last.cards) if play and seat != last.winner]
        return Foul(FoulKind.WRONG_TAKER, self._random.choice(losers))

    def _drawn(self, counts: list[int]) -> Plays:
        cards = tuple(tuple(pile.popleft() for _ in range(n)) for pile, n in zip(self.piles.draw, counts, strict=True))
        self.piles.pot += [card for play in cards for card in play]
        return cards

    def add_turn(self) -> None:
        rules, now = self.game.rules, self.game.position
        down, up = list(now.cards_face_down(rules)), list(now.cards_to_flip(rules))
        foul = self._miscount(down) if now.at_war else self._replay()
        face_down, plays = self._drawn(down), self._drawn(up)
        left, events = tuple(map(tuple, self.piles.draw)), self.game.apply(Flip(0, plays))
        out = {event.player for event in events if isinstance(event, DropOut)}
        given_up: tuple[tuple[Card, ...], ...] = tuple(pile * (seat in out) for seat, pile in enumerate(left))
        self.piles.follow(events)
        self.turns.append(Turn(face_down, plays, left, tuple(events), given_up, foul or self._wrong_taker(events[-1])))


def write_script(rules: Rules, random: Random, fouls: Mapping[FoulKind, float], most_flips: int) -> Script:
    """`fouls` has the chance of each kind, where it is possible. After `most_flips`, play stops once somebody leads."""
    writer = _Writer(rules, random, fouls)
    deal = tuple(map(tuple, writer.piles.draw))
    while not (now := writer.game.position).outcome:
        leader = sole_leader(now.counts)
        if len(writer.turns) >= most_flips and not now.pot and leader is not None:
            return Script(rules, deal, tuple(writer.turns), GameOver(leader, Ending.TIME, now.counts))
        writer.add_turn()
    return Script(rules, deal, tuple(writer.turns), None)


def scripts_telling(rules: Rules, story: Sequence[str]) -> Iterator[Script]:
    """Those of the shuffles in turn whose events are of just these kinds."""
    for script in (write_script(rules, Random(seed), {}, len(story)) for seed in count()):
        if [event.kind for turn in script.turns for event in turn.events] == [*story]:
            yield script
