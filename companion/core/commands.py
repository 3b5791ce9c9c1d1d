"""What a player can ask of a table. Each raises CompanionError if it can't be done."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from companion.core.camera_choices import NONE
from companion.core.core import Core, StaleCommand, command
from companion.errors import InputError
from companion.rules import inputs
from companion.rules.cards import Card, Counts, Plays
from companion.rules.events import Event
from companion.setup import plan as plans
from companion.setup.plan import Plan
from companion.setup.request import GameOptions
from companion.setup.style import Style
from companion.store.preferences import preferences
from companion.voice.lines import Line, Urgency


@command
def start(core: Core, plan: Plan, camera: str | None = None) -> None:
    core.start(plan, camera)


@command
def finish_set_up(core: Core, plan: Plan) -> None:
    """Starts a game, and remembers its choices for the next."""
    lobby, camera = core.lobby, core.camera
    plan, lying = lobby.with_saved_seats(plan), lobby.cards_lying
    camera.look_for(plan.deck, plan.area)  # which may refuse, so before anything is remembered
    lobby.remember(plan, camera.choice)
    core.start(plan, lying=lying)


@command
def rematch(core: Core) -> None:
    core.start(plans.rematch(core.session.plan))


@command
def resume(core: Core, game: int | None = None, options: GameOptions | None = None, camera: str | None = None) -> None:
    core.resume(game, options or GameOptions(), camera)


@command
def go_on(core: Core, game: int | None) -> None:
    """Resumes a game from the page. A language that was chosen there outranks the game's own."""
    chosen = {name: getattr(core.lobby.plan.style, name) for name in preferences(core.own_folder, core.warn)}
    core.resume(game, GameOptions(chosen))


@command
def leave_game(core: Core) -> None:
    core.leave_game()


@command
def quit(core: Core) -> None:
    core.has_quit = True


@command
def enter_flip(core: Core, plays: Sequence[Sequence[Card]]) -> None:
    """The plays of those who are due to flip, in seat order."""
    core.keeper.enter_flip(plays)


@command
def tap_card(core: Core, seat: int, card: Card) -> None:
    """One card of the flip that is due."""
    core.taps.add(seat, card)


@command
def clear_taps(core: Core) -> None:
    core.taps.clear()


@command
def type_cards(core: Core, text: str) -> None:
    """The one card that could not be read, or a whole flip."""
    core.keeper.enter_cards(text)


@command
def name_card(core: Core, card: Card) -> None:
    if not core.keeper.name_unread_card(card):
        raise InputError("error-card-gone")


@command
def fix_flip(core: Core, game: int, step: int, plays: Plays, was: Plays = ()) -> None:
    """`game` counts the match's games. `was` has the cards as the player saw them, which another may have fixed."""
    match = core.session.match
    if game != len(match.games):
        raise InputError("error-old-game")
    old = next((each.entry for each in reversed(match.game.steps) if each.number == step), None)
    if was and isinstance(old, inputs.Flip) and old.plays != was:
        raise StaleCommand
    core.keeper.amend(step, plays)


@command
def set_counts(core: Core, counts: Counts) -> None:
    core.keeper.set_counts(counts)


@command
def answer(core: Core, taker: int | None) -> None:
    """To the open question: the seat that took the pot, or None if nothing was played."""
    core.keeper.answer(taker)


@command
def undo(core: Core, final: bool = False) -> None:
    """The last thing done, be it a flip, a fix, a recount or an ending. For `final`, see the input."""
    core.keeper.undo(final)


@command
def wave_off(core: Core) -> None:
    """The last foul that was named."""
    core.keeper.wave_off()


@command
def redo(core: Core) -> None:
    core.keeper.redo()


@command
def submit(core: Core, kind: type[inputs.TimeUp | inputs.Dispute | inputs.Stop | inputs.EndMatch]) -> None:
    """An input that needs nothing but its time."""
    core.keeper.submit(kind)


@command
def pause(core: Core, paused: bool) -> None:
    if core.session.game.clock.paused != paused:
        core.keeper.toggle_pause()


@command
def reveal(core: Core) -> None:
    core.announcer.reveal(core.keeper.when)


@command
def announce(core: Core, events: Sequence[Event]) -> None:
    core.session.announce(events, core.keeper.when)


@command
def mute(core: Core, muted: bool) -> None:
    core.voice.mute(muted)


@command
def try_voice(core: Core, text: str, style: Style) -> None:
    """In a game, the voice stays the game's."""
    if not core.is_playing:
        core.voice.use(style)
    core.voice.say([Line(text, Urgency.CALL)])


@command
def choose_camera(core: Core, choice: str) -> None:
    core.camera.choose(choice)
    if core.is_playing and choice == NONE:
        core.keeper.do_without_camera()


@command
def look_for(core: Core, deck: str | None, area: tuple[float, ...]) -> None:
    """With no `deck`, it stays as it is."""
    core.camera.look_for(core.camera.deck if deck is None else deck, area)


@command
def check_picture(core: Core, names: tuple[str, ...]) -> None:
    """With names, it also finds their seats."""
    if not core.is_playing:
        if core.camera.is_film:
            core.camera.choose(core.camera.choice)
        core.lobby.check_picture(names, in_turn=not core.camera.is_film)


@command
def learn_deck(core: Core, name: str) -> None:
    """A game under way is paused, so that the cards shown are not called, and goes on with that deck."""
    core.camera.look_for(name, core.camera.area, create=True)
    if core.is_playing:
        pause(True)(core)
        core.keeper.use_deck(name)
        core.lobby.remember(replace(core.lobby.plan, deck=name), core.camera.choice)
    core.lobby.begin_quiz()


@command
def use_deck(core: Core, name: str) -> None:
    """For the game under way, and the next."""
    keeper = core.keeper
    core.camera.look_for(name, core.camera.area)
    keeper.use_deck(name)
    keeper.announcer.restyle(keeper.session.plan)
    core.lobby.remember(replace(core.lobby.plan, deck=name), core.camera.choice)


@command
def skip_card(core: Core) -> None:
    core.lobby.skip_card()


@command
def stop_checking(core: Core) -> None:
    core.lobby.rest()


@command
def repeat(core: Core) -> None:
    core.announcer.repeat(core.keeper.when)


@command
def say_score(core: Core) -> None:
    core.announcer.say_score(core.keeper.when)


@command
def play_off(core: Core) -> None:
    session = core.session
    if not (plan := plans.play_off(session.plan, session.game.position.outcome)):
        raise InputError("error-no-draw")
    core.start(plan)


@command
def install_voice(core: Core) -> None:
    core.voice.fetch()


@command
def restyle(core: Core, /, **chosen: Any) -> None:
    """Takes the `language`, the `sounds` or both, for the set-up screens and for a game under way."""
    core.lobby.restyle(chosen)
    if core.is_playing:
        session, announcer = core.session, core.announcer
        if (style := replace(session.plan.style, **chosen)) == session.plan.style:
            return
        announcer.restyle(plan := replace(session.plan, style=style))  # which may refuse
        session.change_settings(plan)
        core.voice.begin(style, announcer.script)
    else:
        core.voice.use(core.lobby.plan.style)
