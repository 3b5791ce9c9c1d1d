"""What a class's answers show: pupils by facts, the facts that are most missed, and who needs help."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from companion.classroom.board import face
from companion.classroom.table import COMMAND
from companion.rules.facts import VERSUS
from companion.store import answers, report, roster
from companion.store.roster import Player
from companion.store.spreadsheet import as_csv

Json = dict[str, Any]
COLUMNS = ("name", "fact", "right", "wrong", "median_seconds", "status", "wrong_answers")
MOST_COLUMNS, MOST_MISSED = 45, 8  # so that it is one page
ENOUGH_ANSWERS, ENOUGH_RIGHT = 5, 0.7


def _pupils(database: sqlite3.Connection, ids: Sequence[int], after_match: int) -> list[Player]:
    """The class, and any guest who has played in this lesson's tournament."""
    query = "SELECT DISTINCT player FROM seats JOIN matches ON id = match WHERE id > ? AND command = ?"
    guests = [player for (player,) in database.execute(query, (after_match, COMMAND))]
    return [*dict.fromkeys(filter(None, (roster.followed(database, number) for number in (*ids, *guests))))]


def _pupil(database: sqlite3.Connection, pupil: Player, after_match: int) -> Json:
    given, wrong = answers.given_by(database, pupil.id, after_match), defaultdict(list)
    for fact, number in answers.misses_by(database, pupil.id, after_match):
        wrong[fact].append(number)
    tally = report.tally(given)
    return face(pupil) | {
        **tally,
        "needs_help": tally["answers"] >= ENOUGH_ANSWERS and tally["right"] < ENOUGH_RIGHT * tally["answers"],
        "facts": {fact.fact: asdict(fact) | {"wrong_answers": wrong[fact.fact]} for fact in report.facts(given)},
    }


def _across(fact: str, pupils: Sequence[Json]) -> Json:
    own = [pupil["facts"][fact] for pupil in pupils if fact in pupil["facts"]]
    return {
        "fact": fact,
        "met_by": len(own),
        "missed_by": sum(bool(one["wrong"]) for one in own),
        "wrong_answers": Counter(number for one in own for number in one["wrong_answers"]).most_common(4),
    }


def class_report(database: sqlite3.Connection, ids: Sequence[int], lesson_began: int, of_all: bool) -> Json:
    """`lesson_began` is the last match before this lesson. A comparison is no sum, and has no column."""
    everyone = _pupils(database, ids, lesson_began)
    pupils = [_pupil(database, pupil, 0 if of_all else lesson_began) for pupil in everyone]
    sums = sorted({fact for pupil in pupils for fact in pupil["facts"] if VERSUS not in fact}, key=report.table_order)
    ranked = sorted((_across(fact, pupils) for fact in sums), key=lambda one: (-one["missed_by"], -one["met_by"]))
    shown = {one["fact"]: one for one in ranked[:MOST_COLUMNS]}
    return {
        "pupils": pupils,
        "sums": sums,
        "columns": [shown[fact] for fact in sums if fact in shown],
        "most_missed": [one for one in ranked[:MOST_MISSED] if one["missed_by"]],
    }


def spreadsheet(told: Json) -> str:
    """Of a `class_report`."""
    rows = [{"name": pupil["name"], **fact} for pupil in told["pupils"] for fact in pupil["facts"].values()]
    return as_csv(rows, COLUMNS)
