"""The status line and the keys, below the calls as they scroll by."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.patch_stdout import patch_stdout

from companion.cli.output import clock_text, counts_text, flip_text
from companion.core import commands
from companion.core.core import Command
from companion.core.people_commands import was_first
from companion.core.snapshot import GameState, Snapshot
from companion.desktop.desktop import Desktop
from companion.errors import CompanionError, InputError
from companion.rules.cards import Counts
from companion.rules.inputs import Dispute
from companion.setup import values
from companion.voice.names import shown_names

KEYS = "p pause   u undo   y redo   r re-flip   e enter cards   c set counts   a again   s score   q quit"
REFRESH_SECONDS = 0.5
ANSWER_SECONDS = 5.0


def status(snapshot: Snapshot, age: float) -> str:
    if not (game := snapshot.game):
        return ""
    position, clock = game.position, game.clock.after(age)
    parts = [
        ""
        if game.hides_score
        else "about " * bool(position.doubt) + counts_text(shown_names(game.plan), position.counts),
        f"last flip {flip_text(position.last_flip)}" if position.last_flip else "waiting for the first flip",
        f"{clock_text(clock.played)} played" if clock.left is None else f"{clock_text(math.ceil(clock.left))} left",
        f"WAR for {position.pot}" if position.at_war else "",
        "GAME OVER" if position.outcome else "PAUSED" if clock.paused else "",
    ]
    return " " + "  |  ".join(filter(None, parts))


def key_help(game: GameState | None) -> str:
    if game and game.position.race and not game.question:
        first = (f"{seat + 1} {name} was first" for seat, name in enumerate(game.plan.names))
        return "   ".join([*first, "0 both at once", "u undo"])
    if not (game and game.question):
        return f"o play-off   {KEYS}" if game and game.offers_play_off else KEYS
    answers = [f"{seat + 1} {game.plan.names[seat]} took it" for seat in game.question.takers]
    return "   ".join([*answers, "0 nothing was played"])


@dataclass(frozen=True)
class Prompt:
    """`at` is the position that the player saw as they began to type."""

    text: str
    command_for: Callable[[str], Command]
    at: str | None


class Terminal:
    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._prompt: Prompt | None = None
        self._queried_counts: Counts = ()
        self._answer = Buffer(multiline=False, accept_handler=self._accept)
        asking = Condition(lambda: self._prompt is not None)
        prompt = BeforeInput(lambda: self._prompt.text if self._prompt else "")
        answer_line = Window(BufferControl(self._answer, [prompt]), height=1, always_hide_cursor=~asking)
        hint = FormattedTextControl(
            lambda: " Enter to finish, Esc to cancel" if asking() else f" {key_help(desktop.snapshot.game)}"
        )
        top = FormattedTextControl(lambda: status(desktop.snapshot, desktop.age))
        rows = [
            Window(top, style="reverse", wrap_lines=True, dont_extend_height=True),
            Window(hint, wrap_lines=True, dont_extend_height=True),
            answer_line,
        ]
        self.application: Application[None] = Application(
            Layout(HSplit(rows), answer_line),
            key_bindings=self._keys(asking),
            refresh_interval=REFRESH_SECONDS,
            erase_when_done=True,
        )

    def _keys(self, asking: Condition) -> KeyBindings:
        keys = KeyBindings()
        actions: dict[str, Callable[[], object]] = {
            "p": self._toggle_pause,
            " ": self._toggle_pause,
            "u": partial(self._send, commands.undo()),
            "y": partial(self._send, commands.redo()),
            "r": partial(self._send, commands.submit(Dispute)),
            "e": partial(self._ask, " The unread card (KH), or a whole flip (KH 7S): ", commands.type_cards),
            "c": self._ask_for_counts,
            "a": partial(self._send, commands.repeat()),
            "s": partial(self._send, commands.say_score()),
            "o": partial(self._send, commands.play_off()),
            "q": partial(self._send, commands.quit()),
            **{str(key): partial(self._answer_question, key - 1 if key else None) for key in range(5)},
        }

        def press_key(key: str) -> None:
            if key in actions:
                actions[key]()

        keys.add("<any>", filter=~asking)(lambda press: press_key(press.data.lower()))
        keys.add("escape", eager=True)(lambda _: self._close_prompt())
        keys.add("c-c")(lambda _: press_key("q"))
        return keys

    def _send(self, command: Command, at: str | None = None) -> bool:
        try:
            self._desktop.send(command, at).result(ANSWER_SECONDS)
        except (CompanionError, TimeoutError) as error:
            print(error)
            return False
        return True

    def _toggle_pause(self) -> None:
        if game := self._desktop.snapshot.game:
            self._send(commands.pause(not game.clock.paused))

    def _answer_question(self, taker: int | None) -> None:
        if (game := self._desktop.snapshot.game) and game.question:
            self._send(commands.answer(taker), game.at)
        elif game and game.position.race:
            self._send(was_first(taker), game.at)

    def _ask_for_counts(self) -> None:
        game = self._desktop.snapshot.game
        self._ask(" The cards in each player's hands (30 22): ", self._counts_command, game.at if game else None)

    def _counts_command(self, text: str) -> Command:
        try:
            counts = values.counts(text)
        except ValueError as hint:
            raise InputError(f"The counts can't be {text[:40]!r}. {hint}") from None
        game, queried, self._queried_counts = self._desktop.snapshot.game, self._queried_counts, counts
        if game and sum(counts) != (held := sum(game.position.counts)) and counts != queried:
            raise InputError(f"That makes {sum(counts)} cards, and I count {held}. If it is right, type it again.")
        return commands.set_counts(counts)

    def _ask(self, text: str, command_for: Callable[[str], Command], at: str | None = None) -> None:
        self._prompt = Prompt(text, command_for, at)

    def _close_prompt(self) -> None:
        self._prompt = None
        self._answer.reset()

    def _accept(self, buffer: Buffer) -> bool:
        prompt, self._prompt = self._prompt, None
        if prompt and buffer.text.strip():
            try:
                is_done = self._send(prompt.command_for(buffer.text), prompt.at)
            except InputError as error:
                print(error)
                is_done = False
            if not is_done:
                game = self._desktop.snapshot.game
                self._prompt = replace(prompt, at=game.at if game and prompt.at else None)
        return False


@contextmanager
def keys_and_status(desktop: Desktop) -> Iterator[None]:
    application, started = Terminal(desktop).application, threading.Event()

    def run() -> None:
        try:
            application.run(pre_run=started.set, handle_sigint=False)
        except EOFError:  # the terminal was closed
            desktop.send(commands.quit())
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
