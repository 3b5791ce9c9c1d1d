"""TOML as people save it: any case, a colon for the equals sign, no quotes, curly quotes, a title on top."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from companion.errors import InputError
from companion.setup.options import suggestion
from companion.setup.text import NotText, lines_of
from companion.setup.values import keyword

MOST_BYTES = 64_000
LONGEST_VALUE_LINES = 60
_SECTION = re.compile(r"\[+\s*([^\[\]]*?)\s*\]+\s*(?:#.*)?")
_SETTING = re.compile(r"""["']?(?P<key>[\w .-]+?)["']?(?:[ \t]*[=:]|[\t;,])(?P<value>.*)""")
_FLAG = re.compile(r"--(?P<key>[\w-]+)(?:[ =](?P<value>.*))?")
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e", '"""')


@dataclass(frozen=True)
class Setting:
    """`section` and `key` are in lower case, with underscores between words."""

    file: Path
    line: int
    section: str
    key: str
    value: Any

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.file}, line {self.line}: {problem}")

    def unknown(self, known: Collection[str], otherwise: str) -> InputError:
        spelt = self.key.replace("_", "-")
        guess = suggestion(spelt, [name.replace("_", "-") for name in known])
        return self.error(f"there is no {spelt[:60]!r}. {guess or otherwise}")


def _lines(file: Path) -> list[str]:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise InputError(f"{file} is over {MOST_BYTES // 1000} kB. Give a short text file.")
        lines = list(islice(lines_of(file, file, MOST_BYTES), MOST_BYTES))
    except OSError as error:
        raise InputError(f"Can't open {file}: {error.strerror}. Check the name.") from error
    if lines and lines[0].startswith("{\\rtf"):
        raise NotText(file)
    return [line.replace("\xa0", " ").strip(" \t\n\x1a\ufeff") for line in lines]


def _strict(text: str) -> Any:
    # Backslashes are kept: here they are in Windows paths far more often than in escapes.
    literal = re.sub(r'\\(?!")', r"\\\\", text) if re.match(r'"(?:[A-Za-z]:|\.{1,2})\\(?!\\)', text) else text
    for attempt in (literal, literal.translate(_STRAIGHT_QUOTES), re.sub(r"[,;\t ]+$", "", literal)):
        try:
            return tomllib.loads(f"value = {attempt}")["value"]
        except (ValueError, RecursionError):
            continue
    return None


def _value(first: str, later: list[str]) -> tuple[Any, int]:
    """The value, or None, and how many later lines it took."""
    for taken in range(len(later) + 1 if first.startswith(("[", '"""', "'''")) else 1):
        if (value := _strict("\n".join([first, *later[:taken]]))) is not None:
            return value, taken
    bare = re.sub(r"(^|\s)#.*", "", first).strip(" \t,;")
    if bare.startswith("[") and bare.endswith("]"):
        return [item.strip(" \"'\u2018\u2019") for item in re.split("[,;]", bare[1:-1])], 0
    unclosed = bare.startswith(("[", '"', "'", "\u201c"))
    return None if unclosed or not bare else bare.removeprefix("\u2018").removesuffix("\u2019"), 0


def settings_in(file: Path, keys: Collection[str] = (), warn: Callable[[str], None] = print) -> Iterator[Setting]:
    """A line that begins with one of the `keys` is never taken for a title in silence."""
    lines, section, number, at_the_top = _lines(file), "", 0, True
    while number < len(lines):
        text, number = lines[number], number + 1
        if not text.strip(",;\t-=") or text.startswith(("#", ";", "//")):
            continue
        if heading := _SECTION.fullmatch(text):
            section, at_the_top = keyword(heading[1]).replace("-", "_"), False
            continue
        match = _FLAG.fullmatch(text) or _SETTING.fullmatch(text)
        words = re.sub(r"\W+", "_", text.lower())
        rest = min((words[len(key) :] for key in keys if f"{words}_".startswith(f"{key}_")), key=len, default=None)
        is_a_key = rest is not None and (
            keyword(match["key"]).replace("-", "_") in keys if match else text[0].islower() or rest.count("_") < 2
        )
        if at_the_top and not (is_a_key and rest != "_") and _is_title(text, match):
            if rest is not None:
                warn(f"{file}, line {number}, is skipped as a title. If it is a setting, write it like: key = value")
            continue
        if not match:
            raise InputError(f"{file}, line {number}: can't read {text[:40]!r}. Expected a line like: key = value")
        at_the_top = False
        typed = "true" if match["value"] is None else match["value"].strip()
        value, taken = _value(typed, lines[number : number + LONGEST_VALUE_LINES])
        *outer, key = (keyword(part).replace("-", "_") for part in match["key"].split("."))
        if value is None:
            raise InputError(f"{file}, line {number}: the value is missing, or a quote or bracket is not closed.")
        if isinstance(value, dict):
            yield from (Setting(file, number, key, keyword(k).replace("-", "_"), v) for k, v in value.items())
        elif key != "title":
            yield Setting(file, number, outer[-1] if outer else section, key, value)
        number += taken


def _is_title(text: str, match: re.Match[str] | None) -> bool:
    """Words above the first setting. With a number or a hyphen, two words are more likely a setting gone wrong."""
    if not match:
        return not re.fullmatch(r"[a-z]+[-_][a-z_-]+(\s+\S+)?|[a-z]+\s+\d\S*", text)
    wordy = len(match["key"].split()) > 2 or (match["key"][0].isupper() and len((match["value"] or "").split()) > 2)
    return "=" not in text and not text.startswith("--") and (wordy or not (match["value"] or "").strip(",;\t "))
