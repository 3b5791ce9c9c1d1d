"""Rules and inputs as the JSON that the journal stores. Changing a name here needs a migration."""

import json
from dataclasses import asdict
from typing import Any

from companion.rules import inputs
from companion.rules.cards import Card
from companion.rules.settings import Rules

KINDS: dict[str, type[inputs.Input]] = {
    "flip": inputs.Flip,
    "time_up": inputs.TimeUp,
    "time_warning": inputs.TimeWarningDue,
    "undo": inputs.Undo,
    "dispute": inputs.Dispute,
    "recount": inputs.Recount,
    "pause": inputs.Pause,
    "unpause": inputs.Unpause,
    "lull": inputs.Lull,
}
_NAMES = {kind: name for name, kind in KINDS.items()}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _fields(text: str) -> dict[str, Any]:
    return {name: _frozen(value) for name, value in json.loads(text).items()}


def encode_input(entry: inputs.Input) -> tuple[str, str]:
    return _NAMES[type(entry)], json.dumps(vars(entry), default=str)


def decode_input(kind: str, text: str) -> inputs.Input:
    fields = _fields(text)
    if "plays" in fields:
        fields["plays"] = tuple(tuple(map(Card.from_code, play)) for play in fields["plays"])
    return KINDS[kind](**fields)


def encode_rules(rules: Rules) -> str:
    return json.dumps(asdict(rules))


def decode_rules(text: str) -> Rules:
    return Rules(**_fields(text))
