"""`report`: the sums that each child got right and wrong."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import closing

from companion.cli.output import add_table_options, print_table, warn
from companion.folders import data_folder
from companion.store import answers, report, roster
from companion.store.answers import Given
from companion.store.journal import Journal
from companion.store.report import Cell, Status

COLUMNS = ("name", "fact", "right", "wrong", "median_seconds", "status")
MARKS = {Status.KNOWN: "ok", Status.MISSED: "X", Status.SLOW: "S", Status.IMPROVED: "up", Status.COMPARED: "-"}
LEGEND = "X missed, S slow, up improved, ok known. Brackets: seen only in comparisons."
NO_ANSWERS = "No answers yet. Play with --think, --preset classroom or --variant race-multiply."
MOST_LISTED = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="one child, with their grid (default: everyone)")
    add_table_options(parser)


def _grid(sign: str, cells: Sequence[Cell]) -> Iterator[str]:
    marks = {(c.row, c.column): f"({MARKS[c.fact.status]})" if c.compared else MARKS[c.fact.status] for c in cells}
    numbers = range(1, max(10, *(max(place) for place in marks)) + 1)
    yield "".join(f"{heading:>5}" for heading in (sign, *numbers))
    for row in numbers:
        found = (marks.get((row, column)) or marks.get((column, row)) or "." for column in numbers)
        yield "".join(f"{mark:>5}" for mark in (row, *found))


def _child(name: str, given: Sequence[Given], with_grids: bool) -> Iterator[str]:
    tally = report.tally(given)
    yield f"{name}: " + ("{right} of {answers} answers right".format(**tally) if tally["answers"] else "no sums given")
    if tally["takings"]:
        yield "  The cards went to the right player {taken_rightly} of {takings} times".format(**tally)
    facts = report.facts(given)
    for status in (Status.MISSED, Status.SLOW, Status.IMPROVED):
        if found := sorted((fact for fact in facts if fact.status is status), key=lambda fact: -fact.wrong):
            listed = ", ".join(
                f"{f.fact} ({f.wrong} of {f.right + f.wrong} wrong)" if f.wrong else f.fact for f in found[:MOST_LISTED]
            )
            more = f", and {len(found) - MOST_LISTED} more" if len(found) > MOST_LISTED else ""
            yield f"  {status.capitalize()}: {listed}{more}"
    for which, lesson in zip(("First", "Latest"), report.progress(given), strict=False):
        pace = "" if lesson.median_seconds is None else f", usually in {lesson.median_seconds} s"
        yield f"  {which} lesson: {lesson.right} of {lesson.answers} right{pace}"
    for sign, cells in report.grids(given).items() if with_grids else ():
        yield from ("", *_grid(sign, cells), LEGEND)


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        children = journal.read(roster.everyone) if options.name is None else [journal.read(roster.named, options.name)]
        given = {child.name: found for child in children if (found := journal.read(answers.given_by, child.id))}
    rows = [
        dict(zip(COLUMNS, (name, fact.fact, fact.right, fact.wrong, fact.median_seconds, fact.status), strict=True))
        for name in (given if options.json or options.csv else ())
        for fact in report.facts(given[name])
    ]

    def text() -> str:
        with_grids = options.name is not None or len(given) <= MOST_LISTED
        return "\n\n".join("\n".join(_child(name, found, with_grids)) for name, found in given.items()) or NO_ANSWERS

    print_table(options, rows, COLUMNS, text)
