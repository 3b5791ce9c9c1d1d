"""Marks a referee against a staged game, flip by flip. After a fault it is put right, as a player would."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from companion.live.referee import Referee
from companion.rules.cards import Plays
from companion.rules.events import Battle, Correction, Event, Unsure, War
from companion.rules.inputs import Flip
from companion.session import Session
from companion.setup.plan import Plan
from companion.store.journal import Log
from companion.vision.sighting import Look
from datasets.staging import Staging, TrueFlip

STUCK_FLIPS = 5


@dataclass
class Marks:
    """`tally` has flips, wrong, uncalled, questions, mends and stuck. `faults` describes each."""

    tally: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def _ranks(plays: Plays) -> list[list[str]]:
    return [sorted(card.rank for card in play) for play in plays]


def _text(plays: Plays) -> str:
    return " ".join("+".join(map(str, play)) or "-" for play in plays)


class Marker:
    def __init__(self, staging: Staging, sides: tuple[str, ...]) -> None:
        rules = staging.game.rules
        self.session = Session(Log("referee", Plan(rules, tuple("ABCD"[: rules.players]), sides)), None, print)
        self.referee, self.marks, self._staging = Referee(self.session), Marks(), staging
        self._heard: list[Event] = []
        self._agreed_steps = self._uncalled_in_a_row = 0
        self.session.listeners.append(lambda announcement: self._heard.extend(announcement.events))

    def watch(self, looks: Iterable[Look]) -> Marks:
        """A flip has until the next one has landed."""
        flips = self._staging.flips
        waiting = [*zip(flips, [*(flip.landed for flip in flips[1:]), float("inf")], strict=True)][::-1]
        for look in looks:
            if look.t >= waiting[-1][1]:
                self._mark(waiting.pop()[0])
            self.referee.see(look)
        self._mark(waiting.pop()[0])
        return self.marks

    def _mark(self, true: TrueFlip) -> None:
        calls = [event.cards for event in self._heard if isinstance(event, Battle | War) and any(event.cards)]
        questions = [event.cause for event in self._heard if isinstance(event, Unsure)]
        wrong = len(calls) - any(_ranks(call) == _ranks(true.plays) for call in calls)
        mends = sum(isinstance(event, Correction) for event in self._heard) if calls else 0
        self._uncalled_in_a_row = 0 if calls else self._uncalled_in_a_row + 1
        stuck = self._uncalled_in_a_row == STUCK_FLIPS
        self.marks.tally.update(
            flips=1, wrong=wrong, uncalled=not calls, questions=len(questions), mends=mends, stuck=stuck
        )
        if wrong or questions or mends or not calls:
            kind = "WRONG" if wrong else "mended" if mends else "asked" if calls else "uncalled"
            self.marks.faults.append(
                f"{true.landed:.1f} s {kind}: {_text(true.plays)}; {[*map(_text, calls)]} {questions}"
            )
        if wrong or mends or not calls:
            self._put_right(true)
        self._heard, self._agreed_steps = [], len(self.session.game.steps)

    def _put_right(self, true: TrueFlip) -> None:
        game = self.session.game
        while any(
            isinstance(step.entry, Flip) or step.position.counts != game.position.counts
            for step in game.steps[self._agreed_steps :]
        ):
            self.referee.undo()
        if game.position.doubt or game.position.outcome:
            self.referee.set_counts(game.position.counts)
        self.referee.enter_flip([play for play in true.plays if play])
