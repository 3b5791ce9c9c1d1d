"""Themes: other names for the cards, more lines and other sounds. Their text is only ever filled in, never run."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from companion.errors import InputError
from companion.language import ENGLISH
from companion.language.catalogue import catalogue
from companion.rules.cards import JOKER, RANK_NAMES, RANKS
from companion.rules.notation import RANK_WORDS
from companion.setup import values
from companion.setup.loose_toml import Setting, settings_in
from companion.setup.options import suggestion
from companion.voice.lines import Sound

FORMAT_VERSION = 2  # which added the sounds
PLAIN = "plain"
THEMES = ("knights", "pirates", PLAIN, "space")
LONGEST_LINE, MOST_WORDINGS = 200, 100
_BLANK = re.compile(r"\{\s*([^{}]*?)\s*\}")
_CARD_KEYS = RANK_WORDS | {"joker": JOKER}
_SOUNDS: dict[str, Sound] = {sound.value: sound for sound in Sound if sound is not Sound.SILENCE}
# The lines that a theme may have, by the blanks that they may use. Saved themes rely on all of these.
_LINES_BY_BLANKS = {
    "card name": "win",
    "name total": "win-total",
    "cards name": "big-win too-few shuffle game-won team-won comeback few-cards",
    "name": "takes out no-cards match-won lead not-quite ace-lost final-card",
    "name number": "streak",
    "number": "chain next-game",
    "time": "time-left",
    "stakes": "stakes",
    "name stakes": "stakes-due",
    "forfeit name": "forfeit",
    "record value": "record",
    "card place": "stray",
    "": "welcome resumed war war-cheer big-pot survived loop time-up last-card draw corrected mended reflip countdown "
    "chant think right",
}
BLANKS = {key: blanks.split() for blanks, keys in _LINES_BY_BLANKS.items() for key in keys.split()}


@dataclass(frozen=True)
class Theme:
    """Only what differs from the catalogue. The keys of `lines` are the catalogue's."""

    cards: Mapping[str, str] = field(default_factory=dict)
    lines: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    sounds: Mapping[Sound, Path] = field(default_factory=dict)


def filled(wording: str, blanks: Mapping[str, object]) -> str:
    """In one pass, so that braces in a name stay as they are."""
    return _BLANK.sub(lambda blank: str(blanks[blank[1].lower()]), wording)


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


def _wordings(setting: Setting, key: str) -> tuple[str, ...]:
    if key not in BLANKS:
        raise setting.unknown([*BLANKS, *RANK_NAMES.values(), *_SOUNDS], "See the list in: war-companion theme plain")
    wordings = _texts(setting, LONGEST_LINE)
    for blank in _BLANK.findall(" ".join(wordings)):
        if blank.lower() not in BLANKS[key]:
            offered = " ".join(f"{{{name}}}" for name in BLANKS[key]) or "none"
            raise setting.error(f"this line has no {{{blank[:40]}}} to fill in. It has: {offered}.")
    return wordings


def _sound_file(setting: Setting) -> Path:
    try:
        file = setting.file.parent / Path(values.file_name(str(setting.value))).expanduser()
        if file.is_file():
            return file.resolve()
    except (ValueError, OSError, RuntimeError):
        pass
    raise setting.error(
        f"there is no file {str(setting.value)[:60]!r}. Put the sound beside the theme, and give its name."
    )


def _from_catalogue(prefix: str, language: str) -> dict[str, tuple[str, ...]]:
    """With the blanks left open, as in a theme's file."""
    words = catalogue(language)
    return {
        key: tuple(words.wordings(prefix + key, **{blank: f"{{{blank}}}" for blank in blanks}))
        for key, blanks in BLANKS.items()
        if words.has(prefix + key)
    }


def _shipped(name: str, language: str) -> Theme:
    if name == PLAIN:
        return Theme()
    cards = catalogue(language).text(f"{name}-cards").split(", ")
    return Theme(dict(zip((*RANKS, JOKER), cards, strict=False)), _from_catalogue(f"{name}-", language))


def load_theme(name: str, language: str = ENGLISH) -> Theme:
    """No key is more than one of a card, a line and a sound, so the headings may be left out."""
    if name.lower() in THEMES:
        return _shipped(name.lower(), language)
    try:
        return _read(name)
    except InputError as error:
        raise InputError("error-theme", name=name[:200], english=str(error)) from error


def _read(name: str) -> Theme:
    if not Path(name).suffix and not Path(name[:200]).exists():
        guess = suggestion(name.lower(), THEMES) or f"Use a TOML file, or one of: {', '.join(THEMES)}."
        raise InputError(f"--theme can't be {name[:60]!r}. {guess}")
    cards, lines, sounds = {}, {}, {}
    for setting in settings_in(Path(name)):
        key = setting.key.replace("_", "-")
        if key == "version":
            if str(setting.value) not in map(str, range(1, FORMAT_VERSION + 1)):
                raise setting.error("this theme is for a newer War Companion. Update it, or remove the line.")
        elif setting.key in _CARD_KEYS:
            cards[_CARD_KEYS[setting.key]] = _texts(setting, values.LONGEST_NAME)[0]
        elif key in _SOUNDS:
            sounds[_SOUNDS[key]] = _sound_file(setting)
        else:
            lines[key] = _wordings(setting, key)
    return Theme(cards, lines, sounds)


def as_toml(name: str, language: str) -> str:
    """A theme that comes with the program, to be copied. The plain one lists every line that a theme may have."""
    theme = _shipped(name, language)
    lines = _from_catalogue("", language) if name == PLAIN else theme.lines
    text = [
        f"version = {FORMAT_VERSION}",
        "",
        "[cards]",
        '# Rename any of 2 to 10, J, Q, K, A and joker, like: K = "dragon"',
    ]
    text += [f"{rank.replace(JOKER, 'joker')} = {_quoted(word)}" for rank, word in theme.cards.items()]
    text += [
        "",
        "[sounds]",
        "# WAV, OGG or MP3 files, beside this one.",
        *(f'# {key} = "{key}.wav"' for key in _SOUNDS),
    ]
    text += ["", "[lines]", "# A list is used in turn. Beside each line are the blanks that it may use."]
    for key in BLANKS if name == PLAIN else lines:
        wordings, blanks = lines.get(key, ()), "".join(f" {{{blank}}}" for blank in BLANKS[key])
        key, blanks = key.replace("-", "_"), blanks and f"  #{blanks}"
        if not wordings:
            text.append(f'# {key} = "..."{blanks}')
        elif len(wordings) == 1:
            text.append(f"{key} = {_quoted(wordings[0])}{blanks}")
        else:
            text += [f"{key} = [{blanks}", *(f"    {_quoted(wording)}," for wording in wordings), "]"]
    return "\n".join(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
