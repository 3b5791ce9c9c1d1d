"""Class lists as people paste them. What this makes of one is a guess, to be shown before anything is saved."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from companion.setup.values import NUMBERING, name_key

Row = list[str]
TITLE_LINES = 5  # how far down the row that names the columns may be
_COLUMNS = {
    "given": "first name|firstname|first|given name|forename|vorname|rufname|prénom|prenom",
    "family": "last name|lastname|last|surname|family name|nachname|familienname|apellido|apellidos|nom de famille",
    "whole": "name|names|full name|student|students|student name|pupil|pupils|child|player|players|namen|schüler|kind"
    "|nombre|nombres|alumno|alumnos|nom|noms|élève|élèves",
}
_KIND_OF_COLUMN = {word: kind for kind, words in _COLUMNS.items() for word in words.split("|")}
_TITLE = re.compile(r"\b(?:class|year|grade|list|klasse|klassenliste|liste|classe|clase|curso|lista)\b|:$", re.I)
_NEXT_NUMBER = re.compile(r" \d{1,3}[.)] ")
_AND = re.compile(r"(?:^| )(?:and|und|et|y|&) ")


class Layout(StrEnum):
    """What a line with several parts holds."""

    PLAYERS = "players"
    GIVEN_FIRST = "given-first"
    FAMILY_FIRST = "family-first"
    FIRST_PART = "first-part"


@dataclass(frozen=True)
class NameList:
    """`skipped` has the lines that gave no name. There is a `layout` only if another would give other names."""

    names: tuple[str, ...]
    skipped: tuple[str, ...] = ()
    layout: Layout | None = None


def _delimiter(lines: list[str]) -> str:
    """A comma may be within a name, so a tab or a semicolon outranks it if half the lines have one."""
    trimmed = [line.strip().rstrip(";") for line in lines]
    return next((mark for mark in "\t;" if 2 * sum(mark in line for line in trimmed) >= len(lines)), ",")


def _cells(line: str, delimiter: str) -> Row:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [NUMBERING.sub("", " ".join(cell.split())).strip(' ,;"\u201c\u201d\u201e') for cell in cells]


def _name_parts(row: Row) -> Row:
    """Without a register's numbers, dates, classes and addresses."""
    return [
        cell for cell in row if name_key(cell) and not cell[0].isdigit() and "@" not in cell and cell.strip("-=_.`")
    ]


def _turned(name: str) -> str:
    """`Brown, Amelia` is Amelia Brown."""
    family, _, given = name.partition(",")
    return f"{given} {family}".strip() if "," not in given else name


def _columns(row: Row) -> list[int]:
    """Those with the name, given name first, if this row names them. Beside either part, "name" is the other."""
    kinds = [_KIND_OF_COLUMN.get(re.sub(r"[\W_]+", " ", name_key(cell)).strip()) for cell in row]
    order = ("given", "family") if "given" in kinds and "family" in kinds else ("given", "whole", "family")
    return [kinds.index(kind) for kind in order if kind in kinds]


def _lines_on_top(lines: list[str], rows: list[Row]) -> int:
    """How many are a title, or name the columns."""
    for number, row in reversed([*enumerate(rows[:-1][:TITLE_LINES])]):
        if _columns(row):
            return number + 1
    is_numbered = [bool(NUMBERING.match(line)) for line in lines]
    return int(len(lines) > 1 and (bool(_TITLE.search(lines[0])) or (all(is_numbered[1:]) and not is_numbered[0])))


def _likely_layout(rows: list[Row], delimiter: str) -> Layout:
    if len(rows) == 1 or (delimiter == "," and max(map(len, rows)) > 2):
        return Layout.PLAYERS
    if delimiter == ",":
        return Layout.FAMILY_FIRST
    return Layout.FIRST_PART if all(" " in row[0] for row in rows) else Layout.GIVEN_FIRST


def _names_in(row: Row, layout: Layout) -> Row:
    match layout:
        case Layout.PLAYERS if len(row) > 1:
            return [*row[:-1], *filter(None, _AND.split(row[-1], maxsplit=1))]
        case Layout.GIVEN_FIRST:
            return [" ".join(row[:2])]
        case Layout.FAMILY_FIRST:
            return [" ".join(reversed(row[:2]))]
    return row[:1]


def read_list(text: str, layout: Layout | None = None) -> NameList:
    """The names are not checked: one may be too long, or come twice."""
    text = unicodedata.normalize("NFC", text).replace("\uff0c", ",").replace("\u3001", ",").replace("\ufeff", "")
    lines = [line.strip(" ") for line in text.splitlines() if name_key(line).strip(',;" ')]
    if len(lines) == 1 and NUMBERING.match(lines[0]):
        lines = [f"1. {item}" if number else item for number, item in enumerate(_NEXT_NUMBER.split(lines[0]))]
    delimiter = _delimiter(lines)
    rows = [_cells(line, delimiter) for line in lines]
    top = _lines_on_top(lines, rows)
    columns = _columns(rows[top - 1]) if top and len(rows[top - 1]) > 1 else []
    if columns:
        rows = [[" ".join(row[column] for column in columns if column < len(row)).strip()] for row in rows]
    parts = [_name_parts(row) if number >= top else [] for number, row in enumerate(rows)]
    skipped = tuple(" ".join(line.split()) for line, row in zip(lines, parts, strict=True) if not row)
    if not (named := [*filter(None, parts)]):
        return NameList((), skipped)
    is_open = any(len(row) > 1 for row in named) and (len(named) > 1 or len(named[0]) == 2)
    layout = layout if layout and is_open else _likely_layout(named, delimiter)
    names = tuple(_turned(name) for row in named for name in _names_in(row, layout))
    return NameList(names, skipped, layout if is_open else None)
