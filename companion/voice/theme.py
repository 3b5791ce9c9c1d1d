"""Themes: other names for the cards and other lines. Their text is only ever filled in, never run."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion.errors import InputError
from companion.rules.cards import JOKER, RANK_NAMES
from companion.rules.notation import RANK_WORDS
from companion.setup import values
from companion.setup.loose_toml import Setting, settings_in
from companion.setup.options import suggestion

FORMAT_VERSION = 1
FOLDER = Path(__file__).with_name("themes")
THEMES = tuple(sorted(file.stem for file in FOLDER.glob("*.toml")))
LONGEST_LINE, MOST_WORDINGS = 200, 40
_BLANK = re.compile(r"\{\s*([^{}]*?)\s*\}")
_CARD_KEYS = RANK_WORDS | {"joker": JOKER}


@dataclass(frozen=True)
class Theme:
    cards: Mapping[str, str]
    lines: Mapping[str, tuple[str, ...]]


def filled(wording: str, blanks: Mapping[str, object]) -> str:
    """In one pass, so that braces in a name stay as they are."""
    text = _BLANK.sub(lambda blank: str(blanks[blank[1].lower()]), wording)
    return text if wording.lower().startswith("{name") else text[:1].upper() + text[1:]


def _texts(setting: Setting, longest: int) -> tuple[str, ...]:
    listed = setting.value if isinstance(setting.value, list) else [setting.value]
    if not 0 < len(listed) <= MOST_WORDINGS or not all(
        isinstance(text, str | int) and str(text).strip() for text in listed
    ):
        raise setting.error(f"give some text, or a list of up to {MOST_WORDINGS} texts.")
    try:
        return tuple(values.phrase(str(text), longest) for text in listed)
    except ValueError as hint:
        raise setting.error(f"that text won't do. {hint}") from None


def _wordings(setting: Setting, plain: Theme) -> tuple[str, ...]:
    if setting.key not in plain.lines:
        raise setting.unknown([*plain.lines, *RANK_NAMES.values()], "See the list in: war-companion theme plain")
    wordings, allowed = _texts(setting, LONGEST_LINE), sorted(set(_BLANK.findall(" ".join(plain.lines[setting.key]))))
    for blank in _BLANK.findall(" ".join(wordings)):
        if blank.lower() not in allowed:
            offered = " ".join(f"{{{name}}}" for name in allowed) or "none"
            raise setting.error(f"this line has no {{{blank[:40]}}} to fill in. It has: {offered}.")
    return wordings


@cache
def _plain() -> Theme:
    settings = [setting for setting in settings_in(FOLDER / "plain.toml") if setting.section == "lines"]
    return Theme(RANK_NAMES, {setting.key: _texts(setting, LONGEST_LINE) for setting in settings})


def theme_file(name: str) -> Path:
    if name.lower() in THEMES:
        return FOLDER / f"{name.lower()}.toml"
    if not Path(name).suffix and not Path(name[:200]).exists():
        guess = suggestion(name.lower(), THEMES) or f"Use a TOML file, or one of: {', '.join(THEMES)}."
        raise InputError(f"--theme can't be {name[:60]!r}. {guess}")
    return Path(name)


def load_theme(name: str) -> Theme:
    """What a theme leaves out stays plain. No key is both a card and a line, so the headings may be left out."""
    cards, lines = dict(_plain().cards), dict(_plain().lines)
    for setting in settings_in(theme_file(name)):
        if setting.key == "version":
            if str(setting.value) != str(FORMAT_VERSION):
                raise setting.error("this theme is for a newer War Companion. Update it, or remove the line.")
        elif setting.key in _CARD_KEYS:
            cards[_CARD_KEYS[setting.key]] = _texts(setting, values.LONGEST_NAME)[0]
        else:
            lines[setting.key] = _wordings(setting, _plain())
    return Theme(cards, lines)
