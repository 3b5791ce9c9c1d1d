"""The status line and the keys, below the calls as they scroll by."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.patch_stdout import patch_stdout

from companion.cli.output import clock_text, counts_text, flip_text
from companion.errors import InputError
from companion.live.loop import Loop
from companion.live.referee import Referee
from companion.rules.inputs import Dispute
from companion.setup import values

KEYS = "p pause   u undo   r re-flip   e enter cards   c set counts   q quit"
REFRESH_SECONDS = 0.5


def status(referee: Referee) -> str:
    session = referee.session
    position, clock, now = session.shown, session.game.clock, session.game_time(referee.t)
    hidden = session.script.mood.hides_score and not position.outcome
    parts = [
        "" if hidden else "about " * bool(position.doubt) + counts_text(session.plan.names, position.counts),
        f"last flip {flip_text(position.last_flip)}" if position.last_flip else "waiting for the first flip",
        f"{clock_text(math.ceil(clock.left(now)))} left" if clock.limit else f"{clock_text(clock.played(now))} played",
        f"WAR for {position.pot}" if position.at_war else "",
        "GAME OVER" if position.outcome else "PAUSED" if clock.paused else "",
    ]
    return " " + "  |  ".join(filter(None, parts))


class Terminal:
    def __init__(self, loop: Loop, referee: Referee) -> None:
        self._loop, self._referee = loop, referee
        self._question: tuple[str, Callable[[str], None]] | None = None
        self._answer = Buffer(multiline=False, accept_handler=self._accept)
        asking = Condition(lambda: self._question is not None)
        prompt = BeforeInput(lambda: self._question[0] if self._question else "")
        answer_line = Window(BufferControl(self._answer, [prompt]), height=1, always_hide_cursor=~asking)
        rows = [
            Window(
                FormattedTextControl(lambda: status(self._referee)),
                style="reverse",
                wrap_lines=True,
                dont_extend_height=True,
            ),
            Window(
                FormattedTextControl(lambda: " Enter to finish, Esc to cancel" if asking() else f" {KEYS}"), height=1
            ),
            answer_line,
        ]
        self.application: Application[None] = Application(
            Layout(HSplit(rows), answer_line),
            key_bindings=self._keys(asking),
            refresh_interval=REFRESH_SECONDS,
            erase_when_done=True,
        )

    def _keys(self, asking: Condition) -> KeyBindings:
        keys, referee = KeyBindings(), self._referee
        actions: dict[str, Callable[[], None]] = {
            "p": partial(self._loop.post, referee.toggle_pause),
            "u": partial(self._loop.post, referee.undo),
            "r": partial(self._loop.post, partial(referee.submit, Dispute)),
            "e": partial(self._ask, " The unread card (KH), or a whole flip (KH 7S): ", referee.enter_cards),
            "c": partial(self._ask, " The cards in each player's hands (30 22): ", self._set_counts),
            "q": self._loop.leave,
        }
        actions[" "] = actions["p"]
        keys.add("<any>", filter=~asking)(lambda press: actions.get(press.data.lower(), lambda: None)())
        keys.add("escape", eager=True)(lambda _: self._close_question())
        keys.add("c-c")(lambda _: self._loop.leave())
        return keys

    def _set_counts(self, text: str) -> None:
        try:
            self._referee.set_counts(values.counts(text))
        except ValueError as hint:
            raise InputError(f"The counts can't be {text[:40]!r}. {hint}") from None

    def _ask(self, prompt: str, take: Callable[[str], None]) -> None:
        self._question = (prompt, take)

    def _close_question(self) -> None:
        self._question = None
        self._answer.reset()

    def _accept(self, buffer: Buffer) -> bool:
        if self._question and buffer.text.strip():
            self._loop.post(partial(self._try, self._question, buffer.text))
        self._question = None
        return False

    def _try(self, question: tuple[str, Callable[[str], None]], text: str) -> None:
        try:
            question[1](text)
        except InputError as error:
            print(error)
            self._question = question


@contextmanager
def keys_and_status(loop: Loop, referee: Referee) -> Iterator[None]:
    application, started = Terminal(loop, referee).application, threading.Event()

    def run() -> None:
        try:
            application.run(pre_run=started.set, handle_sigint=False)
        except EOFError:  # the terminal was closed
            loop.leave()
        finally:
            started.set()

    thread = threading.Thread(target=run, daemon=True)
    with patch_stdout():
        thread.start()
        started.wait()
        try:
            yield
        finally:
            if application.loop:
                application.loop.call_soon_threadsafe(application.exit)
            thread.join(2)
