"""Deleting a player, so that their name is nowhere in the data folder."""

import json
import re
import shutil
import sqlite3
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from companion.errors import CompanionError
from companion.setup.values import name_key
from companion.store import codec, games, roster, tournaments
from companion.store.journal import Journal
from companion.store.people import SET_UP, SetUpChange, change_saved_set_up

BLANK = "\N{HORIZONTAL ELLIPSIS}"
FREE_TEXT = ("stakes", "forfeit")
# These can't be searched for a name: it is spoken, or the file is damaged. Speech is made again as it is needed.
UNSEARCHABLE = ("speech-*", "games.sqlite3.damaged-*", f"{SET_UP}.*")
THEIR_MATCHES = "(SELECT match FROM seats WHERE player = ?)"


class Mentions:
    """Finds any of some names as whole words, in any letter case."""

    def __init__(self, names: Sequence[str]) -> None:
        self.keys = set(map(name_key, names))
        either = "|".join(map(re.escape, sorted({*names, *self.keys}, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)

    def blanked(self, text: str) -> str:
        return self._pattern.sub(BLANK, text)

    def blank_in(self, options: dict[str, Any]) -> bool:
        """Whether the stakes or the forfeit had to be changed."""
        changed = {key: new for key in FREE_TEXT if (new := self.blanked(options.get(key, ""))) != options.get(key, "")}
        options |= changed
        return bool(changed)

    def include(self, listed: str) -> bool:
        return not self.keys.isdisjoint(map(name_key, listed.split(",")))


def _blank_mentions(database: sqlite3.Connection, mentions: Mentions) -> None:
    """Others may have played for "washes Ana's car", or in "Ana's cup"."""
    has_text = " OR ".join(f"""instr(plan, '"{key}": ""') = 0""" for key in FREE_TEXT)
    for table in ("matches", "tournaments"):
        for number, plan in database.execute(f"SELECT id, plan FROM {table} WHERE {has_text}").fetchall():
            with suppress(*codec.UNREADABLE):
                if mentions.blank_in((chosen := json.loads(plan))["style"]):
                    database.execute(f"UPDATE {table} SET plan = ? WHERE id = ?", (json.dumps(chosen), number))
    for number, title in database.execute("SELECT id, name FROM tournaments").fetchall():
        if (new := mentions.blanked(title)) != title:
            new = f"{new[:30]} #{number}"  # it must stay unlike any other
            update = "UPDATE OR REPLACE tournaments SET name = ?, key = ? WHERE id = ?"
            database.execute(update, (new, name_key(new), number))


def _delete_rows(database: sqlite3.Connection, name: str) -> Mentions:
    player = roster.named(database, name)
    former = [old for old in roster.former_names(database, player) if not roster.find(database, old)]
    games.remove(database, f"match IN {THEIR_MATCHES}", player.id)
    database.execute(f"UPDATE ties SET match = NULL WHERE match IN {THEIR_MATCHES}", (player.id,))
    for table in ("inputs", "crops", "answers"):
        database.execute(f"DELETE FROM {table} WHERE match IN {THEIR_MATCHES}", (player.id,))
    database.execute(f"DELETE FROM matches WHERE id IN {THEIR_MATCHES}", (player.id,))
    database.execute(f"DELETE FROM seats WHERE match IN {THEIR_MATCHES}", (player.id,))
    tournaments.forget_player(database, player)
    database.execute("DELETE FROM players WHERE id = ?", (player.id,))
    mentions = Mentions([player.name, *former])
    _blank_mentions(database, mentions)
    _delete_their_demos(database, mentions)
    for other in roster.everyone(database):
        kept = [old for old in roster.former_names(database, other) if not mentions.include(old)]
        database.execute("UPDATE players SET former_names = ? WHERE id = ?", (",".join(kept), other.id))
    return mentions


def _delete_their_demos(database: sqlite3.Connection, mentions: Mentions) -> None:
    """A demo can be given names, but seats nobody."""
    for demo in games.history(database, "command = ?", games.DEMO):
        if mentions.include(",".join(demo["names"])):
            games.remove(database, "match = ?", demo["match"])
            for table, column in (("inputs", "match"), ("crops", "match"), ("answers", "match"), ("matches", "id")):
                database.execute(f"DELETE FROM {table} WHERE {column} = ?", (demo["match"],))


def _forget(mentions: Mentions, options: dict[str, Any]) -> None:
    names = str(options.get("names", ""))
    if mentions.include(names):
        options["players"] = str(len(options.pop("names").split(",")))
        options.pop("say", None)
    mentions.blank_in(options)


def _may_name_them(report: Path, mentions: Mentions) -> bool:
    try:
        with zipfile.ZipFile(report) as archive:
            told = " ".join(json.loads(archive.read("log.json"))["flags"])
        return mentions.blanked(told) != told
    except (zipfile.BadZipFile, *codec.UNREADABLE):
        return True


def delete_player(journal: Journal, name: str) -> SetUpChange:
    """With every game that they played in. It gives the change for a set-up that is in memory."""
    journal.read(roster.named, name)
    folder, mentions = journal.folder, journal.write(_delete_rows, name)
    try:
        try:
            change_saved_set_up(folder, partial(_forget, mentions))
        except codec.UNREADABLE:
            (folder / SET_UP).unlink()
        reports = [report for report in folder.glob("reports/problem-*.zip") if _may_name_them(report, mentions)]
        for path in [*reports, *(path for pattern in UNSEARCHABLE for path in folder.glob(pattern))]:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    except OSError as error:
        raise CompanionError(
            f"The player is deleted, but {error.filename} may still name them: {error.strerror}. Delete it yourself."
        ) from error
    finally:
        journal.purge()
    return partial(_forget, mentions)
