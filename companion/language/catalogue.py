"""Looks a message up and fills it in. What a language lacks comes in English."""

from collections.abc import Sequence
from functools import cache

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from companion.language import ENGLISH, FOLDER


@cache
def resource(language: str) -> ast.Resource:
    files = sorted(FOLDER.glob(f"{language}.*ftl"))
    return FluentParser(with_spans=False).parse("\n".join(file.read_text(encoding="utf-8-sig") for file in files))


class Catalogue:
    """Each line of a message is one way of wording it."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(resource(language))

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key) or (self.language != ENGLISH and catalogue(ENGLISH).has(key))

    def wordings(self, key: str, /, **blanks: object) -> list[str]:
        problems: Sequence[object] = ["there is no such message"]
        if self._bundle.has_message(key) and (pattern := self._bundle.get_message(key).value):
            on_one_line = {name: v.replace("\n", " ") if isinstance(v, str) else v for name, v in blanks.items()}
            text, problems = self._bundle.format_pattern(pattern, on_one_line)
            if not problems:
                return str(text).split("\n")
        if self.language == ENGLISH:
            raise LookupError(f"{key}: {problems[0]}")
        return catalogue(ENGLISH).wordings(key, **blanks)

    def text(self, key: str, /, **blanks: object) -> str:
        return self.wordings(key, **blanks)[0]

    def listed(self, words: Sequence[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        return self.text("list", first=", ".join(words[:-1]), last=words[-1], initial=words[-1][:1].upper())

    def counted(self, number: float, units: str) -> str:
        """`units` is cards, battles, wars, games, tokens, hours, minutes or seconds."""
        return self.text(f"count-{units}", count=number)

    def duration(self, seconds: float) -> str:
        parts = {"hours": seconds // 3600, "minutes": seconds % 3600 // 60, "seconds": round(seconds % 60, 1)}
        return self.listed([self.counted(number, units) for units, number in parts.items() if number])

    def amount(self, value: float, units: str) -> str:
        return self.duration(max(round(value), 1)) if units == "seconds" else self.counted(value, units)


@cache
def catalogue(language: str = ENGLISH) -> Catalogue:
    return Catalogue(language)
