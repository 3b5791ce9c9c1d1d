"""Takes children's answers to a flip that is waiting for them: keyed in, tapped, or shown by taking the cards."""

from dataclasses import dataclass

from companion.core.scorekeeper import Scorekeeper
from companion.errors import InputError
from companion.rules import facts, inputs
from companion.rules.cards import Plays
from companion.rules.game import Step
from companion.store.answers import Answer, ranks
from companion.voice import sums
from companion.voice.lines import Urgency

TRIES = 2


@dataclass(frozen=True)
class Pad:
    """A seat's question: its sum, or with none, who wins. `is_right` is of its latest try, if any."""

    seat: int
    sum: str | None
    is_right: bool | None
    may_answer: bool


@dataclass(frozen=True)
class AnsweringState:
    """Of the latest flip, by its `step`. Once it is no longer open, only the marks are left."""

    step: int
    is_open: bool
    is_race: bool
    pads: tuple[Pad, ...]


class Answering:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper, self._session, self._scoring = keeper, keeper.session, keeper.session.plan.rules.scoring
        self._marks: dict[int, list[bool]] = {}
        self._marked: dict[int, object] = {}
        keeper.announcer.takings.append(self._see_taking)

    @property
    def _is_open(self) -> bool:
        return bool(self._keeper.announcer.secret or self._session.game.position.race)

    def _latest_flip(self) -> tuple[Step, Plays] | None:
        """It also drops the marks of any other, and those for a question that a fixed card has changed."""
        for step in reversed(self._session.game.steps):
            if isinstance(step.entry, inputs.Flip):
                flip, plays = (len(self._session.match.games), step.number), step.entry.plays
                asked: dict[int, object] = {
                    seat: (flip, self._sum_for(seat, plays) or ranks(plays)) for seat in range(len(plays))
                }
                self._marks = {seat: mark for seat, mark in self._marks.items() if asked[seat] == self._marked[seat]}
                self._marked = asked
                return step, plays
        return None

    def _open_flip(self) -> tuple[Step, Plays]:
        if not (self._is_open and (flip := self._latest_flip())):
            raise InputError("error-nothing-to-answer")
        return flip

    def _sum_for(self, seat: int, plays: Plays) -> facts.Sum | None:
        return facts.sum_for(self._scoring, self._session.plan.rules.side_of(seat), plays)

    def state(self) -> AnsweringState | None:
        flip = self._latest_flip() if self._is_open or self._marks else None
        if not flip or not (self._is_open or self._marks):
            return None
        step, plays = flip
        asked = {seat: self._sum_for(seat, plays) for seat, play in enumerate(plays) if play}
        latest = {seat: tries[-1] for seat, tries in self._marks.items()}
        pads = tuple(
            Pad(seat, own.asked if own else None, latest.get(seat), self._is_open and self._has_a_try(seat))
            for seat, own in asked.items()
        )
        return AnsweringState(step.number, self._is_open, bool(self._scoring.variant.race), pads)

    def _has_a_try(self, seat: int) -> bool:
        tries = self._marks.get(seat, [])
        return bool(self._scoring.variant.race) or (len(tries) < TRIES and not any(tries))

    def _note(
        self, flip: tuple[Step, Plays], seats: list[int], fact: str, is_right: bool, step: int = 0, given: str = ""
    ) -> None:
        """The answer stands as long as that `step` does, or else the flip."""
        keeper, (flipped, plays) = self._keeper, flip
        seconds = None if keeper.when is None else round(max(keeper.now - flipped.entry.t, 0.0), 2)
        game, cards = len(self._session.match.games), ranks(plays)
        self._session.note_answers(
            [Answer(game, step or flipped.number, cards, seat, fact, is_right, seconds, given) for seat in seats]
        )

    def _wins(self, seat: int, plays: Plays) -> bool:
        return self._session.plan.rules.side_of(seat) in self._scoring.strongest(plays)

    def answer(self, seat: int, given: str | int) -> None:
        """A number as it was keyed, or the seat that they think wins. Only the first try is saved."""
        flip, announcer, is_race = self._open_flip(), self._keeper.announcer, self._scoring.variant.race
        plays, script = flip[1], announcer.script
        players = [player for player, play in enumerate(plays) if play]
        if seat not in players or not self._has_a_try(seat):
            raise InputError("error-no-answer-due")
        own = self._sum_for(seat, plays)
        if not own and given not in players:
            raise InputError("error-no-sum")
        is_right = own.is_answered_by(str(given)) if own else self._wins(int(given), plays)
        if seat not in self._marks:
            fact = own.fact if own else facts.comparison(self._scoring, plays)
            self._note(flip, [seat], fact, is_right, given=str(given).strip() if own and not is_right else "")
        self._marks.setdefault(seat, []).append(is_right)
        key = "answer-right" if is_right else "answer-again" if self._has_a_try(seat) else "answer-wrong"
        lines = [script.line(key, Urgency.REMINDER, name=script.names([seat]))]
        if own and not (is_right or self._has_a_try(seat)):
            lines.append(script.plain(sums.worked(script, script.rules.side_of(seat), plays), Urgency.REMINDER))
        if is_race and is_right:
            self._session.submit(inputs.Claim(self._keeper.now, seat), self._keeper.when)
            return
        announcer.say(self._keeper.when, lines)
        if not any(map(self._has_a_try, players)):
            announcer.reveal(self._keeper.when)

    def claim(self, seat: int | None) -> None:
        """Who was first in a race, and so had it right. None is both at once."""
        flip = self._latest_flip()
        self._session.submit(inputs.Claim(self._keeper.now, seat), self._keeper.when)
        if flip and (shared := self._sum_for(0, flip[1])):
            first = [player for player in range(len(flip[1])) if seat in (None, player) and player not in self._marks]
            self._note(flip, first, shared.fact, True, self._session.game.steps[-1].number)

    def _see_taking(self, seat: int | None) -> None:
        announcer = self._keeper.announcer
        if self._session.game.position.race:
            if seat is None:
                announcer.say(self._keeper.when, [announcer.script.line("race-who-was-first", Urgency.CALL)])
            else:
                self.claim(seat)
        elif announcer.secret and seat is not None:
            flip = self._open_flip()
            players = [player for player, play in enumerate(flip[1]) if play]
            if len(self._scoring.worths(flip[1])) > 1:
                self._note(flip, players, facts.comparison(self._scoring, flip[1]), self._wins(seat, flip[1]))
