"""The commands for answers, the roster and tournaments."""

from collections.abc import Callable
from dataclasses import replace

from companion.core.camera_choices import DEMO, NONE
from companion.core.core import Core, command
from companion.core.lineup import free_tie, script_for
from companion.errors import InputError, Message
from companion.setup import values
from companion.setup.request import GameOptions
from companion.store import tournaments
from companion.store.journal import Journal
from companion.store.people import SetUpChange
from companion.store.refusal import Refusal
from companion.store.saved_table import saved_table
from companion.store.tournaments import Fixture, Tournament
from companion.voice import occasions
from companion.voice.lines import Urgency


@command
def give_answer(core: Core, seat: int, given: str | int) -> None:
    """`given` is a number as it was keyed, or the seat that is thought to win."""
    core.answering.answer(seat, given)


@command
def was_first(core: Core, seat: int | None) -> None:
    """In a race. None is both at once."""
    core.answering.claim(seat)


@command
def change_player(core: Core, change: Callable[[Journal], SetUpChange], rewrites_games: bool = False) -> None:
    """One that `rewrites_games` can't be made under a game that is still being saved."""
    if rewrites_games:
        if core.is_playing and not core.session.match.is_over and core.camera.choice != DEMO:
            raise Refusal("players-in-a-game")
        core.leave_game()
        core.warn.forget()  # one may have the name, and a problem report would save it
        core.voice.forget_names()
    core.lobby.amend(of_set_up := change(core.journal))
    if core.is_playing:
        session = core.session
        of_set_up(options := session.plan.options)
        say = values.respellings(options["say"]) if "say" in options else ()
        session.change_settings(replace(session.plan, style=replace(session.plan.style, say=say)))
        core.announcer.restyle(session.plan)
        core.lineup.refresh()
    else:
        core.leave_game()  # which looks again for a game to offer


@command
def change_tournament(core: Core, change: Callable[[Journal], object]) -> None:
    change(core.journal)
    if core.is_playing:
        core.lineup.follow_changes()


@command
def call_next_pair(core: Core, title: str) -> None:
    tournament = core.journal.read(tournaments.named, title)
    style = core.session.plan.style if core.is_playing else core.lobby.plan.style
    if not core.is_playing:
        core.voice.use(style)
    script = script_for(tournament, style)
    tie = free_tie(tournament, core.tie_locks)
    core.voice.say(occasions.what_is_next(script, tournament.name, tournament.draw, tie, Urgency.CALL))


def _as_the_page_is(core: Core) -> GameOptions:
    plan = core.session.plan if core.is_playing else core.lobby.plan
    voice = {name: getattr(plan.style, name) for name in ("language", "sounds")}
    return GameOptions({"deck": core.camera.deck, "area": core.camera.area, **voice})


def _take_a_tie(core: Core, tournament: Tournament, resume: bool | None) -> Fixture:
    if not tournament.draw.next_tie:
        raise Refusal("tournament-over", title=tournament.name)
    ready = tournament.ready
    if resume:
        ready = [tie for tie in ready if tie.number in tournament.unfinished] or ready
    if tie := next(filter(core.tie_locks.hold, ready), None):
        return tie
    raise Refusal("tournament-in-play")


@command
def play_tie(
    core: Core, title: str, options: GameOptions | None, camera: str | None = None, resume: bool | None = None
) -> None:
    """A tournament's next, of those whose players are at no other table.

    If that was left unfinished, `resume` goes on with it; None does so only if it can.
    With no `options`, the deck, the area, the language and the sounds are those that the page is using.
    """
    tournament = core.journal.read(tournaments.named, title)
    tie = _take_a_tie(core, tournament, resume)
    pair, options = tuple(tournament.names(tie.pair)), options or _as_the_page_is(core)
    try:
        plan = options.resumed_plan(replace(tournament.plan, names=pair))
    except InputError as error:
        raise InputError("error-tie-rules-fixed", name=tournament.name) from error
    camera = camera or (NONE if core.snapshot.camera.choice == DEMO else None)
    is_unfinished = tie.number in tournament.unfinished
    if is_unfinished and resume is not False:
        return core.resume(tournament.latest_games[tie.number], options, camera)
    if resume:
        raise InputError("error-tie-not-begun", name=tournament.name)
    if is_unfinished:
        core.warn(Message.of("error-tie-starts-again", one=pair[0], other=pair[1]))
    plan = replace(saved_table(core.own_folder, core.warn), names=()).fill(plan)  # each tie sits down afresh
    return core.start(plan, camera, tie=tie)
