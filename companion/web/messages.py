"""What a page sends, as the core's typed commands. A message that makes none raises InputError."""

from collections.abc import Callable, Mapping
from typing import Any

from companion.core import commands, people_commands
from companion.core.camera_choices import DEMO
from companion.core.core import Command
from companion.decks.shelf import tidy_name
from companion.errors import BadMessage, InputError
from companion.rules import inputs, notation
from companion.rules.cards import Card, Plays
from companion.setup import values
from companion.setup.options import parsed, parsed_all
from companion.setup.plan import Plan, new_plan
from companion.setup.request import GAME_OPTIONS
from companion.setup.style import Style
from companion.voice.theme import THEMES
from companion.web import people_messages

Message = Mapping[str, Any]
LARGEST_NUMBER = 2**31


def plan_from(options: object, usual: Style) -> Plan:
    """A page may not name a file, other than one in the `usual` style, which this computer's user chose."""
    if not isinstance(options, dict):
        raise BadMessage("The game's options are missing.")
    plan = new_plan(parsed_all(options, GAME_OPTIONS))
    names_a_voice_file = plan.style.voice.endswith(".onnx") and plan.style.voice != usual.voice
    if plan.style.theme not in (*THEMES, usual.theme) or names_a_voice_file:
        raise InputError("error-files-by-flag")
    return plan


def _number(message: Message, key: str) -> int | None:
    number = message.get(key)
    if number is not None and not (isinstance(number, int) and 0 <= number < LARGEST_NUMBER):
        raise BadMessage(f"The {key} must be a whole number.")
    return number


def _card(code: object) -> Card:
    plays = notation.parse_plays(notation.cleaned(str(code)[:40]))
    if [len(play) for play in plays] != [1]:
        raise InputError("error-not-one-card")
    return plays[0][0]


def _plays(cards: object) -> Plays:
    if not isinstance(cards, list) or not all(isinstance(play, list) for play in cards):
        raise BadMessage("The cards are missing.")
    return tuple(tuple(map(_card, play)) for play in cards)


def _camera(message: Message) -> Command:
    if (choice := str(message.get("choice"))) == DEMO:
        raise InputError("error-demo-is-no-camera")
    return commands.choose_camera(choice)


def _look_for(message: Message) -> Command:
    area = parsed("area", message["area"]) if message.get("area") else ()
    return commands.look_for(parsed("deck", message["deck"]) if "deck" in message else None, area)


def _amend(message: Message) -> Command:
    game, step = _number(message, "game") or 0, _number(message, "step") or 0
    return commands.fix_flip(game, step, _plays(message.get("cards")), _plays(message.get("was", [])))


def _counts(message: Message) -> Command:
    try:
        return commands.set_counts(values.counts(",".join(map(str, message["counts"]))))
    except (ValueError, TypeError, KeyError):
        raise InputError("error-counts") from None


COMMANDS: dict[str, Callable[[Message, Style], Command]] = {
    "start": lambda message, usual: commands.finish_set_up(plan_from(message.get("options"), usual)),
    "rematch": lambda *_: commands.rematch(),
    "resume": lambda message, _: commands.go_on(_number(message, "game")),
    "lobby": lambda *_: commands.leave_game(),
    "quit": lambda *_: commands.quit(),
    "camera": lambda message, _: _camera(message),
    "look_for": lambda message, _: _look_for(message),
    "check": lambda message, _: commands.check_picture(
        parsed("names", message["names"])[:4] if message.get("names") else ()
    ),
    "rest": lambda *_: commands.stop_checking(),
    "learn": lambda message, _: commands.learn_deck(tidy_name(parsed("deck", message.get("name", "")))),
    "deck": lambda message, _: commands.use_deck(parsed("deck", message.get("name", ""))),
    "skip": lambda *_: commands.skip_card(),
    "hear": lambda message, usual: commands.try_voice(
        parsed("stakes", message.get("text", "")), plan_from(message.get("options", {}), usual).style
    ),
    "mute": lambda message, _: commands.mute(bool(message.get("muted"))),
    "repeat": lambda *_: commands.repeat(),
    "score": lambda *_: commands.say_score(),
    "play_off": lambda *_: commands.play_off(),
    "install_voice": lambda *_: commands.install_voice(),
    "restyle": lambda message, _: commands.restyle(
        **{name: parsed(name, message[name]) for name in ("language", "sounds") if name in message}
    ),
    "flip": lambda message, _: commands.enter_flip([play for play in _plays(message.get("cards")) if play]),
    "tap": lambda message, _: commands.tap_card(_number(message, "seat") or 0, _card(message.get("card"))),
    "untap": lambda *_: commands.clear_taps(),
    "amend": lambda message, _: _amend(message),
    "name_card": lambda message, _: commands.name_card(_card(message.get("card"))),
    "counts": lambda message, _: _counts(message),
    "answer": lambda message, _: commands.answer(_number(message, "taker")),
    "sum": lambda message, _: people_commands.give_answer(_number(message, "seat") or 0, str(message.get("answer"))),
    "choose": lambda message, _: people_commands.give_answer(
        _number(message, "seat") or 0, _number(message, "winner") or 0
    ),
    "first": lambda message, _: people_commands.was_first(_number(message, "seat")),
    "new_tournament": lambda message, usual: people_messages.new_tournament(
        message, plan_from(message.get("options"), usual)
    ),
    "undo": lambda *_: commands.undo(),
    "wave_off": lambda *_: commands.wave_off(),
    "redo": lambda *_: commands.redo(),
    "reflip": lambda *_: commands.submit(inputs.Dispute),
    "reveal": lambda *_: commands.reveal(),
    "pause": lambda message, _: commands.pause(bool(message.get("paused"))),
    "end": lambda *_: commands.submit(inputs.Stop),
    "end_match": lambda *_: commands.submit(inputs.EndMatch),
}


def command_in(message: Message, usual: Style) -> Command:
    if of_people := people_messages.COMMANDS.get(str(message.get("do"))):
        return of_people(message)
    parse = COMMANDS.get(str(message.get("do")))
    if not parse:
        raise BadMessage("The referee has no such command.")
    return parse(message, usual)
