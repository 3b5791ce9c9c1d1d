"""What a page sends about players and tournaments, as the core's commands."""

from collections.abc import Callable, Mapping
from typing import Any

from companion.core.core import Command
from companion.core.people_commands import call_next_pair, change_player, change_tournament, play_tie
from companion.errors import BadMessage
from companion.setup.options import parsed
from companion.setup.plan import Plan
from companion.store import entrants, people, roster, ties, tournaments
from companion.store.erasure import delete_player
from companion.store.journal import Journal
from companion.tournament.draw import Format

Message = Mapping[str, Any]


def _text(message: Message, key: str) -> str:
    return str(message.get(key, ""))


def _optional(message: Message, key: str) -> str | None:
    return None if message.get(key) is None else str(message[key])


def _add(message: Message) -> Command:
    def add(journal: Journal) -> people.SetUpChange:
        player = journal.write(
            roster.add, _text(message, "name"), _optional(message, "picture"), _optional(message, "say")
        )
        return people.follow(journal.folder, player.name, player)

    return change_player(add)


def _add_all(message: Message) -> Command:
    if not isinstance(names := message.get("names"), list):
        raise BadMessage("The names are missing.")

    def add(journal: Journal) -> people.SetUpChange:
        journal.write(roster.add_all, [*map(str, names)])
        return lambda _: None

    return change_player(add)


def _edit(message: Message) -> Command:
    name, (new_name, picture, say) = (
        _text(message, "name"),
        (_optional(message, key) for key in ("new_name", "picture", "say")),
    )
    new_name = None if new_name == name else new_name
    return change_player(lambda journal: people.edit(journal, name, new_name, picture, say), new_name is not None)


def _merge(message: Message) -> Command:
    return change_player(lambda journal: people.merge(journal, _text(message, "name"), _text(message, "into")), True)


def _delete(message: Message) -> Command:
    to_blank = [*map(str, message["blank"])] if isinstance(message.get("blank"), list) else None
    return change_player(lambda journal: delete_player(journal, _text(message, "name"), to_blank), True)


def new_tournament(message: Message, plan: Plan) -> Command:
    """`plan` is for any two."""
    if message.get("format") not in tuple(Format):
        raise BadMessage("There is no such format.")
    names = parsed("names", message["names"]) if message.get("names") else ()
    title, format_ = _text(message, "title"), Format(message["format"])
    return change_tournament(lambda journal: journal.write(tournaments.create, title, format_, names, plan))


def _result(message: Message) -> Command:
    number = message["tie"] if isinstance(message.get("tie"), int) else 0
    told = (_optional(message, "winner"), not message.get("replay"), bool(message.get("confirmed")))
    return change_tournament(lambda journal: journal.write(ties.correct, _text(message, "title"), number, *told))


def _leave(message: Message) -> Command:
    told = (_text(message, "name"), bool(message.get("has_left")), bool(message.get("confirmed")))
    return change_tournament(lambda journal: journal.write(entrants.set_left, _text(message, "title"), *told))


COMMANDS: dict[str, Callable[[Message], Command]] = {
    "add_player": _add,
    "add_players": _add_all,
    "edit_player": _edit,
    "merge_player": _merge,
    "delete_player": _delete,
    "tie_result": _result,
    "leave_tournament": _leave,
    "remove_entrant": lambda message: change_tournament(
        lambda journal: journal.write(entrants.take_out, _text(message, "title"), _text(message, "name"))
    ),
    "delete_tournament": lambda message: change_tournament(
        lambda journal: journal.write(tournaments.delete, _text(message, "title"))
    ),
    "call_pair": lambda message: call_next_pair(_text(message, "title")),
    "play_tie": lambda message: play_tie(_text(message, "title"), None),
}
