"""One table. It takes a command, a frame or a tick, and gives what it announced and how things then stand."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from companion.core.announcer import Announcement, Announcer
from companion.core.answering import Answering
from companion.core.camera_choices import DEMO, NONE
from companion.core.journal_watch import JournalWatch
from companion.core.lineup import Lineup, with_respellings
from companion.core.offers import offers
from companion.core.scorekeeper import Scorekeeper
from companion.core.session import Session, tell_each
from companion.core.sitting import Sitting
from companion.core.snapshot import CameraState, GameState, Offer, Snapshot
from companion.core.taps import Taps
from companion.core.voice import Voice
from companion.core.warnings import Warnings
from companion.errors import CompanionError, InputError, Message
from companion.rules.cards import Plays
from companion.setup.plan import Plan
from companion.setup.request import GameOptions
from companion.setup.style import Style
from companion.store import journal as journals
from companion.store import seating
from companion.store.journal import Journal, Log
from companion.store.refusal import Refusal
from companion.store.table_folders import table_folder
from companion.store.tie_locks import TieLocks
from companion.store.tournaments import Fixture
from companion.voice.lines import Line, Urgency
from companion.voice.theme import load_theme

# These bring in NumPy and OpenCV, which typed games do without.
if TYPE_CHECKING:
    from companion.core.camera import Camera
    from companion.core.lobby import Lobby
    from companion.vision.sighting import Frame, Look

SAVE_AGAIN_SECONDS = 5.0
Part = TypeVar("Part")
Given = ParamSpec("Given")
Command = Callable[["Core"], None]  # raises CompanionError if it can't be done


def command(function: Callable[Concatenate["Core", Given], None]) -> Callable[Given, Command]:
    """Takes all but the core now, so that the command can be made on one thread and done on another."""
    return lambda *given, **named: lambda core: function(core, *given, **named)


class StaleCommand(InputError):
    def __init__(self) -> None:
        super().__init__("error-moved-on")


@dataclass(frozen=True)
class Result:
    announcements: tuple[Announcement, ...]
    snapshot: Snapshot

    @property
    def events(self) -> list[dict[str, object]]:
        """As `--json` prints them."""
        return [record for announcement in self.announcements for record in announcement.to_json()]


@dataclass(frozen=True)
class _InPlay:
    """`id` is random, so that no page mistakes one game for another after a restart."""

    id: int
    keeper: Scorekeeper
    answering: Answering
    taps: Taps
    lineup: Lineup


def _needed(part: Part | None) -> Part:
    if part is None:
        raise InputError("error-not-at-this-table")
    return part


class Core:
    """Belongs to one thread; any other may read `snapshot`. `command` is the name that its games are saved under.

    With no `journal` nothing is saved, with no `camera` its games are typed and have no clock, and with no `lobby` it
    has no set-up screens. Tables that share a journal each have their own number, `table`.

    Each of `with_each_game` is called as a game begins, to add listeners, and may leave things on the stack to be
    closed with that game. `subscribers` get every new snapshot.
    """

    def __init__(
        self,
        command: str,
        folder: Path,
        warn: Warnings,
        *,
        journal: Journal | None = None,
        voice: Voice | None = None,
        camera: "Camera | None" = None,
        lobby: "Lobby | None" = None,
        table: int = 0,
    ) -> None:
        self.folder, self.own_folder, self.table = folder, table_folder(folder, table), table
        self.warn, self.voice, self.tie_locks = warn, voice or Voice(), TieLocks(folder)
        self._command, self._journal, self._camera, self._lobby = command, journal, camera, lobby
        self.with_each_game: list[Callable[[Scorekeeper, ExitStack], object]] = []
        self.subscribers: list[Callable[[Snapshot], object]] = []
        self.snapshot, self.has_quit = Snapshot(), False
        self._game: _InPlay | None = None
        self._with_the_game, self._unsaved = ExitStack(), list[Session]()
        self._offers: tuple[Offer, ...] = ()
        self._watch = JournalWatch(journal) if journal else None
        self._now = self._game_began = self._last_save = 0.0
        self._announced, self._prompt, self._published = list[Announcement](), "", object()
        self._find_unfinished()
        with self._turn():
            self._publish()

    @property
    def journal(self) -> Journal:
        return _needed(self._journal)

    @property
    def camera(self) -> "Camera":
        return _needed(self._camera)

    @property
    def lobby(self) -> "Lobby":
        return _needed(self._lobby)

    @property
    def is_playing(self) -> bool:
        return self._game is not None

    @property
    def _in_play(self) -> _InPlay:
        if not self._game:
            raise InputError("error-no-game")
        return self._game

    @property
    def keeper(self) -> Scorekeeper:
        return self._in_play.keeper

    @property
    def session(self) -> Session:
        return self.keeper.session

    @property
    def announcer(self) -> Announcer:
        return self.keeper.announcer

    @property
    def lineup(self) -> Lineup:
        return self._in_play.lineup

    @property
    def answering(self) -> Answering:
        return self._in_play.answering

    @property
    def taps(self) -> Taps:
        return self._in_play.taps

    def do(self, command: Command, at: str | None = None) -> Result:
        """`at` is the `at` or the `id` of the game that the command was made for. If that has passed, it is refused."""
        game = self.snapshot.game
        if at is not None and not (game and at in (game.at, str(game.id))):
            raise StaleCommand
        with self._turn():
            try:
                command(self)
                self._follow_journal()
                if self._game and not self._camera:
                    self.keeper.tick(0.0)
            finally:
                self._publish()
        return self._result()

    def frame(self, frame: "Frame") -> Result:
        """Its time is the host's, as for `tick`."""
        return self.see(self.camera.look(frame))

    def see(self, look: "Look") -> Result:
        """For a host that calls `camera.look` itself. What was filmed before the game began is dropped."""
        with self._turn(look.t):
            if look.t >= self._game_began:
                look = replace(look, t=look.t - self._game_began)
                if self._game:
                    self.keeper.see(look)
                if self._lobby:
                    self._lobby.see(look, self.camera.teach)
            self._publish_if_changed()
        return self._result()

    def tick(self, now: float) -> Result:
        """Due a few times a second while no frames come. `now` is in seconds, from whenever the host likes."""
        with self._turn(now):
            if self._game:
                self.keeper.tick(now - self._game_began)
            self._publish_if_changed()
        return self._result()

    def source_ended(self) -> Result:
        with self._turn():
            if self._game:
                self.keeper.finish()
            self._publish()
        return self._result()

    @contextmanager
    def _turn(self, now: float | None = None) -> Iterator[None]:
        self._announced, self._now = [], self._now if now is None else now
        with self._watch.own_turn() if self._watch else nullcontext():
            self._follow_journal()
            if abs(self._now - self._last_save) >= SAVE_AGAIN_SECONDS:  # a film's time begins again
                self._last_save = self._now
                self._catch_up()
            yield

    def _result(self) -> Result:
        return Result(tuple(self._announced), self.snapshot)

    def _catch_up(self) -> None:
        self._unsaved = [session for session in self._unsaved if not session.catch_up()]
        if self._game:
            self.session.catch_up()

    def _follow_journal(self) -> None:
        """Another table, or another copy of the program, may have changed a player or a tournament."""
        if not self._watch:
            return
        if self._lobby:
            for change in self._watch.changes_to(self._lobby.plan.names):
                self._lobby.amend(change)
        keeper = self._game and self.keeper
        if not (keeper and keeper.announcer.secret) and self._watch.has_news():  # or the rivalry would give it away
            if self._offers or not keeper:
                self._find_unfinished()
            if keeper:
                keeper.session.follow_roster()
                self.lineup.follow_changes()
            self._published = None

    def start(self, plan: Plan, camera: str | None = None, lying: Plays = (), tie: Fixture | None = None) -> None:
        """`camera` is one to open for this game. `lying` are cards in view that are no flip."""
        is_demo = self._camera and (camera or self._camera.choice) == DEMO
        if tie and plan.style.play_for:
            raise InputError("error-not-in-a-tournament")
        load_theme(plan.style.theme)  # which may refuse, so before the last game is left
        log = Log(
            journals.DEMO if is_demo else self._command,
            with_respellings(plan, self._journal),
            tie=tie,
            table=self.table,
        )
        if self._journal and not is_demo:
            with suppress(CompanionError):
                log.players = self._journal.read(seating.known_ids, plan.names)
        session = Session(log, self._journal, self.warn)
        self._begin(session, camera, lying)
        self._find_unfinished()

    def resume(self, game: int | None, options: GameOptions, camera: str | None = None) -> None:
        """`game` is an id in the history. With none it is the last unfinished one, or in a game the one on offer."""
        if self._game:
            self.session.stop_clock(self.keeper.when)  # it may be the very game, so it is saved first
            game = self._offers[0].game if game is None and self._offers else game
        self._catch_up()
        saved = self.journal.last_unfinished(self._command, game, self.table)
        if not self.tie_locks.hold(saved.tie):
            raise Refusal("tournament-in-play")
        session = Session.resumed(self._command, saved, self._journal, self.warn)
        session.log.table = self.table
        plan = options.resumed_plan(session.plan)
        try:
            load_theme(plan.style.theme)
        except InputError as error:
            self.warn(Message.of("error-without-theme", error=error))
            plan = replace(plan, style=replace(plan.style, theme=Style.theme))
        session.change_settings(plan)
        self._begin(session, camera or (NONE if self._camera and self._camera.choice == DEMO else None))
        self._offers = ()

    def _begin(self, session: Session, choice: str | None, lying: Plays = ()) -> None:
        sitting = self._sitting_for(session.plan)
        if camera := self._camera:
            camera.look_for(session.plan.deck, session.plan.area)
            self._end_game()
            camera.open(choice or camera.choice)
        is_replay = bool(camera and self._journal and camera.shows_a_recording)
        try:
            self._end_game()
            if is_replay:
                if session.log.id or session.log.tie:
                    raise Refusal("replay-cannot-count")
                session.do_not_save()
            keeper = self._new_keeper(session, lying, sitting)
            with ExitStack() as stack:
                for attach in self.with_each_game:
                    attach(keeper, stack)
                self._with_the_game = stack.pop_all()
            keeper.announcer.listeners.append(self._hear)
            answering, lineup = Answering(keeper), Lineup(keeper, None if is_replay else self._journal, self.tie_locks)
            self._game = _InPlay(secrets.randbits(48), keeper, answering, Taps(keeper), lineup)
            session.renamings.append(self._say_new_names)
            session.successions.append(self._follow_on)
            if self._lobby:
                self._lobby.rest()
            if camera and not camera.is_in_real_time:
                self.voice.mute(True)  # it could never keep up
            self.voice.begin(session.plan.style, keeper.announcer.script)
            if is_replay:
                keeper.announcer.say(keeper.when, [keeper.announcer.script.line("replay-not-counted")])
            lineup.open()
            keeper.begin()
        finally:
            if camera:
                self._game_began = camera.start_game(self._now)

    def _sitting_for(self, plan: Plan) -> Sitting | None:
        """One that is under way goes on when its next game is begun with a tap."""
        sitting = self.keeper.sitting if self._game else None
        is_theirs = sitting and (plan.names, plan.style.play_for) == (self.session.plan.names, sitting.seconds)
        return sitting if sitting and is_theirs and not sitting.result else None

    def _new_keeper(self, session: Session, lying: Plays, sitting: Sitting | None) -> Scorekeeper:
        if not (camera := self._camera):
            return Scorekeeper(session, timed=False)
        from companion.core.organiser import Organiser

        lying, follows_on = () if camera.is_film else lying, bool(self._lobby) and camera.choice != DEMO
        return Organiser(session, lying, camera.teach, camera.keeps_pictures, follows_on, sitting)

    def _follow_on(self, finished: Session) -> None:
        """The cards have begun another match, which pages show as a new game."""
        self._unsaved.append(finished)
        self._catch_up()
        self._game = replace(self._in_play, id=secrets.randbits(48))
        self.lineup.begin_again()

    def _say_new_names(self, plan: Plan) -> None:
        if self._game and plan is self.session.plan:
            self.voice.forget_names()
            self.voice.begin(plan.style, self.announcer.script)

    def _hear(self, announcement: Announcement) -> None:
        self._announced.append(announcement)
        self.voice.say(announcement.lines)

    def _end_game(self) -> None:
        keeper, self._game = self._game and self.keeper, None
        if keeper:
            keeper.session.stop_clock(keeper.when)
            self._unsaved.append(keeper.session)
        self._catch_up()
        self._with_the_game.close()

    def leave_game(self) -> None:
        self._end_game()
        self.voice.hush()
        self._find_unfinished()
        if self._camera and self._camera.choice == DEMO:
            self._camera.choose(NONE)

    def _find_unfinished(self) -> None:
        self._offers = ()
        if self._lobby and self._journal:
            with suppress(CompanionError):  # a journal that can't be used is told of when it is written
                self._offers = self._journal.read(offers, self.table, self.session.log.id if self._game else None)

    def _news(self) -> object:
        """Differs whenever a snapshot would, but for the clock. It is cheap enough for every look."""
        keeper = self._game and self.keeper
        game = keeper and (
            len(keeper.session.log.entries),
            keeper.question,
            keeper.unread_seat,
            keeper.blind,
            keeper.awaits_a_deal,
            keeper.counting,
        )
        outside = (self._lobby and self._lobby.state(), self._camera and self._camera.state(), self.warn.recent)
        voice = (self.voice.captions(), self._lobby and self.voice.natural_voice)
        return game, keeper and keeper.is_done, voice, outside

    def _publish_if_changed(self) -> None:
        if self._lobby and self._lobby.prompt != self._prompt:
            self._prompt = self._lobby.prompt
            if self._prompt:
                self.voice.say([Line(self._prompt, Urgency.CALL)])
        if self._announced or self._news() != self._published:
            self._publish()

    def _publish(self) -> None:
        game = self._game
        self.tie_locks.hold(game.lineup.fixture if game and not self.session.match.is_over else None)
        self._published = self._news()
        self.snapshot = Snapshot(
            game=GameState.of(game.keeper, game.id) if game else None,
            lineup=game.lineup.state() if game else None,
            answering=game.answering.state() if game else None,
            tapped=game.taps.so_far if game else (),
            lobby=self._lobby.state() if self._lobby else None,
            offer=next(iter(self._offers), None),
            further_offers=self._offers[1:],
            camera=self._camera.state() if self._camera else CameraState(),
            captions=self.voice.captions(),
            muted=self.voice.muted,
            natural_voice=self.voice.natural_voice,
            warnings=self.warn.recent,
            has_quit=self.has_quit,
        )
        tell_each(self.subscribers, self.snapshot, self.warn)

    def __enter__(self) -> "Core":
        return self

    def __exit__(self, *failure: object) -> None:
        """An unsaved game is a failure. The journal, the voice and the camera are for the host to close."""
        try:
            self._end_game()
        finally:
            self.tie_locks.hold(None)
        if self._unsaved:
            if not any(failure):
                raise CompanionError("error-not-saved")
            self.warn(Message.of("error-not-saved"))
