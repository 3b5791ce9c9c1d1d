"""Deleting a player, so that their name is nowhere in the data folder and everybody else keeps what is theirs."""

import json
import shutil
import sqlite3
import zipfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from companion.setup.values import name_key
from companion.store import codec, counters, entrants, games, people, roster, seating
from companion.store.feats import FEATS
from companion.store.journal import Journal
from companion.store.mentions import Mentions
from companion.store.people import SET_UP, SetUpChange
from companion.store.refusal import Refusal
from companion.store.roster import NOBODY, Player
from companion.store.table_folders import table_folders

FREE_TEXT = ("stakes", "forfeit")
# These can't be searched for a name: it is spoken, or the file is damaged. Speech is made again as it is needed.
UNSEARCHABLE = ("speech-*", "games.sqlite3.damaged-*", f"{SET_UP}.*", "table.json.*")


@dataclass(frozen=True)
class Text:
    """A tournament's name, a stake or a forfeit that has the player's name in it, and how it would read without."""

    text: str
    blanked: str
    is_likely_them: bool


def _mentions(database: sqlite3.Connection, player: Player) -> Mentions:
    former = [old for old in roster.former_names(database, player) if not roster.find(database, old)]
    return Mentions([player.name, *former], [other.name for other in roster.everyone(database) if other != player])


def _plans_with_text(database: sqlite3.Connection) -> Iterator[tuple[str, int, dict[str, Any]]]:
    has_text = " OR ".join(f"""instr(plan, '"{key}": ""') = 0""" for key in FREE_TEXT)
    for table in ("tournaments", "matches"):
        for number, plan in database.execute(f"SELECT id, plan FROM {table} WHERE {has_text}").fetchall():
            with suppress(*codec.UNREADABLE):
                if all(isinstance((chosen := json.loads(plan))["style"][key], str) for key in FREE_TEXT):
                    yield table, number, chosen


def texts_naming(database: sqlite3.Connection, folder: Path, player: Player) -> list[Text]:
    mentions = _mentions(database, player)
    texts = [title for (title,) in database.execute("SELECT name FROM tournaments")]
    texts += [plan["style"][key] for *_, plan in _plans_with_text(database) for key in FREE_TEXT]
    for table in table_folders(folder):
        with suppress(OSError, *codec.UNREADABLE):
            texts += [str(people.saved_set_up(table)["options"].get(key, "")) for key in FREE_TEXT]
    found = filter(mentions.are_in, dict.fromkeys(texts))
    return [Text(text, mentions.blanked(text), mentions.are_likely_in(text)) for text in found]


def _blank_in(options: dict[str, Any], blanks: dict[str, str]) -> bool:
    """Whether the stakes or the forfeit had to be changed."""
    changed = {key: blanks[options[key]] for key in FREE_TEXT if options.get(key) in blanks}
    options |= changed
    return bool(changed)


def _blank_texts(database: sqlite3.Connection, blanks: dict[str, str]) -> None:
    for table, number, plan in _plans_with_text(database):
        if _blank_in(plan["style"], blanks):
            database.execute(f"UPDATE {table} SET plan = ? WHERE id = ?", (json.dumps(plan), number))
    for number, title in database.execute("SELECT id, name FROM tournaments").fetchall():
        if title in blanks:
            new = f"{blanks[title][:30]} #{number}"
            while database.execute("SELECT 1 FROM tournaments WHERE key = ?", (name_key(new),)).fetchone():
                new += "#"
            database.execute("UPDATE tournaments SET name = ?, key = ? WHERE id = ?", (new, name_key(new), number))


def _delete_match(database: sqlite3.Connection, match_id: int) -> None:
    games.remove(database, "match = ?", match_id)
    for table in ("inputs", "crops", "answers", "misses", "seats", "attempts", "owners"):
        database.execute(f"DELETE FROM {table} WHERE match = ?", (match_id,))
    database.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def _leave_their_seats(database: sqlite3.Connection, player: Player) -> None:
    """A match stays for as long as another player or a tournament has a part in it."""
    roster.call_their_seats(database, player, NOBODY, "")
    no_feats = ", ".join(f"{feat} = 0" for feat in FEATS)
    for match_id, seat in database.execute("SELECT match, seat FROM seats WHERE player = ?", (player.id,)).fetchall():
        handing_over = (seating.nobody_at(database, seat), player.id, match_id)
        for table in ("answers", "misses"):
            database.execute(f"DELETE FROM {table} WHERE match = ? AND seat = ?", (match_id, seat))
        database.execute("UPDATE seats SET player = ? WHERE player = ? AND match = ?", handing_over)
        database.execute(
            f"UPDATE scores SET player = ?, {no_feats}"
            " WHERE player = ? AND game IN (SELECT id FROM games WHERE match = ?)",
            handing_over,
        )
        is_a_tie = database.execute("SELECT 1 FROM ties WHERE match = ?", (match_id,)).fetchone()
        if not is_a_tie and max(seating.ids_in(database, match_id)) < 0:
            _delete_match(database, match_id)


def _delete_rows(database: sqlite3.Connection, player: Player, mentions: Mentions, blanks: dict[str, str]) -> None:
    _leave_their_seats(database, player)
    entrants.forget_player(database, player)
    database.execute("DELETE FROM merged WHERE player = ?", (player.id,))
    database.execute("DELETE FROM players WHERE id = ?", (player.id,))
    _blank_texts(database, blanks)
    for demo in games.history(database, "command = ?", games.DEMO):  # it can be given names, but seats nobody
        if mentions.include(",".join(demo["names"])):
            _delete_match(database, demo["match"])
    for other in roster.everyone(database):
        kept = [old for old in roster.former_names(database, other) if not mentions.include(old)]
        database.execute("UPDATE players SET former_names = ? WHERE id = ?", (",".join(kept), other.id))
    counters.put(database, counters.PURGE_IS_DUE, 1)


def _forget(mentions: Mentions, blanks: dict[str, str], options: dict[str, Any]) -> None:
    if mentions.include(str(options.get("names", ""))):
        people.forget_names(options)
    _blank_in(options, blanks)


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(item)


def _may_name_them(report: Path, mentions: Mentions, blanks: dict[str, str]) -> bool:
    try:
        with zipfile.ZipFile(report) as archive:
            told = set(_strings_in(json.loads(archive.read("log.json"))))
    except (zipfile.BadZipFile, *codec.UNREADABLE):
        return True
    return any(mentions.are_likely_in(text) or any(blank in text for blank in blanks) for text in told)


def _clear_files(folder: Path, mentions: Mentions, blanks: dict[str, str]) -> None:
    try:
        try:
            people.change_saved_set_up(folder, partial(_forget, mentions, blanks))
        except codec.UNREADABLE:
            (folder / SET_UP).unlink()
        reports = [file for file in folder.glob("reports/problem-*.zip") if _may_name_them(file, mentions, blanks)]
        for path in [*reports, *(path for pattern in UNSEARCHABLE for path in folder.glob(pattern))]:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    except OSError as error:
        raise Refusal("players-file-stays", file=error.filename, reason=error.strerror) from error


def delete_player(journal: Journal, name: str, to_blank: Collection[str] | None = None) -> SetUpChange:
    """`to_blank` are the texts that mean them; None takes the likely ones. It gives the change for a set-up in memory.

    The files go first, while the roster still has the name. So a deletion that is cut short can be asked for again, or
    else lacks only the purge, which the journal makes up for when it is next opened.
    """
    player = journal.read(roster.named, name)
    mentions, texts = journal.read(_mentions, player), journal.read(texts_naming, journal.folder, player)
    blanks = {
        one.text: one.blanked for one in texts if (one.is_likely_them if to_blank is None else one.text in to_blank)
    }
    for folder in table_folders(journal.folder):
        _clear_files(folder, mentions, blanks)
    journal.write(_delete_rows, player, mentions, blanks)
    try:
        _clear_files(journal.folder, mentions, blanks)  # that write may have met damage, and set a copy aside
    finally:
        journal.purge()
    return partial(_forget, mentions, blanks)
