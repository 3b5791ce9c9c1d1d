"""Keeps the histories in step with a game's log, whatever is undone, fixed or resumed."""

from collections import deque
from collections.abc import Iterator

from companion.histories import chances
from companion.histories.beam import Beam, Sighting
from companion.histories.history import Standing
from companion.histories.ways import as_seen
from companion.rules import inputs
from companion.rules.events import Reshuffle
from companion.rules.game import Game, Step, is_a_guess
from companion.rules.moves import Move
from companion.rules.reasons import By

LAST_STEPS = 6  # those that may still get a taking


def _standing_before(game: Game, place: int) -> Standing:
    move = Move(game.rules, game.steps[place].position if place < len(game.steps) else game.position)
    move.no_answer()
    return Standing.of(move.position)


def sightings_in(game: Game, first: int = 0) -> Iterator[tuple[int, Sighting]]:
    """Each with the place of its step. The referee's own guesses are no sightings."""
    for place in range(first, len(game.steps)):
        step = game.steps[place]
        match step.entry:
            case inputs.Flip() if step.fits or step.entry.owners:
                yield place, as_seen(step.entry)
            case inputs.Unseen() | inputs.Claim() | inputs.LateFlip() | inputs.Held(by=By.REFEREE):
                yield place, step.entry
            case inputs.Held() | inputs.Recount(by=By.PLAYER) | inputs.Reopen() | inputs.Emptied():
                yield place, _standing_before(game, place + 1)
            case inputs.UnreadFlip() if step.entry.doubt:  # it is no guess of the histories' own
                yield place, _standing_before(game, place + 1)
        if not game.rules.keeps_won_cards_apart:
            yield from ((place, event) for event in step.events if isinstance(event, Reshuffle))
        yield from ((place, taken) for taken in step.takings)


def guesses_before(game: Game, place: int) -> list[Step]:
    guesses: list[Step] = []
    for step in reversed(game.steps[max(place - chances.MOST_GUESSES, 0) : place]):
        if is_a_guess(step) or (isinstance(step.entry, inputs.UnreadFlip) and not step.entry.doubt):
            guesses.insert(0, step)
        elif not isinstance(step.entry, inputs.Doubt | inputs.NoAnswer):
            break
    return guesses


class Account:
    """`sightings` are those that `beam` has taken in. The last of them may not be in the game's log yet."""

    def __init__(self, game: Game) -> None:
        self.game, self.sightings = game, list[Sighting]()
        self._beams = deque([Beam.joining(game.rules, _standing_before(game, 0), 0)], chances.UNDOABLE_SIGHTINGS)
        self._checked: tuple[int, Step, int] | None = None  # a step's place, the step, and the sightings before it
        self._followed: tuple[Step | None, Beam | None] = None, None  # a last flip changes with any step before it
        self.follow()

    @property
    def beam(self) -> Beam:
        return self._beams[-1]

    def suppose(self, number: int, sighting: Sighting) -> None:
        """That one was different, until the log is next followed."""
        later = [sighting, *self.sightings[number + 1 :]]
        if not self._go_back_to(number):
            later = [*self.sightings[self._start_afresh([*sightings_in(self.game)]) : number], *later]
            del self.sightings[self.beam.number :]
        for each in later:
            self.see(each)
        self._checked = None

    def _go_back_to(self, number: int) -> bool:
        while len(self._beams) > 1 and self.beam.number > number:
            self._beams.pop()
        del self.sightings[self.beam.number :]
        return self.beam.number == number

    def see(self, sighting: Sighting) -> None:
        self._beams.append(self.beam.after(sighting))
        self.sightings.append(sighting)

    def follow(self) -> None:
        """Goes back to the last sighting that the log still has, and on from there."""
        steps, (first, step, agreed) = self.game.steps, self._checked or (0, None, 0)
        if steps and self._followed[0] is steps[-1] and self._followed[1] is self.beam:
            return
        if not (first < len(steps) and steps[first] is step):
            first = agreed = 0
        found, skipped = [*sightings_in(self.game, first)], agreed
        for (_, theirs), ours in zip(found, self.sightings[agreed:], strict=False):
            if theirs != ours:
                break
            agreed += 1
        if not self._go_back_to(agreed) or skipped + len(found) - agreed > chances.REPLAYED_SIGHTINGS:
            found, skipped = [*sightings_in(self.game)], 0
            agreed = self._start_afresh(found)
            del self.sightings[agreed:]
        for _, sighting in found[agreed - skipped :]:
            self.see(sighting)
        self._followed = steps[-1] if steps and isinstance(steps[-1].entry, inputs.Flip) else None, self.beam
        if (place := len(steps) - LAST_STEPS) >= first:
            self._checked = place, steps[place], skipped + sum(earlier < place for earlier, _ in found)

    def _start_afresh(self, found: list[tuple[int, Sighting]]) -> int:
        """From a flip that is some passes back, since all before it has been borne out or is past mending."""
        numbers = range(len(found) - chances.REPLAYED_SIGHTINGS, 0, -1)
        number = next((number for number in numbers if isinstance(found[number][1], inputs.Flip)), 0)
        place = found[number][0] if number else 0
        guesses = guesses_before(self.game, place)
        place = self.game.steps.index(guesses[0], place - chances.MOST_GUESSES) if guesses else place
        self._beams.clear()
        self._beams.append(Beam.joining(self.game.rules, _standing_before(self.game, place), number))
        self.sightings = [sighting for _, sighting in found]
        return number
