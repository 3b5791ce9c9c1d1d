"""TOML as people save it: any case, a colon for the equals sign, no quotes, a title on top.

tomllib reads the values. It can't read the whole file, since it takes none of those and keeps no line numbers.
"""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from companion.errors import InputError
from companion.setup.options import suggestion
from companion.setup.text import NotText, lines_of
from companion.setup.values import keyword

MOST_BYTES = 64_000
# These never backtrack, so no file is slow. Only a list or a long string runs over several lines.
_SECTION = r"\[[^\]\n]*+\]++[ \t]*+(?![^#\n])"
_LIST = r"""\[(?:"(?:\\.|[^"\\])*+"?|'[^'\n]*+'|#.*|[^\]])*+"""
_LONG_STRING = r"""(?P<quotes>"{3}|'{3})(?s:.*?)(?:(?P=quotes)|\Z)"""
_SETTING = rf"(?P<key>[^=:\n]*+)(?:[=:][ \t]*+(?P<value>(?:{_LIST}|{_LONG_STRING})?.*))?"
_STATEMENT = re.compile(rf"[\s\ufeff\x1a]*+(?:(?:{_SECTION}|#).*|(?P<text>{_SETTING}))")
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')


@dataclass(frozen=True)
class Setting:
    """`key` is in lower case, with underscores between words."""

    file: Path
    line: int
    key: str
    value: Any

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.file}, line {self.line}: {problem}")

    def unknown(self, known: Collection[str], otherwise: str) -> InputError:
        spelt = self.key.replace("_", "-")
        guess = suggestion(spelt, [name.replace("_", "-") for name in known])
        return self.error(f"there is no {spelt[:60]!r}. {guess or otherwise}")


def _text(file: Path) -> str:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise InputError(f"{file} is over {MOST_BYTES // 1000} kB. Give a short text file.")
        text = "".join(islice(lines_of(file, file, MOST_BYTES), MOST_BYTES))
    except OSError as error:
        raise InputError(f"Can't open {file}: {error.strerror}. Check the name.") from error
    if text.startswith("{\\rtf"):
        raise NotText(file)
    return text.replace("\xa0", " ")


def _key(text: str) -> str:
    """Without its quotes, or the section before a dot."""
    return keyword(text.rpartition(".")[2].strip(" \t\"'")).replace("-", "_")


def _value(text: str) -> Any:
    """None if there is none, or it is not closed."""
    if re.match(r'"(?:[A-Za-z]:|\.{1,2})\\(?!\\)', text):  # a Windows path, whose backslashes are no escapes
        text = re.sub(r'\\(?!")', r"\\\\", text)
    for attempt in (text, straight := text.translate(_STRAIGHT_QUOTES)):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {attempt}")["value"]
    bare = re.sub(r"(^|\s)#.*", "", text).strip()
    if bare.startswith("[") and bare.endswith("]"):
        return [item.strip(" \n\"'\u201c\u201d\u2018\u2019") for item in bare[1:-1].split(",")]
    return None if straight.startswith(("[", '"', "'")) or not bare else bare


def _is_title(text: str, key: str, value: str | None, keys: Collection[str]) -> bool:
    """Of a line above the first setting. A key or a hyphenated word, with little after it, is a setting gone wrong."""
    if "=" in text or "\n" in text or _key(key) in keys:
        return False
    if value is not None:
        return not value or len(key.split()) > 2 or (key[:1].isupper() and len(value.split()) > 2)
    if _begins_with_a_key(text, keys):
        return text[0].isupper() and len(text.split()) > 3
    return not re.fullmatch(r"[a-z]++[-_][a-z_-]++(\s++\S++)?|[a-z]++\s++\d\S*+", text)


def _begins_with_a_key(text: str, keys: Collection[str]) -> bool:
    words = re.sub(r"\W+", "_", f"{text.lower()} ").lstrip("_")
    return any(words.startswith(f"{key}_") for key in keys)


def settings_in(file: Path, keys: Collection[str] = (), warn: Callable[[str], None] = print) -> Iterator[Setting]:
    """A line that begins with one of the `keys` is never taken for a title in silence."""
    whole, at_the_top = _text(file), True
    for found in _STATEMENT.finditer(whole):
        if not (text := (found["text"] or "").strip()).strip("-=`"):
            continue
        line, key = whole.count("\n", 0, found.start("text")) + 1, _key(found["key"])
        if at_the_top and _is_title(text, found["key"], found["value"], keys):
            if _begins_with_a_key(text, keys):
                warn(f"{file}, line {line}, is skipped as a title. If it is a setting, write it like: key = value")
            continue
        at_the_top = False
        if found["value"] is None or not key:
            raise InputError(f"{file}, line {line}: can't read {text[:40]!r}. Expected a line like: key = value")
        if (value := _value(found["value"])) is None:
            raise InputError(f"{file}, line {line}: the value is missing, or a quote or bracket is not closed.")
        table = value if isinstance(value, dict) else {key: value}
        yield from (Setting(file, line, _key(name), held) for name, held in table.items() if name != "title")
