"""TOML as people save it: any case, a colon for the equals sign, no quotes, curly quotes, a title on top."""

import json
import re
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.errors import InputError
from companion.setup.options import suggestion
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
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"Can't open {file}: {error.strerror}. Check the name.") from error
    if len(data) > MOST_BYTES:
        raise InputError(f"{file} is over {MOST_BYTES // 1000} kB. Give a short text file.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # what Notepad called ANSI
    if "\0" in text or text.startswith("{\\rtf"):
        raise InputError(f"{file} is not plain text. Save it as plain text, in UTF-8.")
    return [line.replace("\xa0", " ").strip(" \t\x1a\ufeff") for line in re.split(r"\r\n|\r|\n", text)]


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


def settings_in(file: Path) -> Iterator[Setting]:
    lines, section, number, at_the_top = _lines(file), "", 0, True
    while number < len(lines):
        text, number = lines[number], number + 1
        if not text.strip(",;\t-=") or text.startswith(("#", ";", "//")):
            continue
        if heading := _SECTION.fullmatch(text):
            section, at_the_top = keyword(heading[1]).replace("-", "_"), False
            continue
        match = _FLAG.fullmatch(text) or _SETTING.fullmatch(text)
        if at_the_top and _is_title(text, match):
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
