"""Errors and warnings in the page's language. As with gettext, a message's English is what finds its translation."""

import re
from functools import cache

from companion import errors
from companion.language import ENGLISH
from companion.language.catalogue import catalogue
from companion.language.page import messages

WITHIN_A_SENTENCE = r"(?:(?!\. ).){1,500}?"


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    def pattern(part: str | dict[str, str]) -> str:
        return re.escape(part) if isinstance(part, str) else f"(?P<{part['blank']}>{WITHIN_A_SENTENCE})"

    return {
        key: re.compile("".join(map(pattern, parts)) + r"(?:\s+|$)")
        for key, parts in messages(ENGLISH).items()
        if key.startswith("trouble-")
    }


def worded(trouble: Exception | str, language: str) -> str:
    """From the first sentence that the catalogue lacks, it stays in English and says so."""
    if " " not in getattr(trouble, "key", " "):
        return errors.worded(trouble, language)
    if language == ENGLISH:
        return str(trouble)
    words, rest, sentences = catalogue(language), str(trouble), []
    while rest:
        for key, pattern in _patterns().items():
            if found := pattern.match(rest):
                sentences.append(words.text(key, **found.groupdict()))
                rest = rest[found.end() :]
                break
        else:
            sentences.append(words.text("page-in-english", text=rest))
            break
    return " ".join(sentences)
