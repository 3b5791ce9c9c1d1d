"""A flip that is tapped in a card at a time, perhaps from several devices."""

from companion.core.scorekeeper import Scorekeeper
from companion.errors import InputError
from companion.rules.cards import Card, Plays


class Taps:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper = keeper
        self._plays: Plays = ()
        self._begun_at = 0

    @property
    def so_far(self) -> Plays:
        """By seat, or empty. Half a flip belongs to the position that it was begun in."""
        return self._plays if self._begun_at == self._keeper.session.revision else ()

    def add(self, seat: int, card: Card) -> None:
        """The last card that is due makes the flip."""
        session = self._keeper.session
        due = session.match.ahead.cards_to_flip(session.plan.rules)
        plays = [*(self.so_far or [()] * len(due))]
        if seat >= len(due) or len(plays[seat]) >= due[seat]:
            raise InputError("error-card-is-in")
        plays[seat] += (card,)
        if tuple(map(len, plays)) == tuple(due):
            self._keeper.enter_flip([play for play in plays if play])
            self.clear()
        else:
            self._plays, self._begun_at = tuple(plays), session.revision

    def clear(self) -> None:
        self._plays = ()
