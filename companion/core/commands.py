"""All that a player can ask of the core. Each raises CompanionError if it can't be done."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.core.camera_choices import NONE
from companion.core.core import Core, StaleCommand
from companion.errors import InputError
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

    def run(self, core: Core) -> None:
        core.start(self.plan, self.camera)


@dataclass(frozen=True)
class FinishSetUp:
    """Starts a game, and remembers its choices for the next."""

    plan: Plan

    def run(self, core: Core) -> None:
        lobby, camera = core.lobby, core.camera
        plan, lying = lobby.with_saved_seats(self.plan), lobby.cards_lying
        camera.look_for(plan.deck, plan.area)  # which may refuse, so before anything is remembered
        lobby.remember(plan, camera.choice)
        core.start(plan, lying=lying)


@dataclass(frozen=True)
class Rematch:
    def run(self, core: Core) -> None:
        core.start(rematch(core.session.plan))


@dataclass(frozen=True)
class Resume:
    game: int | None = None
    options: GameOptions = field(default_factory=GameOptions)
    camera: str | None = None

    def run(self, core: Core) -> None:
        core.resume(self.game, self.options, self.camera)


@dataclass(frozen=True)
class GoOn:
    """Resumes a game from the page. A language that was chosen there outranks the game's own."""

    game: int | None

    def run(self, core: Core) -> None:
        chosen = {name: getattr(core.lobby.plan.style, name) for name in preferences(core.own_folder, core.warn)}
        core.resume(self.game, GameOptions(chosen))


@dataclass(frozen=True)
class LeaveGame:
    def run(self, core: Core) -> None:
        core.leave_game()


@dataclass(frozen=True)
class Quit:
    def run(self, core: Core) -> None:
        core.quit()


@dataclass(frozen=True)
class EnterFlip:
    """The plays of those who are due to flip, in seat order."""

    plays: Sequence[Sequence[Card]]

    def run(self, core: Core) -> None:
        core.keeper.enter_flip(self.plays)


@dataclass(frozen=True)
class TapCard:
    """One card of the flip that is due."""

    seat: int
    card: Card

    def run(self, core: Core) -> None:
        core.taps.add(self.seat, self.card)


@dataclass(frozen=True)
class ClearTaps:
    def run(self, core: Core) -> None:
        core.taps.clear()


@dataclass(frozen=True)
class TypeCards:
    """The one card that could not be read, or a whole flip."""

    text: str

    def run(self, core: Core) -> None:
        core.keeper.enter_cards(self.text)


@dataclass(frozen=True)
class NameCard:
    card: Card

    def run(self, core: Core) -> None:
        if not core.keeper.name_unread_card(self.card):
            raise InputError("error-card-gone")


@dataclass(frozen=True)
class FixFlip:
    """`game` counts the match's games. `was` has the cards as the player saw them, which another may have fixed."""

    game: int
    step: int
    plays: Plays
    was: Plays = ()

    def run(self, core: Core) -> None:
        match = core.session.match
        if self.game != len(match.games):
            raise InputError("error-old-game")
        old = next((step.entry for step in reversed(match.game.steps) if step.number == self.step), None)
        if self.was and isinstance(old, inputs.Flip) and old.plays != self.was:
            raise StaleCommand
        core.keeper.amend(self.step, self.plays)


@dataclass(frozen=True)
class SetCounts:
    counts: Counts

    def run(self, core: Core) -> None:
        core.keeper.set_counts(self.counts)


@dataclass(frozen=True)
class Answer:
    """To the open question: the seat that took the pot, or None if nothing was played."""

    taker: int | None

    def run(self, core: Core) -> None:
        core.keeper.answer(self.taker)


@dataclass(frozen=True)
class Undo:
    """The last thing done, be it a flip, a fix, a recount or an ending. For `final`, see the input."""

    final: bool = False

    def run(self, core: Core) -> None:
        core.keeper.undo(self.final)


@dataclass(frozen=True)
class Redo:
    def run(self, core: Core) -> None:
        core.keeper.redo()


@dataclass(frozen=True)
class Submit:
    """An input that needs nothing but its time."""

    kind: type[inputs.TimeUp | inputs.Dispute | inputs.Stop | inputs.EndMatch]

    def run(self, core: Core) -> None:
        core.keeper.submit(self.kind)


@dataclass(frozen=True)
class Pause:
    paused: bool

    def run(self, core: Core) -> None:
        if core.session.game.clock.paused != self.paused:
            core.keeper.toggle_pause()


@dataclass(frozen=True)
class Reveal:
    def run(self, core: Core) -> None:
        core.announcer.reveal(core.keeper.when)


@dataclass(frozen=True)
class Announce:
    events: Sequence[Event]

    def run(self, core: Core) -> None:
        core.session.announce(self.events, core.keeper.when)


@dataclass(frozen=True)
class Mute:
    muted: bool

    def run(self, core: Core) -> None:
        core.voice.mute(self.muted)


@dataclass(frozen=True)
class TryVoice:
    """In a game, the voice stays the game's."""

    text: str
    style: Style

    def run(self, core: Core) -> None:
        if not core.is_playing:
            core.voice.use(self.style)
        core.voice.say([Line(self.text, Urgency.CALL)])


@dataclass(frozen=True)
class ChooseCamera:
    choice: str

    def run(self, core: Core) -> None:
        core.camera.choose(self.choice)
        if core.is_playing and self.choice == NONE:
            core.keeper.do_without_camera()


@dataclass(frozen=True)
class LookFor:
    """With no `deck`, it stays as it is."""

    deck: str | None
    area: tuple[float, ...]

    def run(self, core: Core) -> None:
        core.camera.look_for(core.camera.deck if self.deck is None else self.deck, self.area)


@dataclass(frozen=True)
class CheckPicture:
    """With names, it also finds their seats."""

    names: tuple[str, ...]

    def run(self, core: Core) -> None:
        if not core.is_playing:
            if core.camera.is_film:
                core.camera.choose(core.camera.choice)
            core.lobby.check_picture(self.names, in_turn=not core.camera.is_film)


@dataclass(frozen=True)
class LearnDeck:
    """A game under way is paused, so that the cards shown are not called, and goes on with that deck."""

    name: str

    def run(self, core: Core) -> None:
        core.camera.look_for(self.name, core.camera.area, create=True)
        if core.is_playing:
            Pause(True).run(core)
            core.keeper.use_deck(self.name)
            core.lobby.remember(replace(core.lobby.plan, deck=self.name), core.camera.choice)
        core.lobby.begin_quiz()


@dataclass(frozen=True)
class UseDeck:
    """For the game under way, and the next."""

    name: str

    def run(self, core: Core) -> None:
        keeper = core.keeper
        core.camera.look_for(self.name, core.camera.area)
        keeper.use_deck(self.name)
        keeper.announcer.restyle(keeper.session.plan)
        core.lobby.remember(replace(core.lobby.plan, deck=self.name), core.camera.choice)


@dataclass(frozen=True)
class SkipCard:
    def run(self, core: Core) -> None:
        core.lobby.skip_card()


@dataclass(frozen=True)
class StopChecking:
    def run(self, core: Core) -> None:
        core.lobby.rest()
