"""The languages' files are parsed as the app is built, and not at each start."""

import pickle
from functools import cache
from pathlib import Path

from companion.language import LANGUAGES, catalogue


def parsed() -> dict[str, bytes]:
    return {f"app/host/{language}.pickle": pickle.dumps(catalogue.resource(language)) for language in LANGUAGES}


def use_parsed() -> None:
    catalogue.resource = cache(
        lambda language: pickle.loads(Path(__file__).with_name(f"{language}.pickle").read_bytes())
    )
