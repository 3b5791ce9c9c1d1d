"""Turns what is seen, what is typed and the passing of time into a game's inputs."""

from companion.errors import InputError
from companion.rules import notation
from companion.rules.events import LastingNotice, Unsure
from companion.rules.inputs import Flip, Pause, Recount, Undo, Unpause
from companion.session import Session
from companion.table.expecting import Expecting
from companion.table.table import SeenFlip, Table
from companion.vision.sighting import Look


class Referee:
    """`t` is in seconds into the source. Bad typed text raises InputError and changes nothing."""

    def __init__(self, session: Session) -> None:
        self.session, self.t = session, 0.0
        self._game = session.game
        self._table = Table(session.record.seats, session.game.position.last_flip)

    @property
    def _now(self) -> float:
        return self.session.game_time(self.t)

    def see(self, look: Look) -> None:
        self.t = max(self.t, look.t)
        for finding in self._table.update(look, Expecting.of(self._game)):
            if isinstance(finding, Unsure):
                self.session.announce([finding], self.t)
            else:
                self._call(finding)
        self.tick(self.t)

    def tick(self, t: float) -> None:
        self.t = max(self.t, t)
        self._run_clock(self._table.settled_until(self.t))

    def finish(self) -> None:
        """The source has ended, so no flip can still be on its way."""
        self._run_clock(self.t)

    def _run_clock(self, settled_until: float) -> None:
        while entry := self._game.due(self._now, self.session.game_time(settled_until)):
            self.session.submit(entry, self.t)

    def _call(self, flip: SeenFlip) -> None:
        self._run_clock(flip.landed)  # a flip counts if it landed before the limit, however late the call
        if self._game.position.outcome:
            return
        record, seating = self.session.record, []
        if not record.seats:
            record.seats = self._table.seats.sides
            seating = [LastingNotice(text) for text in self.session.narrator.seating(record.seats, flip.plays)]
        self.session.submit(Flip(self._now, flip.plays, flip.evidence), self.t, seating)

    def toggle_pause(self) -> None:
        self.session.submit(Unpause(self._now) if self._game.clock.paused else Pause(self._now), self.t)

    def undo(self) -> None:
        self.session.submit(Undo(self._now), self.t)

    def set_counts(self, text: str) -> None:
        self.session.submit(Recount(self._now, notation.parse_counts(text, "The counts")), self.t)

    def enter_cards(self, text: str) -> None:
        """The one card that could not be read, or a whole flip."""
        if self._game.position.outcome:
            raise InputError("The game is over. Undo or set the counts first.")
        plays = notation.parse_plays(notation.cleaned(text))
        if [len(play) for play in plays] == [1] and self._table.name_unread_card(plays[0][0]):
            return
        flip = notation.seated(plays, self._game.position.cards_to_flip(self._game.rules), self.session.record.names)
        expecting = Expecting.of(self._game)
        self.session.submit(Flip(self._now, flip), self.t)
        self._table.note_typed_flip(flip, expecting)
