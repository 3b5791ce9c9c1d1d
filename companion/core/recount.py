"""A recount with no screen: each pile but the largest is laid out face up, and the referee counts aloud."""

import math

from companion.core.announcer import Announcer
from companion.core.session import Session
from companion.histories import recounts
from companion.rules import inputs
from companion.rules.cards import DECK
from companion.table.explainer import Explainer
from companion.table.laying_out import LayingOut
from companion.table.piles import Piles
from companion.voice.lines import Urgency

TAKING_SECONDS = 4.0  # at most, for the last pot to go home
PAUSE_SECONDS, LAST_CALL_SECONDS = 3.5, 5.0  # with no card: until it asks for more, and from then until it is done
BEGINNING_SECONDS, LATE_SECONDS, TIDYING_SECONDS = 20.0, 35.0, 15.0
SURPRISE_CARDS = 3  # a pile that comes out shorter than the doubt and this allow was not laid out to its end


class Recount:
    """For one asking. While it `has_the_table`, no card there is a flip."""

    def __init__(self, session: Session, announcer: Announcer, seen: Explainer, piles: Piles, t: float) -> None:
        self._session, self._announcer, self._seen, self._piles = session, announcer, seen, piles
        self._position = position = session.game.position
        *self._waiting, self._largest = sorted(range(len(position.counts)), key=position.counts.__getitem__)
        self._doubt = position.doubt
        self._found: dict[int, int] = {}
        self._laying: LayingOut | None = None
        self._asked_at, self._ended_at, self._asked_for_more = t, math.inf, -math.inf
        self.said, self.is_over = 0, False
        self._ask(t)

    @property
    def seat(self) -> int | None:
        """Who is to lay their cards out."""
        return self._waiting[0] if self._waiting and not self.is_over else None

    @property
    def has_the_table(self) -> bool:
        return self._laying is not None and not self.is_over

    @property
    def is_under_way(self) -> bool:
        """Somebody has answered, so the referee does not go on without."""
        return self.seat is not None and bool(self.said or self._found)

    def _say(self, t: float, key: str, urgency: Urgency = Urgency.FOLLOWING, **blanks: object) -> None:
        script = self._announcer.script
        self._announcer.say(t, [script.line(key, urgency, name=script.names(self._waiting[:1]), **blanks)])

    def _ask(self, t: float) -> None:
        self._say(t, "recount-lay" if self._position.counts[self._waiting[0]] else "recount-lay-if-any")

    def _begin(self) -> None:
        game, seat = self._session.game, self._waiting[0]
        spent = recounts.pots_of(game) if game.rules.single_pass else ()
        decks = math.ceil(sum(game.rules.deal) / (len(DECK) + 2))
        self._laying = LayingOut(seat, self._seen, recounts.in_other_hands(game, seat), spent, decks)

    def _may_come_late(self) -> bool:
        """The game has ended without it, but a slow child's count still stands. A small one might be any stray card."""
        game = self._session.game
        is_large = game.position.counts[self._waiting[0]] > self._doubt + 2 * SURPRISE_CARDS
        return bool(game.position.outcome) and isinstance(game.steps[-1].entry, inputs.NoAnswer) and is_large

    def update(self, t: float) -> None:
        """After each look."""
        pot, laying = self._seen.pots.last, self._laying
        if self._waiting and self._session.game.position is not self._position:
            self._position = self._session.game.position
            self.is_over |= not (self._position.awaiting or self._may_come_late())
        if self._waiting and not self._position.awaiting:
            self.is_over |= not self.is_under_way and t - self._asked_at > LATE_SECONDS
            if laying:
                laying.spent = ()  # a play-off may have begun
        if self.is_over:
            return
        if not laying:
            if not pot or pot.is_settled or self._position.at_war or t - self._asked_at >= TAKING_SECONDS:
                self._begin()
            return
        laying.update()
        if laying.is_played_on:
            self.is_over = True
        elif self._waiting:
            self._count(laying, t)
        elif not laying.is_in_view or t - self._ended_at >= TIDYING_SECONDS:
            self.is_over = True
            for track in self._seen.tracker.tracks:
                self._seen.pots.close(track)

    def _count(self, laying: LayingOut, t: float) -> None:
        if laying.laid > self.said:
            self.said = laying.laid
            self._announcer.say(t, [self._announcer.script.plain(str(self.said), Urgency.CALL)])
        if not laying.cards:
            if self._found and t - self._asked_at >= BEGINNING_SECONDS:
                self._finish_pile(laying, t)
        elif self._asked_for_more < laying.last_laid:
            if t - laying.last_laid >= PAUSE_SECONDS:
                self._asked_for_more = t
                self._say(t, "recount-any-more")
        elif t - self._asked_for_more >= LAST_CALL_SECONDS:
            self._finish_pile(laying, t)

    def _finish_pile(self, laying: LayingOut, t: float) -> None:
        session, counts, seat = self._session, self._position.counts, laying.seat
        missed = recounts.missed(laying.cards, session.game)
        self._found[seat] = count = len(laying.cards) + missed
        rest = sum(counts) - sum(self._found.values())
        has_more = laying.laid < len(laying.cards) or self._piles.is_there(seat, self._seen) or not count
        if rest < 0 or count < counts[seat] - (0 if has_more else self._doubt + SURPRISE_CARDS):
            self._waiting, self._ended_at = [], t
            if self._position.awaiting:
                session.submit(inputs.NoAnswer(session.game_time(t)), t)
            return
        self._say(t, "recount-with-missed" if missed else "recount-done", missed=missed, count=count)
        self._waiting.pop(0)
        if self._waiting:
            self.said, self._asked_at = 0, t
            self._ask(t)
            self._begin()
            return
        found, self._ended_at = self._found | {self._largest: rest}, t
        session.submit(inputs.Recount(session.game_time(t), tuple(found[each] for each in sorted(found))), t)
        if not session.game.position.outcome:
            self._say(t, "recount-turn-over")
