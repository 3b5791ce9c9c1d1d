"""All that is said or shown, in each language. A language is the Fluent files here that start with its code."""

from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({file.name.partition(".")[0] for file in FOLDER.glob("*.ftl")} - {ENGLISH}))
