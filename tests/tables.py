"""A table and its page on the core alone: one thread, no server, and a time that the test gives."""

import json
from contextlib import closing
from functools import cache

from companion.core.camera import Camera
from companion.core.core import Core
from companion.core.lobby import Lobby
from companion.core.warnings import Warnings
from companion.setup.request import GameOptions
from companion.store.journal import Journal
from companion.store.table_folders import table_folder
from companion.vision.network import Network
from companion.vision.sighting import Frame
from companion.web.page import Page
from companion.web.state import page_state

NETWORKS = cache(Network)


class Table:
    """`events` fills as they are announced. `do` and `ask` are the page's, as on a served one."""

    def __init__(self, journal, number=0):
        folder, warn = journal.folder, Warnings(lambda _: None)
        camera, lobby = Camera(folder, warn, NETWORKS), Lobby(table_folder(folder, number), GameOptions(), warn)
        self.core = Core("play", folder, warn, journal=journal, camera=camera, lobby=lobby, table=number)
        self.core.with_each_game.append(lambda keeper, _: keeper.announcer.listeners.append(self._hear))
        self.page, self.events, self.now = Page(self.core), [], 0.0

    def _hear(self, announcement):
        self.events += json.loads(json.dumps(announcement.to_json()))

    @property
    def state(self):
        return json.loads(json.dumps(page_state(self.core.snapshot)))

    def ask(self, path, body=None):
        return json.loads(self.page.answer(path, None if body is None else json.dumps(body).encode()).content)

    def do(self, command, **details):
        return self.ask("command", {"do": command, **details})

    def start(self, camera="none", **options):
        assert self.do("camera", choice=camera) == self.do("start", options={"names": "Ana,Ben"} | options) == {}
        return self

    def show(self, images, rate=15):
        for image in images:
            self.now += 1 / rate
            self.core.frame(Frame(self.now, image))

    def wait(self, seconds):
        for _ in range(round(4 * seconds)):
            self.now += 0.25
            self.core.tick(self.now)


def opener(stack):
    """Gives a way to open tables that `stack` closes. Those of one folder share its journal."""
    journal_in = cache(lambda folder: stack.enter_context(closing(Journal(folder))))

    def open_table(folder, number=0):
        stack.enter_context((table := Table(journal_in(folder), number)).core)
        return table

    return open_table
