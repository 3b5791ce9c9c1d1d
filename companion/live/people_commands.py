"""The runner's commands for answers, the roster and tournaments."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.live.camera_choices import DEMO, NONE
from companion.live.host import free_tie, script_for
from companion.live.runner import Runner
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


def _journal(runner: Runner) -> Journal:
    assert runner.journal, "this runner saves nothing"
    return runner.journal


@dataclass(frozen=True)
class GiveAnswer:
    """`given` is a number as it was keyed, or the seat that is thought to win."""

    seat: int
    given: str | int

    def run(self, runner: Runner) -> None:
        runner.host.lesson.answer(self.seat, self.given)


@dataclass(frozen=True)
class WasFirst:
    """In a race. None is both at once."""

    seat: int | None

    def run(self, runner: Runner) -> None:
        runner.host.lesson.claim(self.seat)


@dataclass(frozen=True)
class ChangePlayer:
    """One that `rewrites_games` can't be made under a game that is still being saved."""

    change: Callable[[Journal], SetUpChange]
    rewrites_games: bool = False

    def run(self, runner: Runner) -> None:
        if self.rewrites_games:
            if runner.is_playing and not runner.keeper.session.match.is_over and runner.camera.choice != DEMO:
                raise Refusal("players-in-a-game")
            runner.leave_game()
            runner.warn.forget()  # one may have the name, and a problem report would save it
            if runner.voice:
                runner.voice.forget_names()
        runner.lobby.amend(change := self.change(_journal(runner)))
        if runner.is_playing:
            session = runner.keeper.session
            change(options := session.plan.options)
            say = values.respellings(options["say"]) if "say" in options else ()
            session.change_settings(replace(session.plan, style=replace(session.plan.style, say=say)))
            runner.keeper.announcer.restyle(session.plan)
            runner.host.refresh()
        else:
            runner.leave_game()  # which looks again for a game to offer


@dataclass(frozen=True)
class ChangeTournament:
    change: Callable[[Journal], object]

    def run(self, runner: Runner) -> None:
        self.change(_journal(runner))
        if runner.is_playing:
            runner.host.follow_changes()


@dataclass(frozen=True)
class CallNextPair:
    title: str

    def run(self, runner: Runner) -> None:
        tournament = _journal(runner).read(tournaments.named, self.title)
        if runner.voice:
            style = runner.keeper.session.plan.style if runner.is_playing else runner.lobby.plan.style
            if not runner.is_playing:
                runner.voice.use(style)
            script = script_for(tournament, style)
            tie = free_tie(tournament, runner.tie_locks)
            runner.voice.say(occasions.what_is_next(script, tournament.name, tournament.draw, tie, Urgency.CALL))


def _as_the_page_is(runner: Runner) -> GameOptions:
    plan = runner.keeper.session.plan if runner.is_playing else runner.lobby.plan
    voice = {name: getattr(plan.style, name) for name in ("language", "sounds")}
    return GameOptions({"deck": runner.camera.deck, "area": runner.camera.area, **voice})


@dataclass(frozen=True)
class PlayTie:
    """A tournament's next, of those whose players are at no other table.

    If that was left unfinished, `resume` goes on with it; None does so only if it can.
    With no `options`, the deck, the area, the language and the sounds are those that the page is using.
    """

    title: str
    options: GameOptions | None
    camera: str | None = None
    resume: bool | None = None

    def _take_a_tie(self, runner: Runner, tournament: Tournament) -> Fixture:
        if not tournament.draw.next_tie:
            raise Refusal("tournament-over", title=tournament.name)
        ready = tournament.ready
        if self.resume:
            ready = [tie for tie in ready if tie.number in tournament.unfinished] or ready
        if tie := next(filter(runner.tie_locks.hold, ready), None):
            return tie
        raise Refusal("tournament-in-play")

    def run(self, runner: Runner) -> None:
        tournament = _journal(runner).read(tournaments.named, self.title)
        tie = self._take_a_tie(runner, tournament)
        pair, options = tuple(tournament.names(tie.pair)), self.options or _as_the_page_is(runner)
        try:
            plan = options.resumed_plan(replace(tournament.plan, names=pair))
        except InputError as error:
            raise InputError(
                f"The rules and players of {tournament.name} were chosen when it was made. Leave those flags out."
            ) from error
        camera = self.camera or (NONE if runner.snapshot.camera.choice == DEMO else None)
        is_unfinished = tie.number in tournament.unfinished
        if is_unfinished and self.resume is not False:
            return runner.resume(tournament.latest_games[tie.number], options, camera)
        if self.resume:
            raise InputError(f"The next tie of {tournament.name} has not begun. Leave out --resume to start it.")
        if is_unfinished:
            runner.warn(f"{' v '.join(pair)} was left unfinished, and starts again. To go on with it, add --resume.")
        plan = replace(saved_table(runner.folder, runner.warn), names=()).fill(plan)  # each tie sits down afresh
        return runner.start(plan, camera, tie=tie)
