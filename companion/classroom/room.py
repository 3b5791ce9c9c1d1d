"""The tables of a class, on one thread and one journal, with one start, pause and bell."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from companion.classroom.lesson import Lesson, Phase, Place, saved_lesson
from companion.classroom.seeing import Seeing
from companion.classroom.table import COMMAND, Table, unfinished_game
from companion.core import commands
from companion.core.camera import Camera
from companion.core.core import Core
from companion.core.lobby import Lobby
from companion.core.people_commands import play_tie
from companion.core.session import report_failure
from companion.core.warnings import Warnings
from companion.desktop.inbox import Inbox
from companion.desktop.speaking import DesktopVoice
from companion.errors import CompanionError
from companion.setup.request import GameOptions
from companion.store import roster, tournaments
from companion.store.journal import Journal
from companion.store.refusal import Refusal
from companion.store.roster import Player
from companion.vision.network import Network
from companion.vision.sighting import Look

MOST_TABLES = 20
TICK_SECONDS, ROUND_SECONDS = 0.25, 1.0
LONGEST_STEP_SECONDS = 2.0  # the computer was asleep for any longer one
SAVE_SECONDS = 5  # of the lesson's time, which is all that a crash can give back
RESULT_SECONDS = 15.0  # for which a tie's result is shown
Answer = TypeVar("Answer")


def _last_match(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT coalesce(max(id), 0) FROM matches").fetchone()[0])


class Room:
    """Belongs to the thread that makes it; others may `send`, and read `tables`. `watchers` are called every second.

    The `desk` is a table where nobody plays, through which the teacher changes the roster and tournaments.
    """

    def __init__(
        self, folder: Path, options: GameOptions, warn: Warnings, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.folder, self.warn, self.clock, self.lesson = folder, warn, clock, saved_lesson(folder, warn)
        self._inbox, self._closing, self._networks = Inbox(), ExitStack(), cache(Network)
        self.journal = self._closing.enter_context(closing(Journal(folder, warn)))
        lobby, camera = Lobby(folder, options, warn), Camera(folder, warn, self._networks)
        self._voice = DesktopVoice(folder, lobby.plan.style, False, warn)
        self._closing.callback(self._voice.close, False)
        self.desk = Core(COMMAND, folder, warn, journal=self.journal, voice=self._voice, camera=camera, lobby=lobby)
        self.tables: dict[int, Table] = {}
        self.watchers: list[Callable[[], object]] = []
        self.seeing = Seeing(clock, lambda table, look: self._inbox.post(partial(self._see, table, look)))
        self._ticked_at = self._gone_round_at = clock()
        self._saved: Lesson | None = None
        for number, place in self.lesson.places.items():
            self._open(number, place)

    @property
    def language(self) -> str:
        return self.desk.lobby.plan.style.language

    def players(self, ids: Sequence[int]) -> list[Player]:
        """As they are now, after any rename, merge or deletion."""
        found = self.journal.read(lambda database: [roster.followed(database, number) for number in ids])
        return [*dict.fromkeys(filter(None, found))]

    def send(self, job: Callable[[], Answer]) -> Future[Answer]:
        """Whatever it raises goes to its sender."""
        answer: Future[Answer] = Future()
        answer.set_running_or_notify_cancel()

        def do() -> None:
            try:
                answer.set_result(job())
            except Exception as error:
                answer.set_exception(error)

        if not self._inbox.post(do):
            answer.set_exception(CompanionError("error-stopped"))
        return answer

    def run(self, until: Callable[[], object] = lambda: False) -> None:
        while not (self.desk.has_quit or until()):
            self._inbox.do_one(TICK_SECONDS)
            self.keep_time()

    def keep_time(self) -> None:
        if self.clock() - self._ticked_at >= TICK_SECONDS:
            self._tick()
        if self.clock() - self._gone_round_at >= ROUND_SECONDS:
            self.go_round()

    @contextmanager
    def _contained(self, warn: Warnings) -> Iterator[None]:
        """One table's trouble stops no other."""
        try:
            yield
        except CompanionError as error:
            warn(error.message)
        except Exception as error:
            report_failure(error, warn)

    def _see(self, table: Table, look: Look) -> None:
        if self.lesson.is_under_way:
            with self._contained(table.core.warn):
                table.core.see(look)

    def _tick(self) -> None:
        now, lesson = self.clock(), self.lesson
        lesson.played += min(now - self._ticked_at, LONGEST_STEP_SECONDS) * (lesson.phase is Phase.PLAYING)
        self._ticked_at = now
        for table in self.tables.values():
            if now - table.picture_at >= TICK_SECONDS and not table.looking.locked():
                with self._contained(table.core.warn):
                    table.core.tick(now)
        if lesson.is_under_way and lesson.minutes and lesson.played >= 60 * lesson.minutes:
            self.ring()

    def go_round(self) -> None:
        """Gives a game to each table that should have one, saves the lesson, and tells the watchers."""
        now = self._gone_round_at = self.clock()
        for table in self.tables.values():
            with self._contained(table.core.warn):
                self._see_to(table, now)
        with self._contained(self.warn):
            self.desk.tick(now)
            if self.lesson.tournament and self.lesson.phase is Phase.PLAYING:
                self._share_out_ties(now)
        with self._contained(self.warn):
            self._save()
        for watcher in self.watchers:
            with self._contained(self.warn):
                watcher()

    def _save(self) -> None:
        kept = replace(self.lesson, played=self.lesson.played // SAVE_SECONDS * SAVE_SECONDS)
        if kept != self._saved:
            self._saved = deepcopy(kept)
            kept.save(self.folder)

    def _see_to(self, table: Table, now: float) -> None:
        core, lesson = table.core, self.lesson
        table.place.camera = core.camera.choice
        table.note_movement(now)
        if core.lobby.plan.style.language != self.language:
            core.do(commands.restyle(language=self.language))
        if lesson.is_under_way and table.place.pupils and not core.is_playing:
            pupils, table.place.pupils = self.players(table.place.pupils), []
            core.tick(now)
            if game := self.journal.read(unfinished_game, [pupil.id for pupil in pupils], lesson.after_match):
                core.do(commands.resume(game, GameOptions({"language": self.language})))
            elif len(pupils) > 1 and not lesson.tournament:
                core.do(commands.start(lesson.plan_for(pupils, self.language)))
        if core.is_playing:
            table.place.pupils = [pupil for pupil in core.session.log.players if pupil > 0]
            if lesson.phase is Phase.PAUSED and not core.session.game.clock.paused:
                table.pause(True)

    def _share_out_ties(self, now: float) -> None:
        for table in self.tables.values():
            core = table.core
            is_free = not core.is_playing or not (core.lineup.fixture or table.is_in_mid_game or table.is_over)
            if table.is_here(now) and (is_free or (table.is_over and now - table.moved_at >= RESULT_SECONDS)):
                try:
                    self.give_a_tie(table)
                except Refusal:  # every pair that is left must wait for another's result
                    return

    def give_a_tie(self, table: Table) -> None:
        title = self.journal.read(tournaments.with_id, self.lesson.tournament).name
        table.core.do(play_tie(title, GameOptions({"language": self.language})))
        table.place.pupils = [*table.core.session.log.players]

    def _open(self, number: int, place: Place) -> Table:
        table = Table(number, place, self.journal, self._networks, self._voice.speech, self.warn)
        self.tables = dict(sorted((self.tables | {number: table}).items()))  # a new one, since other threads read it
        return table

    def join(self) -> Table:
        if len(self.tables) >= MOST_TABLES:
            self.warn((full := Refusal("class-full", count=MOST_TABLES)).message)
            raise full
        table = self._open(number := next(n for n in count(1) if n not in self.tables), Place())
        self.lesson.places[number], table.heard_at = table.place, self.clock()
        self.go_round()
        return table

    def remove(self, table: Table) -> None:
        table.clear()
        self.tables = {number: other for number, other in self.tables.items() if other is not table}
        del self.lesson.places[table.number]

    def start(self) -> None:
        lesson = self.lesson
        if lesson.is_under_way:
            return
        lesson.after_match, lesson.played, lesson.phase = self.journal.read(_last_match), 0.0, Phase.PLAYING
        for table in self.tables.values():
            table.core.do(commands.leave_game())

    def pause(self, paused: bool) -> None:
        if self.lesson.is_under_way:
            self.lesson.phase = Phase.PAUSED if paused else Phase.PLAYING
            for table in self.tables.values():
                with self._contained(table.core.warn):
                    table.pause(paused)

    def ring(self) -> None:
        if self.lesson.is_under_way:
            self.lesson.phase = Phase.OVER
            for table in self.tables.values():
                with self._contained(table.core.warn):
                    table.ring()

    def __enter__(self) -> "Room":
        return self

    def __exit__(self, *failure: Any) -> None:
        self._inbox.close()
        self.seeing.close()
        with self._closing:
            for table in self.tables.values():
                self._closing.push(table.core)
            with suppress(CompanionError):
                self.lesson.save(self.folder)
