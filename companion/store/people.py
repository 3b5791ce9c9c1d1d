"""Changes to a player that reach beyond the journal, to the set-up that the page remembers."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from companion.setup.values import name_key
from companion.store import codec, entrants, roster
from companion.store.files import write_whole
from companion.store.journal import Journal
from companion.store.roster import Player
from companion.store.saved_table import change_saved_names
from companion.store.table_folders import table_folders

SET_UP = "page.json"
# Changes a set-up's options, which are text, in place.
SetUpChange = Callable[[dict[str, Any]], None]


def saved_set_up(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / SET_UP).read_bytes()))


def change_saved_set_up(folder: Path, change: SetUpChange) -> None:
    """Raises one of codec.UNREADABLE if it is damaged."""
    change_saved_names(folder, change)
    with suppress(FileNotFoundError):
        saved = saved_set_up(folder)
        before = dict(saved["options"])
        change(saved["options"])
        if saved["options"] != before:
            write_whole(folder / SET_UP, json.dumps(saved, indent=1).encode())


def _follow(name: str, player: Player, options: dict[str, Any]) -> None:
    names = str(options.get("names", "")).split(",")
    keys = [*map(name_key, names)]
    if name_key(name) not in keys or roster.is_unnamed(name):
        return
    seat, say = keys.index(name_key(name)), str(options.pop("say", "," * (len(names) - 1))).split(",")
    is_seated_twice = name_key(player.name) in keys[:seat] + keys[seat + 1 :]
    names[seat], say[seat] = (f"Player {seat + 1}", "") if is_seated_twice else (player.name, player.say)
    options |= {"names": ",".join(names)} | ({"say": ",".join(say)} if any(say) else {})


def in_place_of(name: str, player: Player) -> SetUpChange:
    return partial(_follow, name, player)


def forget_names(options: dict[str, Any]) -> None:
    if "names" in options:
        options["players"] = str(len(options.pop("names").split(",")))
    options.pop("say", None)


def follow(folder: Path, name: str, player: Player) -> SetUpChange:
    """Puts `player` in the saved set-up where `name` was. It gives the same change for one that is in memory."""
    change = in_place_of(name, player)
    for table in table_folders(folder):
        with suppress(OSError, *codec.UNREADABLE):  # it is set aside, with a warning, when it is next read
            change_saved_set_up(table, change)
    return change


def edit(journal: Journal, name: str, new_name: str | None, picture: str | None, say: str | None) -> SetUpChange:
    """None leaves a thing as it is."""
    old = journal.read(roster.named, name)
    return follow(journal.folder, old.name, journal.write(roster.edit, name, new_name, picture, say))


def _merge(database: sqlite3.Connection, name: str, into: str) -> Player:
    player, kept = roster.to_merge(database, name, into)
    entrants.keep_one(database, player, kept)
    return roster.merge(database, player, kept)


def merge(journal: Journal, name: str, into: str) -> SetUpChange:
    old = journal.read(roster.named, name)
    return follow(journal.folder, old.name, journal.write(_merge, name, into))
