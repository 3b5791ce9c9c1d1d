"""The flags that every command that plays shares, and the game that they describe."""

import argparse
import re
import unicodedata
from dataclasses import fields, replace
from typing import Any

from companion.errors import InputError
from companion.rules.notation import parse_counts
from companion.rules.settings import CHOICES, Rules, flag, parse_time_limit
from companion.store.journal import GameRecord, Journal
from companion.table.sides import DIRECTIONS
from companion.vision.decks import DECKS

LONGEST_NAME = 40
HELP = {
    "players": "2 to 4",
    "cards": "how many are dealt, up to 104",
    "face_down": "cards laid face down in a war, 0 to 9",
    "variant": "what makes the strongest play",
    "war_between": "who is called to a war",
    "running_out": "what a player does who is short of cards in a war",
    "at_limit": "what happens when time is up",
    "tie_break": "what happens if the largest piles are equal then",
}


def _items(text: str) -> tuple[str, ...]:
    return tuple(" ".join(item.split()) for item in re.split("[,;]", text))


def _names(text: str) -> tuple[str, ...]:
    names = _items(unicodedata.normalize("NFC", text))
    if not all(0 < len(name) <= LONGEST_NAME for name in names):
        raise InputError(f"--names needs names of 1 to {LONGEST_NAME} characters with commas between, like Ana,Ben.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for name in names for character in name):
        raise InputError("--names holds a character that can't be shown. Type the names again.")
    if len({name.casefold() for name in names}) < len(names):
        raise InputError("--names has the same name twice. Tell them apart, like 'Big Sam,Little Sam'.")
    return names


def _seats(text: str) -> tuple[str, ...]:
    seats = _items(text.lower())
    if not set(seats) <= set(DIRECTIONS) or len(set(seats)) < len(seats):
        raise InputError(f"--seats can't be {text!r}. Give each player a different one of: {', '.join(DIRECTIONS)}.")
    return seats


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print events as JSON Lines")
    parser.add_argument("--resume", action="store_true", help="go on with the last unfinished game")
    # A rule that is not given is absent, so that --resume can tell it from one set to its default.
    group = parser.add_argument_group("the game", argument_default=argparse.SUPPRESS)
    group.add_argument("--names", type=_names, metavar="Ana,Ben", help="the players, in seat order")
    for name, text in HELP.items():
        kind: dict[str, Any] = (
            {"type": str.lower, "choices": CHOICES[name]} if name in CHOICES else {"type": int, "metavar": "N"}
        )
        group.add_argument(flag(name), help=f"{text} (default {getattr(Rules(), name)})", **kind)
    group.add_argument(
        "--piles", type=lambda text: parse_counts(text, "--piles"), metavar="30,22", help="start from these counts"
    )
    group.add_argument(
        "--time-limit", type=parse_time_limit, metavar="30m", help="like 90s, 1h30m or off (default 30m)"
    )
    group.add_argument("--single-pass", action="store_true", help="never replay won cards")


def add_deck_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck", type=str.lower, choices=list(DECKS), default="standard", help="the letters on the court cards"
    )


def add_seats_argument(parser: argparse.ArgumentParser) -> None:
    text = "each player's side of the picture (default: the first flip decides)"
    parser.add_argument("--seats", type=_seats, metavar="left,right", default=argparse.SUPPRESS, help=text)


def _players(given: dict[str, Any]) -> int | None:
    implied: dict[str, int] = {name: len(given[name]) for name in ("names", "piles", "seats") if name in given}
    if "players" in given:
        implied["players"] = given["players"]
    said = ", ".join(f"{flag(name)} means {count}" for name, count in implied.items())
    if len(set(implied.values())) > 1:
        raise InputError(f"The number of players differs: {said}. Make them agree.")
    if not all(2 <= count <= 4 for count in implied.values()):
        raise InputError(f"War takes 2 to 4 players, but {said}. Change it to suit.")
    return next(iter(implied.values()), None)


def game_record(options: argparse.Namespace, journal: Journal) -> GameRecord:
    given = vars(options)
    chosen = {field.name: given[field.name] for field in fields(Rules) if field.name in given}
    if players := _players(given):
        chosen["players"] = players
    if not options.resume:
        rules = Rules(**chosen)
        names = given.get("names", tuple(f"Player {seat + 1}" for seat in range(rules.players)))
        return GameRecord(options.command, rules, names, given.get("seats", ()))
    saved = journal.last_unfinished(options.command)
    changed = [name for name, value in chosen.items() if value != getattr(saved.rules, name)]
    changed += ["names"] * (given.get("names", saved.names) != saved.names)
    if changed:
        raise InputError(f"The game to resume was begun with another {flag(changed[0])}. Leave that out, or --resume.")
    return replace(saved, seats=given.get("seats", saved.seats))


def as_flags(rules: Rules, names: tuple[str, ...], seats: tuple[str, ...]) -> list[str]:
    """The flags that would set this game up again."""
    flags = [f"--names={','.join(names)}", *(["--seats", ",".join(seats)] if seats else [])]
    for name, value in vars(rules).items():
        if value != getattr(Rules(), name):
            if name == "time_limit":
                value = "off" if value is None else f"{value:g}s"
            text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
            flags += [flag(name)] if value is True else [flag(name), text]
    return flags
