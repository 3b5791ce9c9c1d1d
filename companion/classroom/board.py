"""The room as JSON: all of it for the teacher's board, and for a tablet only its own part."""

import math
import sqlite3
from collections.abc import Sequence
from typing import Any

from companion.classroom.lesson import Phase
from companion.classroom.room import Room
from companion.classroom.table import Table
from companion.rules.variants import VARIANTS
from companion.store import answers, report
from companion.store.answers import Given
from companion.store.roster import Player

Json = dict[str, Any]
IDLE_SECONDS = 90.0
RECENT, MANY_MISSES = 5, 3
SUMS = [name for name, variant in VARIANTS.items() if variant.ace == 1 and not variant.race]


def face(pupil: Player) -> Json:
    return {"id": pupil.id, "name": pupil.name, "picture": pupil.picture}


def _trouble(room: Room, table: Table, given: Sequence[Sequence[Given]]) -> str:
    """The most pressing. None names a child, since the board may be on the wall."""
    now, game = room.clock(), table.core.snapshot.game
    is_due = room.lesson.phase is Phase.PLAYING and game is not None
    troubles = {
        "gone": not table.is_here(now),
        "help": table.wants_help,
        "picture": room.lesson.phase is not Phase.OVER and table.lacks_pictures(now),
        "question": is_due and game and (game.question or game.position.awaiting or game.unread_seat is not None),
        "misses": is_due and any(sum(not answer[2] for answer in own[-RECENT:]) >= MANY_MISSES for own in given),
        "idle": is_due and now - table.moved_at >= IDLE_SECONDS and not (room.lesson.tournament and table.is_over),
    }
    return next((name for name, applies in troubles.items() if applies), "")


def _table(room: Room, table: Table) -> Json:
    pupils, game = room.players(table.place.pupils), table.core.snapshot.game
    given = [room.journal.read(answers.given_by, pupil.id, room.lesson.after_match) for pupil in pupils]
    return {
        "number": table.number,
        "pupils": [*map(face, pupils)],
        "counts": game.position.counts if game and not game.hides_score else None,
        "battles": game and game.position.battles,
        "is_over": table.is_over,
        "answers": sum(report.tally(own)["answers"] for own in given),
        "trouble": _trouble(room, table, given),
    }


def _titles(database: sqlite3.Connection) -> list[tuple[int, str]]:
    return database.execute("SELECT id, name FROM tournaments ORDER BY id DESC").fetchall()


def for_the_teacher(room: Room) -> Json:
    lesson = room.lesson
    return {
        "phase": lesson.phase,
        "seconds": math.ceil(60 * lesson.minutes - lesson.played) if lesson.minutes else math.floor(lesson.played),
        "choices": {
            "variant": lesson.options["variant"],
            "tables": lesson.options.get("tables", ""),
            "minutes": lesson.minutes,
            "tournament": lesson.tournament,
        },
        "variants": SUMS,
        "tournaments": room.journal.read(_titles),
        "speaks": lesson.speaks,
        "pupils": [face(one) | {"tables": lesson.own_tables.get(one.id, "")} for one in room.players(lesson.pupils)],
        "tables": [_table(room, table) for table in room.tables.values()],
        "slowed_to": room.seeing.slowed_to,
    }


def for_a_tablet(room: Room, table: Table) -> Json:
    """It gets the faces of the class only while its pupils are to tap theirs, and only those who have no table."""
    lesson, free = room.lesson, list[Player]()
    if not (table.place.pupils or table.core.is_playing or lesson.tournament):
        seated = room.players([pupil for other in room.tables.values() for pupil in other.place.pupils])
        free = [pupil for pupil in room.players(lesson.pupils) if pupil not in seated]
    return {
        "number": table.number,
        "phase": lesson.phase,
        "speaks": lesson.speaks,
        "wants_help": table.wants_help,
        "is_a_tournament": bool(lesson.tournament),
        "pupils": [*map(face, room.players(table.place.pupils))],
        "free": [*map(face, free)],
    }
