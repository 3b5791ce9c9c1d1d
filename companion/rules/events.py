"""What the referee announces, without its words. Field names are the keys of the public JSON."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

from companion.rules.cards import Counts, Plays
from companion.rules.reasons import By, Cause, Deed, Ending, FoulKind, Mishap, Topic


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        record = {"event": self.kind}
        return record | {field.name: _plain(getattr(self, field.name)) for field in fields(self)}


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value if value is None or isinstance(value, int | float) else str(value)


@dataclass(frozen=True)
class Call(Event):
    cards: Plays

    def to_json(self) -> dict[str, Any]:
        factors = [play[0].factors[0] if play and play[0].factors else None for play in self.cards]
        return super().to_json() | ({"factors": factors} if any(factors) else {})


@dataclass(frozen=True)
class Battle(Call):
    kind = "battle"
    winner: int
    won: int
    counts: Counts


@dataclass(frozen=True)
class War(Call):
    kind = "war"
    players: tuple[int, ...]
    counts: Counts


@dataclass(frozen=True)
class Race(Event):
    """The `cards` wait on the table for whoever gives their answer first."""

    kind = "race"
    cards: Plays
    counts: Counts


@dataclass(frozen=True)
class DropOut(Event):
    """A player called to a war is too short to fight it, and `count` cards of theirs join the pot."""

    kind = "drop_out"
    player: int
    count: int


@dataclass(frozen=True)
class Reshuffle(Event):
    kind = "reshuffle"
    player: int
    count: int


@dataclass(frozen=True)
class TimeWarning(Event):
    kind = "time_warning"
    seconds: int


@dataclass(frozen=True)
class GameOver(Event):
    kind = "game_over"
    winner: int | None
    reason: Ending
    counts: Counts


@dataclass(frozen=True)
class MatchOver(Event):
    kind = "match_over"
    winner: int
    wins: tuple[int, ...]


@dataclass(frozen=True)
class Tokens(Event):
    """What each seat has won or lost so far in the match."""

    kind = "tokens"
    balances: tuple[int, ...]


@dataclass(frozen=True)
class NewRecord(Event):
    kind = "record"
    name: str
    value: float
    title: str
    unit: str


@dataclass(frozen=True)
class Loop(Event):
    """The last `flips` repeated those before them."""

    kind = "loop"
    flips: int


@dataclass(frozen=True)
class Correction(Event):
    """A mend has its `cause`, and the `player` whom that concerns."""

    kind = "correction"
    by: By
    counts: Counts
    cause: Mishap | None = None
    player: int | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if value is not None}


@dataclass(frozen=True)
class Reflip(Event):
    kind = "reflip"
    counts: Counts


@dataclass(frozen=True)
class Unsure(Event):
    kind = "unsure"
    player: int | None
    cause: Cause


@dataclass(frozen=True)
class Foul(Event):
    """`owner` is the seat that won a pot that `player` took. `laid` and `due` count a war's face-down cards."""

    kind = "foul"
    player: int
    offence: FoulKind
    owner: int | None = None
    laid: int | None = None
    due: int | None = None

    def to_json(self) -> dict[str, Any]:
        record = super().to_json()
        record["kind"] = record.pop("offence")
        return {key: value for key, value in record.items() if value is not None}


@dataclass(frozen=True)
class TakenBack(Event):
    """An undo, or with `restored` the undoing of one. `cards` are those of the flip concerned, if there is one."""

    kind = "taken_back"
    what: Deed
    cards: Plays = ()
    restored: bool = False


@dataclass(frozen=True)
class Note(Event):
    """A remark that moves no card. The voice words it, and programs get those words as a Notice."""

    kind = "notice"
    topic: Topic
    count: int = 0


@dataclass(frozen=True)
class Notice(Event):
    """Words that the voice has already chosen. The rules never give one."""

    kind = "notice"
    text: str


@dataclass(frozen=True)
class LastingNotice(Notice):
    """One that must be heard even if play has moved on."""
