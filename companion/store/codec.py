"""Plans and inputs as the JSON that the journal stores. Changing a name here needs a migration."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from companion.errors import InputError
from companion.rules import inputs
from companion.rules.cards import Card
from companion.rules.reasons import By, Cause
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from companion.setup.style import Style

KINDS: dict[str, type[inputs.Input]] = {
    "flip": inputs.Flip,
    "claim": inputs.Claim,
    "late_flip": inputs.LateFlip,
    "unread_flip": inputs.UnreadFlip,
    "amend": inputs.Amend,
    "doubt": inputs.Doubt,
    "no_answer": inputs.NoAnswer,
    "reopen": inputs.Reopen,
    "stop": inputs.Stop,
    "time_up": inputs.TimeUp,
    "time_warning": inputs.TimeWarningDue,
    "undo": inputs.Undo,
    "take_back": inputs.TakeBack,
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


def encode_input(entry: inputs.Input) -> tuple[str, str]:
    return _NAMES[type(entry)], json.dumps(vars(entry), default=str)


def decode_input(kind: str, text: str) -> inputs.Input:
    fields = _fields(text)
    if "plays" in fields:
        fields["plays"] = tuple(tuple(map(Card.from_code, play)) for play in fields["plays"])
    if "by" in fields:
        fields["by"] = By(fields["by"])
    if "cause" in fields:
        fields["cause"] = Cause(fields["cause"]) if fields["cause"] else None
    return KINDS[kind](**fields)


def encode_plan(plan: Plan) -> str:
    return json.dumps(asdict(plan))


def decode_plan(text: str) -> Plan:
    fields = _fields(text)
    return Plan(rules=Rules(**fields.pop("rules")), style=Style(**fields.pop("style")), **fields)
