"""The COM objects under pyttsx3's real SAPI 5 driver, on a German Windows. A rendered file names its voice."""

import sys
from pathlib import Path
from types import SimpleNamespace


class COMError(Exception):
    pass


def _token(name, **attributes):
    def attribute(key):
        if key not in attributes:
            raise COMError("SPERR_NOT_FOUND")
        return attributes[key]

    return SimpleNamespace(Id=f"Tokens\\{name}", GetDescription=lambda: name, GetAttribute=attribute)


TOKENS = [
    _token("Hedda", Language="407", Gender="Female", Age="Adult"),
    _token("Mary", Language="409;9", Gender="Female", Age="Adult"),
    _token("Hortense", Language="40C"),
    _token("Nameless"),
]


class Stream:
    def Open(self, file, mode):
        self.file = Path(file)

    def close(self):
        pass


class Voice:
    Voice, AudioOutputStream = TOKENS[0], None

    def GetVoices(self):
        return TOKENS

    def Speak(self, text, flags=0):
        if text:
            self.AudioOutputStream.file.write_text(self.Voice.GetDescription())


client = SimpleNamespace(CreateObject=lambda name: Stream() if "Stream" in name else Voice(), GetEvents=lambda *_: None)
sys.modules["comtypes.client"] = client
sys.modules["comtypes.gen"] = SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
sys.modules["pythoncom"] = SimpleNamespace(PumpWaitingMessages=lambda: None)
