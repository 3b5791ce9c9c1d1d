"""The one owner of a game, its camera, its voice and its journal. Commands go in, and snapshots come out."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from companion.errors import CompanionError, InputError, OutputLost
from companion.live.announcer import Announcement
from companion.live.awake import kept_awake
from companion.live.camera_choices import DEMO, NONE, CameraChoices
from companion.live.host import Host, with_respellings
from companion.live.inbox import Inbox
from companion.live.journal_watch import JournalWatch
from companion.live.offers import offers
from companion.live.scorekeeper import Scorekeeper
from companion.live.snapshot import CameraState, GameState, NaturalVoice, Offer, Snapshot
from companion.live.warnings import Warnings
from companion.rules.cards import Plays
from companion.session import Session, tell_each
from companion.setup.plan import Plan
from companion.setup.request import GameOptions
from companion.setup.style import Style
from companion.store import journal as journals
from companion.store import seating
from companion.store.journal import Journal, Log
from companion.store.refusal import Refusal
from companion.store.tie_locks import TieLocks
from companion.store.tournaments import Fixture
from companion.voice.lines import Line, Urgency
from companion.voice.theme import load_theme

# These bring in NumPy and OpenCV, which typed games do without.
if TYPE_CHECKING:
    from companion.live.camera import Camera
    from companion.live.lobby import Lobby
    from companion.live.speaking import Voice
    from companion.vision.sighting import Look

TICK_SECONDS = 0.25
SAVE_AGAIN_SECONDS = 5.0
NOT_SAVED = "A game could not be saved, so it is missing from the history, or cut short there."


class Command(Protocol):
    def run(self, runner: "Runner") -> None:
        """On the runner's thread. Raises CompanionError if it can't be done."""


class StaleCommand(InputError):
    def __init__(self) -> None:
        super().__init__("The game moved on just before that, so I left it. Check the table, and try again.")


class Runner:
    """Other threads may only `send` and read `snapshot`. `command` is the name that its games are saved under.

    With no `cameras` its games are typed, and have no clock. Each of `with_each_game` is called as a game begins, to
    add listeners, and may leave things on the stack to be closed with that game. `subscribers` get every snapshot.
    """

    def __init__(
        self,
        command: str,
        folder: Path,
        warn: Warnings,
        *,
        saves: bool = True,
        cameras: CameraChoices | None = None,
        voice: "Voice | None" = None,
        lobby: "Lobby | None" = None,
    ) -> None:
        self.folder, self.warn, self.voice, self._lobby, self._command = folder, warn, voice, lobby, command
        self.journal = Journal(folder, warn) if saves else None
        self.with_each_game: list[Callable[[Scorekeeper, ExitStack], object]] = []
        self.subscribers: list[Callable[[Snapshot], object]] = []
        self.snapshot, self.has_quit = Snapshot(), False
        self._inbox, self._with_the_game = Inbox(), ExitStack()
        self._keeper: Scorekeeper | None = None
        self._host: Host | None = None
        self._camera: Camera | None = None
        self._offers: tuple[Offer, ...] = ()
        self.tie_locks, self._unsaved, self._last_save = TieLocks(folder), list[Session](), 0.0
        self._watch = JournalWatch(self.journal) if self.journal else None
        self._game_id, self._announcements, self._last_tick = 0, 0, time.monotonic()
        self._prompt, self._published = "", object()
        if cameras:
            from companion.live import camera

            self._camera = camera.Camera(cameras, self._inbox, self, folder, warn)
        self._find_unfinished()
        self._follow_journal()
        self._publish()

    @property
    def is_playing(self) -> bool:
        return self._keeper is not None

    @property
    def keeper(self) -> Scorekeeper:
        if not self._keeper:
            raise InputError("No game is being played. Start one first.")
        return self._keeper

    @property
    def host(self) -> Host:
        assert self.keeper and self._host
        return self._host

    @property
    def camera(self) -> "Camera":
        assert self._camera, "this runner plays typed games"
        return self._camera

    @property
    def lobby(self) -> "Lobby":
        assert self._lobby, "this runner has no set-up screens"
        return self._lobby

    def do(self, command: Command, at: str | None = None) -> None:
        """`at` is the `at` or the `id` of the game that the command was made for. If that has passed, it is refused."""
        game = self.snapshot.game
        if at is not None and not (game and at in (game.at, str(game.id))):
            raise StaleCommand
        try:
            self._follow_journal()
            command.run(self)
            self._follow_journal()
            if self._keeper and not self._camera:
                self._keeper.tick(0.0)
        finally:
            self._publish()

    def send(self, command: Command, at: str | None = None) -> Future[None]:
        """`do`, from any other thread. Whatever a command raises goes to its sender, and the game goes on."""
        answer: Future[None] = Future()
        answer.set_running_or_notify_cancel()

        def job() -> None:
            try:
                self.do(command, at)
            except Exception as error:
                answer.set_exception(error)
                if isinstance(error, OutputLost):
                    raise
            else:
                answer.set_result(None)

        if not self._inbox.post(job):
            answer.set_exception(CompanionError("War Companion has stopped. Start it again on the computer."))
        return answer

    def run(self, until: Callable[[], object]) -> None:
        """A film sets the time while it lasts, so its calls never depend on the wall clock."""
        while not (self.has_quit or until()):
            self._inbox.do_one(TICK_SECONDS)
            self.camera.tick()
            is_film = self.camera.is_film and not self.camera.has_ended
            if not is_film and time.monotonic() - self._last_tick >= TICK_SECONDS and not until():
                self._last_tick = time.monotonic()
                self._look_after_the_journal()
                if self._keeper:
                    self._keeper.tick(self._last_tick - self.camera.origin)
                self._publish_if_changed()

    def see(self, look: "Look") -> None:
        self._last_tick = time.monotonic()
        self._look_after_the_journal()
        if self._keeper:
            self._keeper.see(look)
        if self._lobby:
            self._lobby.see(look, self.camera.teach)
        self._publish_if_changed()

    def _look_after_the_journal(self) -> None:
        self._follow_journal()
        if self._last_tick - self._last_save >= SAVE_AGAIN_SECONDS:
            self._last_save = self._last_tick
            self._catch_up()

    def _catch_up(self) -> None:
        self._unsaved = [session for session in self._unsaved if not session.catch_up()]
        if self._keeper:
            self._keeper.session.catch_up()

    def _follow_journal(self) -> None:
        """Another copy of the program may have changed a player or a tournament."""
        if not self._watch:
            return
        if self._lobby:
            for change in self._watch.changes_to(self._lobby.plan.names):
                self._lobby.amend(change)
        keeper = self._keeper
        if not (keeper and keeper.announcer.secret) and self._watch.has_news():  # or the rivalry would give it away
            if self._offers or not keeper:
                self._find_unfinished()
            if keeper:
                keeper.session.follow_roster()
                self.host.follow_changes()
            self._published = None

    def source_ended(self) -> None:
        if self._keeper:
            self._keeper.finish()
        self._publish()

    def start(self, plan: Plan, camera: str | None = None, lying: Plays = (), tie: Fixture | None = None) -> None:
        """`camera` is one to open for this game. `lying` are cards in view that are no flip."""
        is_demo = self._camera and (camera or self._camera.choice) == DEMO
        load_theme(plan.style.theme)  # which may refuse, so before the last game is left
        log = Log(journals.DEMO if is_demo else self._command, with_respellings(plan, self.journal), tie=tie)
        if self.journal and not is_demo:
            with suppress(CompanionError):
                log.players = self.journal.read(seating.known_ids, plan.names)
        session = Session(log, self.journal, self.warn)
        self._begin(session, camera, lying)
        self._find_unfinished()

    def resume(self, game: int | None, options: GameOptions, camera: str | None = None) -> None:
        """`game` is an id in the history. With none it is the last unfinished one, or in a game the one on offer."""
        assert self.journal
        if self._keeper:
            self._keeper.session.stop_clock(self._keeper.when)  # it may be the very game, so it is saved first
            game = self._offers[0].game if game is None and self._offers else game
        self._catch_up()
        saved = self.journal.last_unfinished(self._command, game)
        if not self.tie_locks.hold(saved.tie):
            raise Refusal("tournament-in-play")
        session = Session.resumed(self._command, saved, self.journal, self.warn)
        plan = options.resumed_plan(session.plan)
        try:
            load_theme(plan.style.theme)
        except InputError as error:
            self.warn(f"{error} The game goes on without its theme.")
            plan = replace(plan, style=replace(plan.style, theme=Style.theme))
        session.change_settings(plan)
        self._begin(session, camera or (NONE if self._camera and self._camera.choice == DEMO else None))
        self._offers = ()

    def _begin(self, session: Session, choice: str | None, lying: Plays = ()) -> None:
        if camera := self._camera:
            camera.look_for(session.plan.deck, session.plan.area)
            self._end_game()
            camera.open(choice or camera.choice)
        is_replay = bool(camera and self.journal and camera.shows_a_recording)
        try:
            self._end_game()
            if is_replay:
                if session.log.id or session.log.tie:
                    raise Refusal("replay-cannot-count")
                session.do_not_save()
            keeper = self._new_keeper(session, lying)
            with ExitStack() as stack:
                if camera and (camera.is_live or self._lobby):
                    stack.enter_context(kept_awake())
                for attach in self.with_each_game:
                    attach(keeper, stack)
                self._with_the_game = stack.pop_all()
            self._keeper, self._game_id = keeper, secrets.randbits(48)  # so that no page mistakes it after a restart
            keeper.announcer.listeners.append(self._hear)
            self._host = Host(keeper, None if is_replay else self.journal, self.tie_locks)
            session.renamings.append(self._say_new_names)
            if self._lobby:
                self._lobby.rest()
            if self.voice:
                if camera and not camera.is_in_real_time:
                    self.voice.mute(True)  # it could never keep up
                self.voice.begin(session.plan.style, keeper.announcer.script)
            if is_replay:
                keeper.announcer.say(keeper.when, [keeper.announcer.script.line("replay-not-counted")])
            self._host.open()
            keeper.begin()
        finally:
            if camera:
                camera.start_timeline()

    def _new_keeper(self, session: Session, lying: Plays) -> Scorekeeper:
        if not (camera := self._camera):
            return Scorekeeper(session, timed=False)
        from companion.live.referee import Referee

        return Referee(session, () if camera.is_film else lying, camera.teach, camera.keeps_pictures)

    def _say_new_names(self, plan: Plan) -> None:
        if self.voice and self._keeper and plan is self._keeper.session.plan:
            self.voice.forget_names()
            self.voice.begin(plan.style, self._keeper.announcer.script)

    def _hear(self, announcement: Announcement) -> None:
        self._announcements += 1
        if self.voice:
            self.voice.say(announcement.lines)

    def _end_game(self) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            keeper.session.stop_clock(keeper.when)
            self._unsaved.append(keeper.session)
        self._catch_up()
        self._with_the_game.close()

    def leave_game(self) -> None:
        self._end_game()
        if self.voice:
            self.voice.hush()
        self._find_unfinished()
        if self._camera and self._camera.choice == DEMO:
            self._camera.choose(NONE)

    def _find_unfinished(self) -> None:
        self._offers = ()
        if self._lobby and self.journal:
            with suppress(CompanionError):  # a journal that can't be used is told of when it is written
                self._offers = self.journal.read(offers, self._keeper.session.log.id if self._keeper else None)

    def quit(self) -> None:
        self.has_quit = True

    def _news(self) -> object:
        """Differs whenever a snapshot would, but for the clock. It is cheap enough for every look."""
        keeper = self._keeper
        game = keeper and (len(keeper.session.log.entries), keeper.question, keeper.unread_seat, keeper.blind)
        outside = (self._lobby and self._lobby.state(), self._camera and self._camera.state(), self.warn.recent)
        voice = self.voice and (self.voice.captions(), self._lobby and self.voice.natural_voice)
        return game, keeper and keeper.is_done, self._announcements, voice, outside

    def _publish_if_changed(self) -> None:
        if self._lobby and self._lobby.prompt != self._prompt:
            self._prompt = self._lobby.prompt
            if self._prompt and self.voice:
                self.voice.say([Line(self._prompt, Urgency.CALL)])
        if self._news() != self._published:
            self._publish()

    def _publish(self) -> None:
        is_under_way = self._keeper and not self._keeper.session.match.is_over
        self.tie_locks.hold(self.host.fixture if is_under_way else None)
        self._published = self._news()
        self.snapshot = Snapshot(
            game=GameState.of(self._keeper, self._game_id) if self._keeper else None,
            table=self.host.state() if self._keeper else None,
            lobby=self._lobby.state() if self._lobby else None,
            offer=next(iter(self._offers), None),
            further_offers=self._offers[1:],
            camera=self._camera.state() if self._camera else CameraState(),
            captions=self.voice.captions() if self.voice else (),
            muted=self.voice.muted if self.voice else True,
            natural_voice=self.voice.natural_voice if self.voice else NaturalVoice(),
            warnings=self.warn.recent,
            has_quit=self.has_quit,
        )
        tell_each(self.subscribers, self.snapshot, self.warn)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *failure: object) -> None:
        """The last lines are heard out, unless something failed or the player quit. An unsaved game is a failure."""
        self._inbox.close()
        with ExitStack() as stack:
            stack.callback(self.tie_locks.hold, None)
            if self.journal:
                stack.callback(self.journal.close)
            if self._camera:
                stack.callback(self._camera.close)
            if self.voice:
                stack.callback(self.voice.close, not (any(failure) or self.has_quit))
            stack.callback(self._end_game)
            if self._camera:
                self._camera.stop()
        if self._unsaved:
            if not any(failure):
                raise CompanionError(NOT_SAVED)
            self.warn(NOT_SAVED)
