"""A game: apply inputs, get events. Every step is kept, so that any can be taken back or reworked."""

from collections import deque
from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.rules import inputs
from companion.rules.cards import Plays
from companion.rules.clock import Clock
from companion.rules.events import Battle, Correction, Event, Note, Reflip, Reshuffle, TakenBack, TimeWarning, Unsure
from companion.rules.highlights import Highlights
from companion.rules.inputs import Flip, Input, Recount, TimeUp, Turn
from companion.rules.loops import LoopWatch
from companion.rules.moves import IllegalFlip, Move, check_ranks
from companion.rules.position import Position
from companion.rules.reasons import By, Cause, Deed, Mishap, Topic
from companion.rules.settings import Rules

RECOUNT_SECONDS = 20.0
ALREADY_OVER = Note(Topic.ALREADY_OVER)
# Nobody asked for these, so an undo goes on through them to the flip before.
UNSEEN = (inputs.LateFlip, inputs.Doubt, inputs.NoAnswer, inputs.Reopen, inputs.Unseen, inputs.Held)
DOUBTS = (inputs.Doubt, inputs.NoAnswer)
PLAY = (Flip, inputs.UnreadFlip, inputs.LateFlip, Recount)
DEEDS: dict[type, Deed] = {
    Flip: Deed.FLIP,
    inputs.Claim: Deed.CLAIM,
    inputs.UnreadFlip: Deed.UNREAD_FLIP,
    Recount: Deed.RECOUNT,
    TimeUp: Deed.TIME,
    inputs.Stop: Deed.END,
    inputs.Emptied: Deed.RECOUNT,
    inputs.EndMatch: Deed.END,
}
MOST_VERSIONS = 100  # each holds a list as long as the game


@dataclass(frozen=True)
class Step:
    """A turn, with how things stood before it. One that no longer `fits` after a correction is kept, but idle.

    A flip's `takings` are what was seen of where its pot went.
    """

    number: int
    entry: Turn
    events: tuple[Event, ...]
    position: Position
    highlights: Highlights
    clock: Clock
    watched: int
    fits: bool = True
    takings: tuple[inputs.Taken, ...] = ()


@dataclass(frozen=True)
class Version:
    """The whole game as it was before a `deed` that rewrote its steps, the last of which was then `numbered`."""

    deed: Deed
    cards: Plays
    numbered: int
    steps: tuple[Step, ...]
    position: Position
    highlights: Highlights
    loops: LoopWatch
    reworks: tuple["Version", ...] = ()
    clock: Clock | None = None


class Game:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.position, self.highlights = Position.dealt(rules), Highlights.opening(rules)
        self.clock = Clock(rules.time_limit)
        self.steps: list[Step] = []
        self._loops, self._numbered = LoopWatch(), 0
        self._reworks: deque[Version] = deque(maxlen=MOST_VERSIONS)
        self._taken_back: deque[Version] = deque(maxlen=MOST_VERSIONS)

    @property
    def has_begun(self) -> bool:
        return any(isinstance(step.entry, PLAY) for step in self.steps)

    @property
    def to_take_back(self) -> TakenBack | None:
        if rework := self._last_rework():
            return TakenBack(rework.deed, rework.cards)
        place = self._last_place(UNSEEN, wanted=False)
        if place is None:
            return None
        entry = self.steps[place].entry
        return TakenBack(DEEDS[type(entry)], entry.plays if isinstance(entry, Flip) else ())

    @property
    def to_redo(self) -> TakenBack | None:
        last = self._taken_back[-1] if self._taken_back else None
        return TakenBack(last.deed, last.cards, restored=True) if last else None

    def forget_what_was_taken_back(self) -> None:
        self._taken_back.clear()

    @property
    def ahead(self) -> Position:
        """The position that the next flip will meet, which does not wait for a recount."""
        if not self.position.awaiting:
            return self.position
        move = Move(self.rules, self.position)
        move.no_answer()
        return move.position

    def apply(self, entry: Input) -> list[Event]:
        """An input that is refused, with an InputError, changes nothing."""
        match entry:
            case inputs.Undo():
                return self._undo(entry)
            case inputs.Redo():
                return self._put_back(entry.t)
            case inputs.Seating():
                return []
            case inputs.Dispute():
                return self._dispute(entry.t)
            case inputs.Amend():
                return self._amend(entry)
            case inputs.Mend():
                return self._mend(entry)
            case inputs.Taken():
                if (place := self._last_place((Flip,))) is not None:
                    self.steps[place] = replace(self.steps[place], takings=(*self.steps[place].takings, entry))
                return []
            case inputs.TimeWarningDue():
                self.clock.warned(entry.seconds)
                return [TimeWarning(entry.seconds)]
            case inputs.Pause() | inputs.Lull():
                self.clock.stop(entry.t)
                self.clock.paused = self.clock.paused or isinstance(entry, inputs.Pause)
                return [Note(Topic.PAUSED if self.clock.paused else Topic.CLOCK_STOPPED)]
            case inputs.Unpause():
                self.clock.paused = False
                if (self.position.last_flip or self.position.battles) and not self.position.outcome:
                    self.clock.run(entry.t)
                return [Note(Topic.PLAY_ON)]
            case _:
                return self._timed_step(entry) if self._is_in_time(entry) else [ALREADY_OVER]

    def due(self, t: float, settled_until: float) -> Input | None:
        """What the clock calls for at `t`. Every flip that landed before `settled_until` has been applied."""
        if self.position.awaiting and not self.clock.paused and t - self.clock.last_input >= RECOUNT_SECONDS:
            return inputs.NoAnswer(t)
        if not self.clock.running:
            return None
        if self.clock.left(settled_until) <= 0 and not self.position.time_is_up:
            return TimeUp(t)
        if seconds := self.clock.warning_due(t):
            return inputs.TimeWarningDue(t, seconds)
        return inputs.Lull(t) if settled_until >= self.clock.lull_begins and self.clock.limit else None

    def _is_in_time(self, entry: Turn) -> bool:
        return not self.position.outcome or isinstance(entry, Recount | inputs.Reopen | inputs.Held | inputs.EndMatch)

    def _timed_step(self, entry: Turn) -> list[Event]:
        time_was_up = self.position.time_is_up or isinstance(entry, TimeUp)
        events = self._step(entry, self._numbered + 1)
        self._numbered += 1
        if not isinstance(entry, UNSEEN):
            self._taken_back.clear()
        self.clock.last_input = entry.t
        if isinstance(entry, Flip | inputs.UnreadFlip) or (isinstance(entry, inputs.Unseen) and entry.takers):
            self.clock.run(entry.t)
        if time_was_up and not self.position.time_is_up:
            self.clock.start_round(entry.t)
        if self.position.outcome:
            self.clock.stop(entry.t)
        return events

    def _step(self, entry: Turn, number: int) -> list[Event]:
        move, watched = Move(self.rules, self.position), len(self._loops)
        match entry:
            case Flip() if not entry.was_no_flip:
                self._flip(move, entry)
            case inputs.Claim():
                move.claim(entry.seat)
            case inputs.UnreadFlip():
                move.no_answer()
                if not move.position.outcome:
                    move.unread_flip(entry)
            case inputs.LateFlip():
                move.events.append(Reflip(self.position.counts))
            case TimeUp():
                move.time_up()
            case Recount():
                move.recount(entry.counts, entry.by)
            case inputs.Doubt():
                move.doubt(entry.cards, entry.cause, entry.player, entry.halts_wars)
            case inputs.NoAnswer():
                move.no_answer()
            case inputs.Reopen():
                move.reopen(entry.seats)
            case inputs.Emptied():
                move.emptied(entry.seats)
            case inputs.Stop():
                move.stop(self.has_begun)
            case inputs.EndMatch():
                move.end_match()
        fits = not (isinstance(entry, Flip) and entry.was_no_flip)
        self.steps.append(
            Step(number, entry, tuple(move.events), self.position, self.highlights, replace(self.clock), watched, fits)
        )
        if isinstance(entry, Recount) and entry.by is By.PLAYER:
            self.highlights = self.highlights.after_a_recount(self.position.counts, entry.counts)
        self.position, self.highlights = move.position, self.highlights.after([*move.unread, *move.events], self.rules)
        return move.events

    def _flip(self, move: Move, flip: Flip) -> None:
        move.no_answer()
        now = move.position
        if now.outcome:
            return
        if now.race and not flip.evidence:  # one that the camera saw has happened, and can't be refused
            raise IllegalFlip("error-first-unknown")
        held, laid = now.counts, now.cards_laid(self.rules, flip.face_down)
        move.flip(flip)
        self._loops.add(flip.plays, held, laid)
        between_battles = isinstance(move.events[-1], Battle | Reshuffle) and not now.at_war
        if between_battles and (period := self._loops.period()):
            move.loop(period)
            self._loops.start_afresh()

    def _rewind(self, place: int) -> list[Step]:
        later, self.steps[place:] = self.steps[place:], []
        self.position, self.highlights = later[0].position, later[0].highlights
        self._loops.rewind(later[0].watched)
        return later

    def _last_place(self, kinds: tuple[type, ...], wanted: bool = True) -> int | None:
        places = range(len(self.steps) - 1, -1, -1)
        return next((place for place in places if isinstance(self.steps[place].entry, kinds) == wanted), None)

    def place_of(self, number: int) -> int | None:
        places = range(len(self.steps) - 1, -1, -1)
        return next((place for place in places if self.steps[place].number == number), None)

    def _drop_last_turn(self) -> None:
        place = self._last_place(UNSEEN, wanted=False) or 0
        if place and isinstance(self.steps[place - 1].entry, inputs.Reopen):
            place -= 1
        step = self._rewind(place)[0]
        if isinstance(step.entry, TimeUp):
            # A running clock would strike again at once, and hide the flip before it from a second undo.
            self.clock = replace(step.clock, paused=self.clock.paused)
            self.clock.stop(step.entry.t)
        elif not self.steps:
            self.clock = Clock(self.rules.time_limit, self.clock.paused)

    def _corrected(self) -> list[Event]:
        return [Correction(By.PLAYER, self.position.counts), *filter(None, [self.position.outcome])]

    def _version(self, deed: Deed, cards: Plays) -> Version:
        return Version(
            deed, cards, self._numbered, tuple(self.steps), self.position, self.highlights, self._loops.copy()
        )

    def _restore(self, version: Version, t: float) -> None:
        self.steps[:], self.position, self.highlights = version.steps, version.position, version.highlights
        self._loops, self.clock.last_input = version.loops.copy(), t
        if self.position.outcome:
            self.clock.stop(t)

    def _note_rework(self, before: Version) -> None:
        self._reworks.append(replace(before, numbered=self._numbered))
        self._taken_back.clear()

    def _last_rework(self) -> Version | None:
        """Unless a turn has been taken since."""
        place = self._last_place(UNSEEN, wanted=False)
        last_turn = 0 if place is None else self.steps[place].number
        return self._reworks[-1] if self._reworks and self._reworks[-1].numbered >= last_turn else None

    def _undo(self, undo: inputs.Undo) -> list[Event]:
        if undo.final:
            self._reworks.clear()
            self._taken_back.clear()
        what, clock, t = self.to_take_back, self.clock, undo.t
        if not what:
            return [Note(Topic.NOTHING_TO_UNDO)]
        before = replace(self._version(what.what, what.cards), reworks=tuple(self._reworks))
        if self._last_rework():
            self._restore(self._reworks.pop(), t)
        else:
            self._drop_last_turn()
        if undo.final:
            return self._corrected()
        if self.clock is not clock:  # it was put back too
            clock.stop(t)
            before = replace(before, clock=clock)
        self._taken_back.append(before)
        return [what, *self._corrected()]

    def _put_back(self, t: float) -> list[Event]:
        if not (what := self.to_redo):
            return [Note(Topic.NOTHING_TO_REDO)]
        version = self._taken_back.pop()
        self._reworks = deque(version.reworks, MOST_VERSIONS)
        if version.clock:
            self.clock = replace(version.clock, paused=self.clock.paused)
        self._restore(version, t)
        return [what, *self._corrected()]

    def _dispute(self, t: float) -> list[Event]:
        place = self._last_place((Flip,))
        if place is None:
            return [Note(Topic.NOTHING_TO_DISPUTE)]
        before = self._version(Deed.DISPUTE, getattr(self.steps[place].entry, "plays", ()))
        disputed, *later = self._rewind(place)
        events = self._step(inputs.LateFlip(t), disputed.number)
        kept = [step.entry for step in later if isinstance(step.entry, TimeUp | Recount) and not _is_inferred(step)]
        events = [*events, *(event for entry in kept for event in self.apply(entry))]
        self._note_rework(before)
        return events

    def _amend(self, amend: inputs.Amend) -> list[Event]:
        place = self.place_of(amend.number)
        old = None if place is None else self.steps[place].entry
        if place is None or not isinstance(old, Flip):
            raise InputError("error-flip-gone")
        if tuple(map(len, amend.plays)) != tuple(map(len, old.plays)):
            raise IllegalFlip("error-correction-size")
        check_ranks(self.rules, amend.plays)
        if any(card.rank not in self.rules.scoring.values for play in amend.plays for card in play):
            raise IllegalFlip("error-joker-chosen")
        self._note_rework(self._version(Deed.FIX, amend.plays))
        first, *later = self._rewind(place)
        told = Flip(old.t, amend.plays, old.evidence, old.face_down, factors=old.factors)
        for step in [replace(first, entry=told), *later]:
            if not _is_inferred(step):  # it may have been making up for the very misread that is now put right
                self._replay(step)
        if self.position.outcome:
            self.clock.stop(amend.t)
        events: list[Event] = [Correction(By.PLAYER, self.position.counts)]
        if unfit := sum(not step.fits and isinstance(step.entry, Flip) for step in self.steps[place:]):
            events.append(Note(Topic.FLIPS_NO_LONGER_FIT, unfit))
        return [*events, *filter(None, [self.position.outcome])]

    def _mend(self, mend: inputs.Mend) -> list[Event]:
        """Old doubts are dropped on the way, since the mend says how much is left."""
        revisions = {revision.number: revision for revision in mend.revisions}
        places = [place for number in revisions if (place := self.place_of(number)) is not None]
        if not places or len(places) < len(revisions):
            raise InputError("error-battle-gone")
        before, first = self._version(Deed.MEND if mend.by is By.REFEREE else Deed.ANSWER, ()), min(places)
        while first and (is_a_guess(self.steps[first - 1]) or isinstance(self.steps[first - 1].entry, DOUBTS)):
            first -= 1
        steps, guesses = list[Step](), list[Step]()
        for step in self._rewind(first):
            if is_a_guess(step):
                guesses.append(step)
            elif revision := revisions.get(step.number):
                for guess in revision.before:
                    self._numbered += 1
                    steps.append(replace(step, number=self._numbered, entry=guess, takings=()))
                takings = () if mend.cause is Mishap.NO_FOUL else step.takings
                steps, guesses = [*steps, replace(step, entry=revision.entry, takings=takings)], []
            elif not isinstance(step.entry, DOUBTS):
                steps, guesses = [*steps, *guesses, step], []
        self._replay_in_doubt([*steps, *guesses], mend.doubt)
        self._note_rework(before)
        if self.position.outcome:
            self.clock.stop(mend.t)
        elif before.position.outcome and not self.clock.paused:
            self.clock.run(mend.t)
        self.clock.last_input = mend.t
        correction = Correction(mend.by, self.position.counts, mend.cause, mend.player)
        asking = Unsure(None, Cause.RECOUNT) if self.position.awaiting else None
        return [correction, *filter(None, [asking, self.position.outcome])]

    def _replay_in_doubt(self, steps: list[Step], doubt: int) -> None:
        """The doubt begins before the last step that moves cards, so that an end which hangs on it waits."""
        last = max((place for place, step in enumerate(steps) if not isinstance(step.entry, UNSEEN)), default=0)
        for place, step in enumerate(steps):
            self.position = replace(self.position, doubt=doubt * (place >= last))
            self._replay(step)
        self.position = replace(self.position, doubt=doubt)

    def _replay(self, step: Step) -> None:
        try:
            if not self._is_in_time(step.entry):
                raise IllegalFlip
            self._step(step.entry, step.number)
            self.steps[-1] = replace(self.steps[-1], clock=step.clock, takings=step.takings)
        except IllegalFlip:
            self.steps.append(
                Step(
                    step.number,
                    step.entry,
                    (),
                    self.position,
                    self.highlights,
                    step.clock,
                    len(self._loops),
                    fits=False,
                )
            )


def is_a_guess(step: Step) -> bool:
    """Nobody saw it or said so."""
    return isinstance(step.entry, Recount | inputs.UnreadFlip) and step.entry.by is By.REFEREE


def _is_inferred(step: Step) -> bool:
    return isinstance(step.entry, Recount) and step.entry.by == By.REFEREE
