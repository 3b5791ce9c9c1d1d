"""All that is said or shown, in each language. A language is the Fluent files here that start with its code."""

from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({file.name.partition(".")[0] for file in FOLDER.glob("*.ftl")} - {ENGLISH}))


def language_code(typed: str) -> str:
    """`de`, `DE`, `de_AT`, `German` and `Deutsch` are all one."""
    from babel import Locale

    word = typed.strip().casefold()
    for code in LANGUAGES:
        names = (Locale.parse(code).get_language_name(language) or "" for language in (code, ENGLISH))
        if word.replace("_", "-").partition("-")[0] == code or word in map(str.casefold, names):
            return code
    raise ValueError(f"Use one of: {', '.join(LANGUAGES)}.")
