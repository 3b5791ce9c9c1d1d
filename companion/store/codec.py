"""Plans and inputs as the JSON that the journal stores. Changing a name here needs a migration."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any

from companion.errors import InputError
from companion.rules import inputs
from companion.rules.cards import Card
from companion.rules.reasons import By, Cause, Mishap
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from companion.setup.style import Style

KINDS: dict[str, type[inputs.Input]] = {
    "flip": inputs.Flip,
    "claim": inputs.Claim,
    "late_flip": inputs.LateFlip,
    "unread_flip": inputs.UnreadFlip,
    "amend": inputs.Amend,
    "mend": inputs.Mend,
    "taken": inputs.Taken,
    "unseen": inputs.Unseen,
    "held": inputs.Held,
    "doubt": inputs.Doubt,
    "no_answer": inputs.NoAnswer,
    "reopen": inputs.Reopen,
    "emptied": inputs.Emptied,
    "stop": inputs.Stop,
    "time_up": inputs.TimeUp,
    "time_warning": inputs.TimeWarningDue,
    "undo": inputs.Undo,  # a final one, as formats 1 and 2 wrote it
    "take_back": inputs.Undo,
    "redo": inputs.Redo,
    "end_match": inputs.EndMatch,
    "seating": inputs.Seating,
    "dispute": inputs.Dispute,
    "recount": inputs.Recount,
    "pause": inputs.Pause,
    "unpause": inputs.Unpause,
    "lull": inputs.Lull,
}
_NAMES = {kind: name for name, kind in KINDS.items()}
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, InputError)


class BadRow(Exception):
    """A row holds what was never written."""


@contextmanager
def decoding() -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise BadRow from error


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _fields(text: str) -> dict[str, Any]:
    return dict(json.loads(text, object_pairs_hook=lambda pairs: {name: _frozen(value) for name, value in pairs}))


def _plain(value: object) -> object:
    """A mend holds other inputs."""
    if isinstance(value, inputs.Revision):
        return [value.number, encode_input(value.entry), [*map(encode_input, value.before)]]
    return str(value)


def encode_input(entry: inputs.Input) -> tuple[str, str]:
    given = {field.name: value for field in fields(entry) if (value := getattr(entry, field.name)) != field.default}
    return _NAMES[type(entry)], json.dumps(given, default=_plain)


def decode_input(kind: str, text: str) -> Any:
    given = _fields(text)
    if kind == "undo":
        given["final"] = True
    if "plays" in given:
        given["plays"] = tuple(tuple(map(Card.from_code, play)) for play in given["plays"])
    if "by" in given:
        given["by"] = By(given["by"])
    if given.get("cause"):
        given["cause"] = (Mishap if kind == "mend" else Cause)(given["cause"])
    if "revisions" in given:
        given["revisions"] = tuple(
            inputs.Revision(number, decode_input(*entry), tuple(decode_input(*guess) for guess in before))
            for number, entry, before in given["revisions"]
        )
    return KINDS[kind](**given)


def encode_plan(plan: Plan) -> str:
    return json.dumps(asdict(plan))


def decode_plan(text: str) -> Plan:
    given = _fields(text)
    return Plan(rules=Rules(**given.pop("rules")), style=Style(**given.pop("style")), **given)
