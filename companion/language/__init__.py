"""Everything that is said or shown, in each language. A language is one Fluent file in this folder."""

from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = tuple(sorted((file.stem for file in FOLDER.glob("*.ftl")), key=lambda code: (code != ENGLISH, code)))
