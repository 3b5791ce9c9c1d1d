"""What a child's answers show: the facts that are known, missed, slow or improved, or were only compared."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from statistics import median

from companion.rules.facts import VERSUS
from companion.store.answers import Given

RUN = 2  # right answers in a row that make up for a miss
RECENT = 3
BEYOND_THE_GRID = 20  # as tens and ones are
SLOW_SECONDS = (5.0, 12.0)  # never slow under the first, and always over the second
SLOWER = 1.5  # between those, it is slow at this many times the child's own median
_TWO_NUMBERS = re.compile(r"(\d+)([\u00d7+\u2212])(\d+)")
_SIGN = re.compile("[\u00d7+\u2212/\u00f7]")


class Status(StrEnum):
    KNOWN = auto()
    MISSED = auto()
    SLOW = auto()
    IMPROVED = auto()
    COMPARED = auto()


@dataclass(slots=True)
class Fact:
    fact: str
    right: int
    wrong: int
    median_seconds: float | None
    status: Status


@dataclass(frozen=True)
class Progress:
    """Of one lesson."""

    right: int
    answers: int
    median_seconds: float | None


def is_a_taking(fact: str) -> bool:
    """Whether it only says which of some sums is the larger, which a child can tell without working any out."""
    return VERSUS in fact and bool(_SIGN.search(fact))


def tally(answers: Sequence[Given]) -> dict[str, int]:
    marks, takings = ([right for _, fact, right, _ in answers if is_a_taking(fact) is kind] for kind in (False, True))
    return {"right": sum(marks), "answers": len(marks), "taken_rightly": sum(takings), "takings": len(takings)}


def _median(times: Iterable[float | None]) -> float | None:
    known = [seconds for seconds in times if seconds is not None]
    return round(median(known), 1) if known else None


def _slow_from(answers: Sequence[Given]) -> float:
    least, most = SLOW_SECONDS
    return min(max(least, SLOWER * (_median(seconds for *_, seconds in answers) or 0)), most)


def _judged(fact: str, answers: Sequence[Given], slow_from: float, is_compared: bool) -> Fact:
    marks, times = [answer[2] for answer in answers], [answer[3] for answer in answers]
    right, usual = sum(marks), _median(times)
    if not all(marks[-RUN:]):
        status = Status.MISSED
    elif is_compared:
        status = Status.COMPARED
    elif ((usual if len(times) <= RECENT else _median(times[-RECENT:])) or 0) > slow_from:
        status = Status.SLOW
    elif right < len(marks) or (times[0] or 0) > slow_from:
        status = Status.IMPROVED
    else:
        status = Status.KNOWN
    return Fact(fact, right, len(marks) - right, usual, status)


def table_order(fact: str) -> tuple[object, ...]:
    parts = _TWO_NUMBERS.fullmatch(fact)
    return (False, parts[2], int(parts[1]), int(parts[3])) if parts else (True, fact)


def facts(answers: Sequence[Given], are_compared: bool = False) -> list[Fact]:
    """Sums in the order of their tables, and then comparisons."""
    by_fact, slow_from = defaultdict(list), _slow_from(answers)
    for answer in answers:
        by_fact[answer[1]].append(answer)
    judged = (_judged(fact, given, slow_from, are_compared or is_a_taking(fact)) for fact, given in by_fact.items())
    return sorted(judged, key=lambda fact: table_order(fact.fact))


@dataclass(frozen=True)
class Cell:
    """One that is only `compared` was never answered by itself, and is judged by the comparisons that it was in."""

    row: int
    column: int
    fact: Fact
    compared: bool


def grids(answers: Sequence[Given]) -> dict[str, list[Cell]]:
    """By the sign of the sum."""
    sums = [answer for answer in answers if VERSUS not in answer[1]]
    halves = [
        (match, half, right, seconds)
        for match, fact, right, seconds in answers
        if VERSUS in fact
        for half in dict.fromkeys(fact.split(VERSUS))
    ]
    found = {fact.fact: (fact, True) for fact in facts(halves, are_compared=True)}
    found |= {fact.fact: (fact, False) for fact in facts(sums)}
    tables = defaultdict(list)
    for fact, compared in found.values():
        if (parts := _TWO_NUMBERS.fullmatch(fact.fact)) and int(parts[3]) < BEYOND_THE_GRID:
            tables[parts[2]].append(Cell(int(parts[1]), int(parts[3]), fact, compared))
    return dict(tables)


def progress(answers: Sequence[Given]) -> list[Progress]:
    """The first lesson and the latest, if there have been two."""
    answers = [answer for answer in answers if not is_a_taking(answer[1])]
    first_and_last = {answers[0][0]: None, answers[-1][0]: None} if answers else {}
    lessons = [[answer for answer in answers if answer[0] == match] for match in first_and_last]
    return [
        Progress(sum(answer[2] for answer in lesson), len(lesson), _median(answer[3] for answer in lesson))
        for lesson in (lessons if len(lessons) > 1 else ())
    ]
