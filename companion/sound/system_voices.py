"""Which of the system's voices speak a language, and which of those to use. Only for the engine's process."""

import gc
import locale
from dataclasses import dataclass
from functools import cache
from typing import Any

HOME_DIALECTS = ("en-us", "en-gb", "es-es", "fr-fr", "de-de")
# Parts of macOS's voice ids, from the worst to the best. The first has the jokes, such as Bubbles and Zarvox.
APPLE_GRADES = {".speech.synthesis.": -2, ".eloquence.": -1, ".enhanced.": 1, ".premium.": 2}


@dataclass(frozen=True)
class Voice:
    id: str
    name: str
    dialects: tuple[str, ...]
    is_default: bool

    def speaks(self, language: str) -> bool:
        return any(dialect.partition("-")[0] == language for dialect in self.dialects)

    def merit(self) -> tuple[bool, int, bool]:
        grade = sum(points for part, points in APPLE_GRADES.items() if part in self.id)
        return self.is_default, grade, any(dialect in HOME_DIALECTS or "-" not in dialect for dialect in self.dialects)


def _sapi_voices() -> list[tuple[str, str, list[str]]]:
    """pyttsx3's own list raises if any voice has two languages, like 409;9, or lacks an age or a gender."""
    import comtypes.client

    def dialects(token: Any) -> list[str]:
        try:
            return [locale.windows_locale.get(int(code, 16), "") for code in token.GetAttribute("Language").split(";")]
        except (comtypes.COMError, ValueError):
            return []

    tokens = comtypes.client.CreateObject("SAPI.SpVoice").GetVoices()
    return [(token.Id, token.GetDescription(), dialects(token)) for token in tokens]


def _listed() -> list[Voice]:
    import pyttsx3

    engine = pyttsx3.Engine()
    try:
        if engine.driver_name == "sapi5":
            found = _sapi_voices()
        else:
            found = [(voice.id, voice.name, voice.languages) for voice in engine.getProperty("voices")]
        default = engine.getProperty("voice")
    except Exception:  # each driver fails in its own way, and the default voice may speak all the same
        return []
    return [
        Voice(str(code), str(name), tuple(str(each).lower().replace("_", "-") for each in dialects), code == default)
        for code, name, dialects in found
    ]


@cache
def _voices() -> list[Voice]:
    voices = _listed()
    gc.collect()  # an old engine unhooks espeak's callback when it goes, so it must go before the next is made
    return voices


def speaking(language: str) -> list[Voice]:
    return [voice for voice in _voices() if voice.speaks(language)]


def names(language: str) -> list[str]:
    """The best kinds first. All the voices, if none speaks the language."""
    voices = sorted(speaking(language) or _voices(), key=lambda voice: (-voice.merit()[1], voice.name))
    return list(dict.fromkeys(voice.name for voice in voices))


def usual(language: str) -> str:
    """The id of the system's own choice if that speaks the language, or else of the best that does. Empty if none."""
    voices = speaking(language)
    return max(voices, key=Voice.merit).id if voices else ""


def named(wanted: str, language: str) -> str:
    fitting = [voice for voice in _voices() if wanted.casefold() in f"{voice.name} {voice.id}".casefold()]
    if not fitting:
        raise LookupError(f"There is no voice called {wanted!r}. war-companion doctor lists them.")
    return max(fitting, key=lambda voice: (-len(voice.name), voice.speaks(language), voice.merit())).id
