"""Notices when the referee can't see the table, and stops the clock until it can."""

from companion.core.session import Session
from companion.rules.events import Note
from companion.rules.inputs import Lull, Unpause
from companion.rules.reasons import Topic
from companion.vision.blindness import BLACK_LEVEL
from companion.vision.sighting import Look

BLIND_SECONDS = 4.0  # longer than a hiccup in the Wi-Fi, or a child in front of the lens
FROZEN_SECONDS = 20.0  # a compressed stream of a still table may repeat itself for a while
NEWS = {"gone": Topic.CAMERA_GONE, "black": Topic.PICTURE_BLACK, "frozen": Topic.PICTURE_FROZEN, "": Topic.PICTURE_BACK}


class Outages:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.fault, self._clock_ran = "", False
        self._last_look: float | None = None
        self._last_light = 0.0

    def see(self, look: Look) -> None:
        self.tick(look.t)  # the computer may have slept since the last look
        self._last_look = look.t
        if look.brightness >= BLACK_LEVEL:
            self._last_light = look.t
        if look.t - self._last_light >= BLIND_SECONDS:
            self._become("black", self._last_light, look.t)
        elif look.frozen >= FROZEN_SECONDS and (self._session.game.clock.running or self.fault):
            self._become("frozen", look.t, look.t)
        else:
            self._become("", look.t, look.t)

    def tick(self, t: float) -> None:
        if self._last_look is not None and t - self._last_look >= BLIND_SECONDS:
            self._become("gone", self._last_look, t)

    def do_without(self) -> None:
        """The players chose to go on with no camera."""
        self._last_look, self.fault = None, ""

    def _become(self, fault: str, since: float, t: float) -> None:
        if fault == self.fault:
            return
        session, clock = self._session, self._session.game.clock
        if not self.fault:
            self._clock_ran = clock.running
            if clock.running:
                session.enter(Lull(max(session.game_time(since), session.log.entries[-1][0].t)))
        elif not fault and self._clock_ran and not clock.paused:
            session.enter(Unpause(session.game_time(t)))
        self.fault = fault
        if not session.match.is_over:
            session.announce([Note(NEWS[fault])], t)
