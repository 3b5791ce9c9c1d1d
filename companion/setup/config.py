"""`--config FILE.toml`: the same keys as the flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.errors import InputError
from companion.setup.loose_toml import settings_in
from companion.setup.options import OPTIONS, parsed

FORMAT_VERSION = 1
PLACEMENTS = ("laptop-lid", "phone-on-a-box", "overhead")  # each has a config file in calibration/
BESIDE_THE_FILE = ("theme", "voice")


def read_config(file: Path, warn: Callable[[str], None] = print) -> dict[str, Any]:
    """Section headings are allowed, and mean nothing."""
    given: dict[str, Any] = {}
    for setting in settings_in(file, OPTIONS, warn):
        if setting.key == "version":
            if str(setting.value) != str(FORMAT_VERSION):
                raise setting.error("this file is for a newer War Companion. Update it, or remove the line.")
            continue
        name = setting.key.removeprefix("no_")
        negated = name != setting.key
        if name not in OPTIONS or (negated and OPTIONS[name].example):
            raise setting.unknown(OPTIONS, "The keys are the flags that --help lists.")
        try:
            value = parsed(name, setting.value)
        except InputError as error:
            raise setting.error(str(error).removeprefix("--")) from None
        if negated:
            value = not value
        elif name in BESIDE_THE_FILE and (file.parent / value).suffix and (file.parent / value).is_file():
            value = str(file.parent / value)
        if given.setdefault(name, value) != value:
            raise setting.error(f"{name.replace('_', '-')} is set twice, differently. Remove one.")
    return given
