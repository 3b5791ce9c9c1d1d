"""The app's one table. The worker calls these methods, each with the page's time in seconds, and sends the news."""

import json
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from app.host import opening, saved_games
from app.host.camera import AppCamera
from app.host.voice import AppVoice
from companion.core import commands
from companion.core.camera_choices import DEMO
from companion.core.core import Core
from companion.core.lobby import Lobby
from companion.core.warnings import Warnings
from companion.errors import CompanionError, InputError
from companion.setup.request import GameOptions, Request
from companion.store import roster
from companion.store.journal import Journal
from companion.store.preferences import KEPT, preferences
from companion.vision.sighting import Frame
from companion.web import queries
from companion.web.page import Page, Reply
from companion.web.state import page_state


def step_away(core: Core) -> None:
    """A call, a locked screen or another app. The camera is not missed, since nobody could mend that."""
    core.keeper.do_without_camera()
    commands.pause(True)(core)
    core.voice.hush()


class AppTable:
    """`query` is that of the page's address. `left` is JSON, as `opening.begin` takes it."""

    def __init__(self, folder: str, now: float, query: str = "", left: str = "{}") -> None:
        home, warn = Path(folder), Warnings(lambda _: None)
        kept = preferences(home, warn)
        try:
            request = Request.of({**kept, **opening.flags_in(query)})
            request.options.new_plan()
        except InputError as error:
            request = Request.of(kept)
            warn(error.message)
        lobby = Lobby(home, request.options, warn)
        self._voice, self._camera = AppVoice(lobby.plan.style, request.mute), AppCamera(home, warn)
        self.core = Core(
            "play", home, warn, journal=Journal(home, warn), voice=self._voice, camera=self._camera, lobby=lobby
        )
        self._page, self._events = Page(self.core), list[dict[str, object]]()
        self._told: object = None
        self._paused_game: int | None = None
        self._film_began = 0.0
        self._own: dict[str, Callable[[bytes], Reply | dict[str, Any]]] = {
            "view": self._view,
            "log": lambda _: queries.log(self.core),
            "demo": self._demo,
            "export": lambda _: Reply(saved_games.exported(self.core.journal), kind="application/vnd.sqlite3"),
            "import/check": self._check_import,
            "import": self._import,
        }
        self.core.with_each_game.append(
            lambda keeper, _: keeper.announcer.listeners.append(lambda told: self._events.extend(told.to_json()))
        )
        self.tick(now)
        opening.begin(self.core, request, json.loads(left))

    def tick(self, now: float) -> None:
        """A film sets the time while it lasts."""
        camera, self._camera.now = self._camera, now
        if not camera.is_film or camera.has_ended:
            self.core.tick(now - self._film_began if camera.is_film else now)

    def warm_up(self, now: float) -> None:
        self._camera.warm_up()

    def blank_frame(self, width: int, height: int) -> int:
        """Gives the id of an array, for the worker to fill before it calls `see`."""
        self.image = np.empty((height, width, 3), np.uint8)
        return id(self.image)

    def see(self, now: float, opening: int, film_time: float) -> None:
        camera = self._camera
        if opening == camera.opening:
            camera.now, self._film_began = now, now - film_time
            self.core.frame(Frame(film_time if camera.is_film else now, self.image))

    def film_ended(self, now: float, opening: int) -> None:
        if opening == self._camera.opening:
            self._camera.has_ended = True
            self.core.source_ended()

    def said(self, now: float, order: int) -> None:
        self._voice.done(order)
        self.tick(now)  # which shows the next caption

    def away(self, now: float) -> None:
        self.tick(now)
        game = self.core.snapshot.game
        if game and not (game.clock.paused or game.position.outcome or self._camera.is_film):
            self.core.do(step_away)
            self._paused_game = game.id

    def back(self, now: float) -> None:
        """A game that the players paused themselves stays paused."""
        self.tick(now)
        paused, self._paused_game = self._paused_game, None
        if (game := self.core.snapshot.game) and game.id == paused:
            self.core.do(commands.pause(False))

    def carry(self, now: float, path: str, body: Any = None) -> tuple[int, str, bytes]:
        """As `answer`, for JavaScript."""
        try:
            reply = self.answer(now, path, None if body is None else body.to_bytes())
        except Exception as error:  # as on a computer, one request fails and the game goes on
            traceback.print_exc()
            reply = self._page.refusal(error)
        return reply.status, reply.kind, reply.content

    def answer(self, now: float, path: str, body: bytes | None = None) -> Reply:
        if path == "command":
            self.tick(now)
        if path not in self._own:
            return self._page.answer(path, body)
        try:
            answer = self._own[path](body or b"")
        except CompanionError as error:
            return self._page.refusal(error)
        return answer if isinstance(answer, Reply) else Reply.of(answer)

    def _view(self, _: bytes) -> dict[str, Any]:
        """The page has the picture already."""
        return queries.cards_in_view(self._camera.latest[1]) if self._camera.latest else {"cards": []}

    def _demo(self, _: bytes) -> dict[str, Any]:
        style = self.core.lobby.plan.style
        self.core.do(commands.start(GameOptions({name: getattr(style, name) for name in KEPT}).demo_plan(), DEMO))
        return {}

    def _check_import(self, content: bytes) -> dict[str, Any]:
        journal, games = self.core.journal, saved_games.checked(content)[1]
        return {"games": games, "here": len(journal.history()), "players": len(journal.read(roster.everyone))}

    def _import(self, content: bytes) -> dict[str, Any]:
        """The page starts again afterwards."""
        if self.core.is_playing:
            raise InputError("app-import-in-a-game")
        saved_games.replace(self.core.journal, content)
        return {}

    def news(self) -> str:
        """JSON of all that has happened since it was last asked. Empty if that is nothing."""
        now, news = self.core.snapshot, dict[str, object]()
        if now is not self._told:
            self._told, game = now, now.game
            is_on = game and game.match_id and not game.is_done and now.camera.choice != DEMO
            playing = {"match": game.match_id, "camera": now.camera.choice} if game and is_on else None
            news["state"] = page_state(now) | {"opening": self._camera.opening, "playing": playing}
        if self._events or self._voice.orders:
            news |= {"events": self._events, "orders": self._voice.orders}
            self._events, self._voice.orders = [], []
        return json.dumps(news) if news else ""
