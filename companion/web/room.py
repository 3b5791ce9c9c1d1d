"""All that the pages share: the lobby or a game, the camera and the voice. It lives on the game's thread."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.errors import CompanionError
from companion.live.awake import kept_awake
from companion.live.loop import Loop
from companion.live.referee import Referee
from companion.rules.cards import Plays
from companion.session import Announcement, Session
from companion.setup.plan import Given, Plan, resumed_plan
from companion.store.files import Warn
from companion.store.journal import DEMO as DEMO_COMMAND
from companion.store.journal import Journal, Log, Unfinished
from companion.vision.sighting import Look
from companion.voice.calls import likely_calls
from companion.voice.lines import Line, Urgency
from companion.web.camera import DEMO, NONE, Camera
from companion.web.captions import Captions
from companion.web.hub import Hub
from companion.web.lobby import Lobby
from companion.web.scoreboard import scoreboard

MOST_WARNINGS = 5


class Room:
    """`attach` adds listeners to each game, and may leave things on the stack to be closed with it."""

    def __init__(
        self,
        folder: Path,
        given: Given,
        sources: dict[str, str],
        attach: Callable[[Session, Loop, ExitStack], None],
        warn: Warn,
    ) -> None:
        self.folder, self._attach, self._tell_terminal = folder, attach, warn
        self.warnings: list[str] = []
        self.hub, self.loop, self.journal = Hub(), Loop(self), Journal(folder)
        self.lobby, self.camera = Lobby(folder, given, self.warn), Camera(self.loop, sources, folder, self.warn)
        self.captions = Captions(folder, self.lobby.plan.style, given.get("mute", False), self.warn)
        self.referee: Referee | None = None
        self.unfinished: Unfinished | None = None
        self.phone_codes: list[dict[str, Any]] = []
        self.phone_has_come = self._is_opening = False
        self._with_the_game, self._games, self._prompt = ExitStack(), 0, ""
        self._offer: dict[str, Any] | None = None
        self._shown: object = None
        self._find_unfinished()

    def warn(self, message: str) -> None:
        """Once. Any thread may call this."""
        if message not in self.warnings:
            self.warnings = [*self.warnings[1 - MOST_WARNINGS :], message]
            self._tell_terminal(message)

    def _find_unfinished(self) -> None:
        self.unfinished = self._offer = None
        with suppress(CompanionError):  # there is none; a journal that can't be used is told of when it is written
            saved = self.journal.last_unfinished("play")
            game = Session.resumed("play", saved, None, self.warn).game
            self.unfinished, seconds = saved, game.clock.played(saved.inputs[-1].t)
            self._offer = {"names": saved.plan.names, "counts": game.position.counts, "seconds": seconds}

    def start(self, plan: Plan, lying: Plays = ()) -> None:
        command = DEMO_COMMAND if self.camera.choice == DEMO else "play"
        self._begin(Session(Log(command, plan), self.journal, self.warn), lying)

    def resume(self, given: Given) -> None:
        saved = self.journal.last_unfinished("play")
        if self.camera.choice == DEMO:
            self.camera.choose(NONE)
        self._begin(
            Session.resumed("play", replace(saved, plan=resumed_plan(saved.plan, given)), self.journal, self.warn)
        )
        self.unfinished = self._offer = None

    def _begin(self, session: Session, lying: Plays = ()) -> None:
        self.camera.look_for(session.plan.deck, session.plan.area)
        self._end_game()
        if is_film := self.camera.is_film:
            self.camera.choose(self.camera.choice)
        self.loop.start_timeline(with_the_source=is_film)
        self.lobby.rest()
        self.referee = Referee(session, () if is_film else lying, lambda *seen: self.camera.teacher.teach(*seen), True)
        self._games += 1
        self._with_the_game.enter_context(kept_awake())
        self._attach(session, self.loop, self._with_the_game)
        self.captions.use(session.plan.style, likely_calls(session.script))
        session.listeners.append(self._hear)
        self._is_opening = True
        session.begin(0.0)

    def _hear(self, announcement: Announcement) -> None:
        self.captions.say(announcement.lines, afresh=self._is_opening)
        self._is_opening = False
        self.publish()

    def _end_game(self) -> None:
        if self.referee:
            self.referee.session.stop_clock(self.referee.t)
        self._with_the_game.close()
        self.referee = None

    def back_to_lobby(self) -> None:
        self._end_game()
        self.captions.say([Line("", spoken="")], afresh=True)
        self._find_unfinished()
        if self.camera.choice == DEMO:
            self.camera.choose(NONE)

    def see(self, look: Look) -> None:
        if self.referee:
            self.referee.see(look)
        else:
            self.lobby.see(look, self.camera)
        self._publish_if_changed()

    def tick(self, t: float) -> None:
        if self.referee:
            self.referee.tick(t)
        self._publish_if_changed()

    def finish(self) -> None:
        if self.referee:
            self.referee.finish()
        if self.loop.lookout and self.loop.lookout.source.problem:
            self.warn(self.loop.lookout.source.problem)

    def _publish_if_changed(self) -> None:
        """For what changes without an announcement."""
        if self.lobby.prompt != self._prompt:
            self._prompt = self.lobby.prompt
            if self._prompt:
                self.captions.say([Line(self._prompt, Urgency.CALL)])
        proposal = self.referee.table.proposal if self.referee else None
        unread = proposal and proposal.unreadable
        news = (self.referee and len(self.referee.session.log.entries), unread and unread.seat)
        shown = (*news, self.referee or self.lobby.view(), self.warnings, self.camera.has_phone, self.phone_has_come)
        if shown != self._shown:
            self._shown = shown
            self.publish()

    def publish(self) -> None:
        referee = self.referee
        self.hub.publish(
            {
                "game": scoreboard(referee) | {"id": self._games, "blind": referee.sight.fault} if referee else None,
                "lobby": self.lobby.view(),
                "unfinished": None
                if referee and referee.session.game.steps and self.camera.choice != DEMO
                else self._offer,
                "camera": self.camera.view(),
                "captions": self.captions.view(),
                "muted": self.captions.muted,
                "warnings": self.warnings,
                "phone": {"is_open": bool(self.phone_codes), "has_come": self.phone_has_come},
            }
        )

    @property
    def has_nothing_to_do(self) -> bool:
        """The film or the game is over, and nobody is looking."""
        lookout = self.loop.lookout
        is_over = self.referee is not None and (self.referee.is_done or (lookout is not None and lookout.ended))
        return is_over and not (self.hub.is_watched or self.phone_codes)

    def close(self, hear_out: bool) -> None:
        self.loop.watch(None)
        self._end_game()
        self.captions.close(hear_out)
        self.camera.teacher.close()
        self.journal.close()
