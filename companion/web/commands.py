"""What a page may ask for. Each command runs on the game's thread, and raises CompanionError if it can't be done."""

from collections.abc import Callable, Mapping
from typing import Any

from companion.decks.quiz import Quiz
from companion.decks.shelf import tidy_name
from companion.errors import InputError
from companion.live.referee import Referee
from companion.rules import inputs, notation
from companion.rules.cards import Card, Plays
from companion.setup import values
from companion.setup.options import parsed
from companion.voice.lines import Line, Urgency
from companion.web.camera import DEMO, NONE
from companion.web.room import Room

Message = Mapping[str, Any]


def _referee(room: Room) -> Referee:
    if not room.referee:
        raise InputError("No game is being played. Start one first.")
    return room.referee


def _card(code: object) -> Card:
    plays = notation.parse_plays(notation.cleaned(str(code)[:40]))
    if [len(play) for play in plays] != [1]:
        raise InputError("That is not one card. Choose one.")
    return plays[0][0]


def _plays(cards: object) -> Plays:
    if not isinstance(cards, list) or not all(isinstance(play, list) for play in cards):
        raise InputError("The cards are missing. Give a list for each player.")
    return tuple(tuple(map(_card, play)) for play in cards)


def _start(room: Room, message: Message) -> None:
    plan = room.lobby.plan_from(message.get("options"))
    lying, lobby = room.lobby.cards_laid, room.lobby
    room.camera.look_for(plan.deck, plan.area)  # which may refuse, so before anything is remembered
    lobby.remember(plan, room.camera)
    room.start(plan, lying)


def _rematch(room: Room, _: Message) -> None:
    room.start(_referee(room).session.plan)


def _camera(room: Room, message: Message) -> None:
    if (choice := str(message.get("choice"))) == DEMO:
        raise InputError("The demo is no camera. Choose one from the list.")
    room.camera.choose(choice)
    if room.referee and choice == NONE:
        room.referee.sight.do_without()


def _look_for(room: Room, message: Message) -> None:
    area = parsed("area", message["area"]) if message.get("area") else ()
    room.camera.look_for(parsed("deck", message.get("deck", room.camera.deck)), area)


def _check(room: Room, message: Message) -> None:
    if not room.referee:
        if room.camera.is_film:
            room.camera.choose(room.camera.choice)
        room.lobby.check_picture(
            parsed("names", message["names"])[:4] if message.get("names") else (), not room.camera.is_film
        )


def _learn(room: Room, message: Message) -> None:
    room.camera.look_for(tidy_name(parsed("deck", message.get("name", ""))), room.camera.area, create=True)
    room.lobby.quiz = Quiz()


def _skip(room: Room, _: Message) -> None:
    if room.lobby.quiz:
        room.lobby.quiz.skip()


def _hear(room: Room, message: Message) -> None:
    if not room.referee:
        room.captions.use(room.lobby.plan_from(message.get("options", {})).style)
    room.captions.say([Line(parsed("stakes", message.get("text", "")), Urgency.CALL)])


def _amend(room: Room, message: Message) -> None:
    referee = _referee(room)
    if message.get("game") != len(referee.session.match.games) or not isinstance(message.get("step"), int):
        raise InputError("That flip is from a game that is finished. Only the latest game can be corrected.")
    referee.amend(message["step"], _plays(message.get("cards")))


def _name_card(room: Room, message: Message) -> None:
    if not _referee(room).name_unread_card(_card(message.get("card"))):
        raise InputError("That card has gone. Enter the whole battle instead.")


def _counts(room: Room, message: Message) -> None:
    try:
        counts = values.counts(",".join(map(str, message["counts"])))
    except (ValueError, TypeError, KeyError):
        raise InputError("Give a whole number of cards for each player.") from None
    _referee(room).set_counts(counts)


def _pause(room: Room, message: Message) -> None:
    if _referee(room).session.game.clock.paused != bool(message.get("paused")):
        _referee(room).toggle_pause()


COMMANDS: dict[str, Callable[[Room, Message], None]] = {
    "start": _start,
    "rematch": _rematch,
    "resume": lambda room, _: room.resume({}),
    "lobby": lambda room, _: room.back_to_lobby(),
    "camera": _camera,
    "look_for": _look_for,
    "check": _check,
    "rest": lambda room, _: room.lobby.rest(),
    "learn": _learn,
    "skip": _skip,
    "hear": _hear,
    "mute": lambda room, message: room.captions.mute(bool(message.get("muted"))),
    "flip": lambda room, message: _referee(room).enter_flip([play for play in _plays(message.get("cards")) if play]),
    "amend": _amend,
    "name_card": _name_card,
    "counts": _counts,
    "undo": lambda room, _: _referee(room).undo(),
    "reflip": lambda room, _: _referee(room).submit(inputs.Dispute),
    "reveal": lambda room, _: _referee(room).session.reveal(_referee(room).t),
    "pause": _pause,
    "end": lambda room, _: _referee(room).submit(inputs.Stop),
}


def carry_out(room: Room, message: Message) -> None:
    command = COMMANDS.get(str(message.get("do")))
    if not command:
        raise InputError("The referee has no such command. Reload the page.")
    try:
        command(room, message)
    finally:
        room.publish()
