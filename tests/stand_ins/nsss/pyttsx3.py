"""pyttsx3 on a German Mac, with voices as its nsss driver describes them. A rendered file names its voice."""

import os
from pathlib import Path
from types import SimpleNamespace

VOICES = [
    SimpleNamespace(id=f"com.apple.{kind}.{name}", name=name, languages=[dialect])
    for kind, name, dialect in [
        ("speech.synthesis.voice", "Albert", "en_US"),
        ("voice.compact.de-DE", "Anna", "de_DE"),
        ("voice.compact.en-GB", "Daniel", "en_GB"),
        ("eloquence.en-US", "Eddy (English (US))", "en_US"),
        ("voice.compact.fr-FR", "Thomas", "fr_FR"),
    ]
]


class Engine:
    driver_name, _voice = "nsss", VOICES[1].id

    def getProperty(self, name):
        if name == "voices" and os.environ.get("LISTING_FAILS"):
            raise AttributeError("'NoneType' object has no attribute 'get'")
        return VOICES if name == "voices" else self._voice

    def setProperty(self, name, value):
        if name == "voice":
            self._voice = value

    def save_to_file(self, text, file):
        Path(file).write_text(self._voice.rpartition(".")[2])

    def runAndWait(self):
        pass
