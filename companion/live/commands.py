"""All that a player can ask of the runner. Each runs on its thread, and raises CompanionError if it can't be done."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.errors import InputError
from companion.live.camera_choices import NONE
from companion.live.runner import Runner, StaleCommand
from companion.rules import inputs
from companion.rules.cards import Card, Counts, Plays
from companion.rules.events import Event
from companion.setup.plan import Plan, rematch
from companion.setup.request import GameOptions
from companion.setup.style import Style
from companion.store.preferences import preferences
from companion.voice.lines import Line, Urgency


@dataclass(frozen=True)
class Start:
    plan: Plan
    camera: str | None = None

    def run(self, runner: Runner) -> None:
        runner.start(self.plan, self.camera)


@dataclass(frozen=True)
class FinishSetUp:
    """Starts a game, and remembers its choices for the next."""

    plan: Plan

    def run(self, runner: Runner) -> None:
        lobby, camera = runner.lobby, runner.camera
        plan, lying = lobby.with_saved_seats(self.plan), lobby.cards_lying
        camera.look_for(plan.deck, plan.area)  # which may refuse, so before anything is remembered
        lobby.remember(plan, camera.choice)
        runner.start(plan, lying=lying)


@dataclass(frozen=True)
class Rematch:
    def run(self, runner: Runner) -> None:
        runner.start(rematch(runner.keeper.session.plan))


@dataclass(frozen=True)
class Resume:
    game: int | None = None
    options: GameOptions = field(default_factory=GameOptions)
    camera: str | None = None

    def run(self, runner: Runner) -> None:
        runner.resume(self.game, self.options, self.camera)


@dataclass(frozen=True)
class GoOn:
    """Resumes a game from the page. A language that was chosen there outranks the game's own."""

    game: int | None

    def run(self, runner: Runner) -> None:
        chosen = {name: getattr(runner.lobby.plan.style, name) for name in preferences(runner.folder, runner.warn)}
        runner.resume(self.game, GameOptions(chosen))


@dataclass(frozen=True)
class LeaveGame:
    def run(self, runner: Runner) -> None:
        runner.leave_game()


@dataclass(frozen=True)
class Quit:
    def run(self, runner: Runner) -> None:
        runner.quit()


@dataclass(frozen=True)
class EnterFlip:
    """The plays of those who are due to flip, in seat order."""

    plays: Sequence[Sequence[Card]]

    def run(self, runner: Runner) -> None:
        runner.keeper.enter_flip(self.plays)


@dataclass(frozen=True)
class TapCard:
    """One card of the flip that is due."""

    seat: int
    card: Card

    def run(self, runner: Runner) -> None:
        runner.host.taps.add(self.seat, self.card)


@dataclass(frozen=True)
class ClearTaps:
    def run(self, runner: Runner) -> None:
        runner.host.taps.clear()


@dataclass(frozen=True)
class TypeCards:
    """The one card that could not be read, or a whole flip."""

    text: str

    def run(self, runner: Runner) -> None:
        runner.keeper.enter_cards(self.text)


@dataclass(frozen=True)
class NameCard:
    card: Card

    def run(self, runner: Runner) -> None:
        if not runner.keeper.name_unread_card(self.card):
            raise InputError("That card has gone. Enter the whole battle instead.")


@dataclass(frozen=True)
class FixFlip:
    """`game` counts the match's games. `was` has the cards as the player saw them, which another may have fixed."""

    game: int
    step: int
    plays: Plays
    was: Plays = ()

    def run(self, runner: Runner) -> None:
        match = runner.keeper.session.match
        if self.game != len(match.games):
            raise InputError("That flip is from a game that is finished. Only the latest game can be corrected.")
        old = next((step.entry for step in reversed(match.game.steps) if step.number == self.step), None)
        if self.was and isinstance(old, inputs.Flip) and old.plays != self.was:
            raise StaleCommand
        runner.keeper.amend(self.step, self.plays)


@dataclass(frozen=True)
class SetCounts:
    counts: Counts

    def run(self, runner: Runner) -> None:
        runner.keeper.set_counts(self.counts)


@dataclass(frozen=True)
class Answer:
    """To the open question: the seat that took the pot, or None if nothing was played."""

    taker: int | None

    def run(self, runner: Runner) -> None:
        runner.keeper.answer(self.taker)


@dataclass(frozen=True)
class Undo:
    """The last thing done, be it a flip, a fix, a recount or an ending."""

    def run(self, runner: Runner) -> None:
        runner.keeper.undo()


@dataclass(frozen=True)
class Redo:
    def run(self, runner: Runner) -> None:
        runner.keeper.redo()


@dataclass(frozen=True)
class Submit:
    """An input that needs nothing but its time."""

    kind: type[inputs.Undo | inputs.TimeUp | inputs.Dispute | inputs.Stop | inputs.EndMatch]

    def run(self, runner: Runner) -> None:
        runner.keeper.submit(self.kind)


@dataclass(frozen=True)
class Pause:
    paused: bool

    def run(self, runner: Runner) -> None:
        if runner.keeper.session.game.clock.paused != self.paused:
            runner.keeper.toggle_pause()


@dataclass(frozen=True)
class Reveal:
    def run(self, runner: Runner) -> None:
        runner.keeper.announcer.reveal(runner.keeper.when)


@dataclass(frozen=True)
class Announce:
    events: Sequence[Event]

    def run(self, runner: Runner) -> None:
        runner.keeper.session.announce(self.events, runner.keeper.when)


@dataclass(frozen=True)
class Mute:
    muted: bool

    def run(self, runner: Runner) -> None:
        if runner.voice:
            runner.voice.mute(self.muted)


@dataclass(frozen=True)
class TryVoice:
    """In a game, the voice stays the game's."""

    text: str
    style: Style

    def run(self, runner: Runner) -> None:
        if runner.voice:
            if not runner.is_playing:
                runner.voice.use(self.style)
            runner.voice.say([Line(self.text, Urgency.CALL)])


@dataclass(frozen=True)
class ChooseCamera:
    choice: str

    def run(self, runner: Runner) -> None:
        runner.camera.choose(self.choice)
        if runner.is_playing and self.choice == NONE:
            runner.keeper.do_without_camera()


@dataclass(frozen=True)
class LookFor:
    """With no `deck`, it stays as it is."""

    deck: str | None
    area: tuple[float, ...]

    def run(self, runner: Runner) -> None:
        runner.camera.look_for(runner.camera.deck if self.deck is None else self.deck, self.area)


@dataclass(frozen=True)
class CheckPicture:
    """With names, it also finds their seats."""

    names: tuple[str, ...]

    def run(self, runner: Runner) -> None:
        if not runner.is_playing:
            if runner.camera.is_film:
                runner.camera.choose(runner.camera.choice)
            runner.lobby.check_picture(self.names, in_turn=not runner.camera.is_film)


@dataclass(frozen=True)
class LearnDeck:
    """A game under way is paused, so that the cards shown are not called, and goes on with that deck."""

    name: str

    def run(self, runner: Runner) -> None:
        runner.camera.look_for(self.name, runner.camera.area, create=True)
        if runner.is_playing:
            Pause(True).run(runner)
            runner.keeper.use_deck(self.name)
            runner.lobby.remember(replace(runner.lobby.plan, deck=self.name), runner.camera.choice)
        runner.lobby.begin_quiz()


@dataclass(frozen=True)
class UseDeck:
    """For the game under way, and the next."""

    name: str

    def run(self, runner: Runner) -> None:
        keeper = runner.keeper
        runner.camera.look_for(self.name, runner.camera.area)
        keeper.use_deck(self.name)
        keeper.announcer.restyle(keeper.session.plan)
        runner.lobby.remember(replace(runner.lobby.plan, deck=self.name), runner.camera.choice)


@dataclass(frozen=True)
class SkipCard:
    def run(self, runner: Runner) -> None:
        runner.lobby.skip_card()


@dataclass(frozen=True)
class StopChecking:
    def run(self, runner: Runner) -> None:
        runner.lobby.rest()
