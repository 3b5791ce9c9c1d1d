"""One tablet's table: a core with its page, and what the teacher needs to know of it."""

import math
import sqlite3
import threading
from collections.abc import Collection
from contextlib import closing

from companion.classroom.lesson import Place
from companion.core import commands
from companion.core.camera import Camera
from companion.core.camera_choices import PHONE
from companion.core.core import Core
from companion.core.lobby import Lobby
from companion.core.warnings import Warnings
from companion.desktop.broadcast import Broadcast
from companion.desktop.speaking import DesktopVoice
from companion.rules import inputs
from companion.setup.request import GameOptions
from companion.sound.speech import Speech
from companion.store import seating
from companion.store.files import Warn
from companion.store.journal import Journal
from companion.store.table_folders import table_folder
from companion.vision.network import Networks
from companion.web.page import Page

COMMAND = "class"
GONE_SECONDS = 7.0  # a tablet reports every two


def unfinished_game(database: sqlite3.Connection, pupils: Collection[int], after_match: int) -> int | None:
    """Of just those pupils, at whichever table, so that it follows them if their tablet gives out."""
    query = (
        "SELECT match, games.id FROM games JOIN matches ON matches.id = match"
        " WHERE match > ? AND NOT finished AND command = ? ORDER BY games.id DESC"
    )
    found = database.execute(query, (after_match, COMMAND)).fetchall()
    return next((int(game) for match, game in found if set(seating.ids_in(database, match)) == set(pupils)), None)


class Table:
    """Its times are the room's. `looking` is held while a picture of its is waiting or being looked at."""

    def __init__(
        self, number: int, place: Place, journal: Journal, networks: Networks, speech: Speech, tell: Warn
    ) -> None:
        folder, warn = journal.folder, Warnings(tell)
        self.number, self.place, self.looking = number, place, threading.Lock()
        self.voice = DesktopVoice(folder, speech.style, True, warn)  # muted, since its lines are played on the tablet
        self.voice.speech = speech
        camera = Camera(folder, warn, networks)
        camera.keeps_pictures = True
        lobby = Lobby(table_folder(folder, number), GameOptions({"language": speech.style.language}), warn)
        self.core = Core(
            COMMAND, folder, warn, journal=journal, voice=self.voice, camera=camera, lobby=lobby, table=number
        )
        self.core.do(commands.choose_camera(place.camera))
        self.page = Page(self.core, open_journal=lambda: closing(Journal(folder, warn)))
        self.broadcast = Broadcast(self.core.snapshot)
        self.core.subscribers.append(self.broadcast.publish)
        self.heard_at = self.picture_at = -math.inf
        self.wants_help, self.moved_at = False, 0.0
        self._position: object = None

    def is_here(self, now: float) -> bool:
        return now - self.heard_at < GONE_SECONDS

    def lacks_pictures(self, now: float) -> bool:
        game = self.core.snapshot.game
        return self.place.camera == PHONE and (now - self.picture_at >= GONE_SECONDS or bool(game and game.blind))

    @property
    def is_over(self) -> bool:
        game = self.core.snapshot.game
        return bool(game and game.is_done)

    @property
    def is_in_mid_game(self) -> bool:
        return self.core.is_playing and not self.is_over and any(g.has_begun for g in self.core.session.match.games)

    def note_movement(self, now: float) -> None:
        game = self.core.snapshot.game
        position = game and (game.at, game.clock.paused, self.core.snapshot.answering)
        if position != self._position:
            self._position, self.moved_at = position, now

    def pause(self, paused: bool) -> None:
        if self.core.is_playing:
            self.core.do(commands.pause(paused))

    def clear(self) -> None:
        """Its pupils get up. A game that they had begun stays unfinished."""
        self.core.do(commands.leave_game())
        self.place.pupils = []

    def ring(self) -> None:
        """Whoever is ahead wins."""
        if self.is_in_mid_game:
            if not self.core.session.game.position.outcome:
                self.core.do(commands.submit(inputs.Stop))
            if not self.core.session.match.is_over:
                self.core.do(commands.submit(inputs.EndMatch))
        self.core.do((lambda core: core.keeper.do_without_camera()) if self.is_over else commands.leave_game())
