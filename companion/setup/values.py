"""Values as people type them. Each parser raises BadValue with what to type instead."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection

from companion.errors import InputError
from companion.language import ENGLISH, LANGUAGES
from companion.rules.cards import Counts
from companion.setup.sides import DIRECTIONS
from companion.setup.style import UNTIL_THE_SWEEP

LONGEST_NAME = 40
LONGEST_PHRASE = 100
YES, NO = ("true", "yes", "on", "1", "y"), ("false", "no", "off", "0", "n")
# Fillers, selectors and the empty Braille cell, which Unicode counts as letters, marks and a symbol.
_BLANKS = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0000-\U000e0fff]"
)
NUMBERING = re.compile(r"^\s*(?:[(#]?\d{1,3}(?:[.):]+|\s+[-\u2013]|\s)|[-*\u2013\u2022\u00b7\u25e6\uf0b7])\s*")
_NUMBER = r"(\d+(?:\.\d*)?|\.\d+)"
_DURATION = re.compile(
    rf"(?:{_NUMBER}h(?:ours?|rs?)?)?(?:{_NUMBER}m(?:inutes?|ins?)?)?(?:{_NUMBER}s(?:econds?|ecs?)?)?|{_NUMBER}"
)


class BadValue(InputError, ValueError):
    pass


def keyword(text: str) -> str:
    """`Last Card`, `last_card` and `--last-card` are one word."""
    return re.sub(r"[\s_\u2010-\u2015-]+", "-", text.strip().lower()).strip("-")


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        word = keyword(text)
        word = "off" if word in NO and "off" in choices else "on" if word in YES and "on" in choices else word
        if word not in choices:
            raise BadValue("error-hint-choices", choices=", ".join(choices))
        return word

    return parse


def language(typed: str) -> str:
    """`de`, `DE`, `de_AT`, `German` and `Deutsch` are all one."""
    from babel import Locale

    word = typed.strip().casefold()
    for code in LANGUAGES:
        names = (Locale.parse(code).get_language_name(language) or "" for language in (code, ENGLISH))
        if word.replace("_", "-").partition("-")[0] == code or word in map(str.casefold, names):
            return code
    raise BadValue("error-hint-choices", choices=", ".join(LANGUAGES))


def switch(text: str) -> bool:
    if keyword(text) not in YES + NO:
        raise BadValue("error-hint-switch")
    return keyword(text) in YES


def whole_number(text: str) -> int:
    number = re.fullmatch(r"([-+]?[0-9]{1,12})(?:\.0+)?%?", text.strip())
    if not number:
        raise BadValue("error-hint-whole-number")
    return int(number[1])


def _duration(text: str, bare_unit: int, hint: str) -> float | None:
    squeezed = "".join(text.lower().replace(",", ".").split())
    if squeezed in ("off", "false", "no", "none"):
        return None
    match = _DURATION.fullmatch(squeezed) if 0 < len(squeezed) < 40 else None
    if not match:
        raise BadValue(hint)
    units = (3600, 60, 1, bare_unit)
    return math.fsum(float(number or 0) * unit for number, unit in zip(match.groups(), units, strict=True))


def time_limit(text: str) -> float | None:
    return _duration(text, 60, "error-hint-time-limit")


def seconds(text: str) -> float | None:
    return _duration(text, 1, "error-hint-seconds")


def thinking_time(text: str) -> float | None:
    return UNTIL_THE_SWEEP if keyword(text) == "sweep" else _duration(text, 1, "error-hint-think")


def phrase(text: str, longest: int = LONGEST_PHRASE) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    if len(tidy) > longest:
        raise BadValue("error-hint-too-long", most=longest)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in tidy):
        raise BadValue("error-hint-character")
    return tidy


def file_name(text: str) -> str:
    if not text.strip() or "\0" in text or len(text) > 1000:
        raise BadValue("error-hint-file-name")
    return text.strip()


def respellings(text: str) -> tuple[str, ...]:
    """With commas between, or one to a line. Both at once may be surnames and first names."""
    text = re.sub(r"([,;])\s+", r"\1", text.strip())
    lines = [NUMBERING.sub("", line).strip() for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and re.search("[,;\t]", "".join(lines)):
        raise BadValue("error-hint-name-lines")
    return tuple(phrase(item, LONGEST_NAME) for item in (lines if len(lines) > 1 else re.split("[,;]|\t+", text)))


def _seen(text: str) -> str:
    """Without the characters that leave no mark."""
    return " ".join("".join(c for c in _BLANKS.sub("", text) if unicodedata.category(c) != "Cf").split())


def name_key(name: str) -> str:
    """The same for names that differ only in letter case."""
    return _seen(name).casefold()


def names(text: str) -> tuple[str, ...]:
    listed = respellings(text)
    if not all(map(_seen, listed)):
        raise BadValue("error-hint-names")
    if len(set(map(name_key, listed))) < len(listed):
        raise BadValue("error-hint-same-name")
    return listed


def seats(text: str) -> tuple[str, ...]:
    sides = tuple(map(keyword, re.split("[,;]", text)))
    if not set(sides) <= set(DIRECTIONS) or len(set(sides)) < len(sides):
        raise BadValue("error-hint-seats", sides=", ".join(DIRECTIONS))
    return sides


def counts(text: str) -> Counts:
    numbers = re.split(r"[\s,;]+", text.strip())
    if not all(re.fullmatch(r"[0-9]{1,4}", number) for number in numbers):
        raise BadValue("error-hint-counts")
    return tuple(map(int, numbers))


def area(text: str) -> tuple[float, ...]:
    try:
        left, top, right, bottom = map(float, re.split(r"[\s,;]+", text.strip()))
        if 0 <= left <= right - 0.1 and 0 <= top <= bottom - 0.1 and max(right, bottom) <= 1:
            return left, top, right, bottom
    except ValueError:
        pass
    raise BadValue("error-hint-area")
