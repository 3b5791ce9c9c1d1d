"""Speakers that come and go, and other systems' voices. Only stand-ins can show these on a machine with neither."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from companion.errors import Message
from companion.language.catalogue import catalogue
from companion.setup.style import Style
from companion.sound import player, speaker
from companion.sound.speech import Speech
from companion.voice.lines import CHIME, Line
from tests.support import PATIENCE_SECONDS, ROOT, find_sound

RATE = 22050


def stand_in(monkeypatch, name):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(ROOT / "tests/stand_ins" / name), str(ROOT)]))
    monkeypatch.syspath_prepend(ROOT / "tests/stand_ins" / name)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Room:
    def __init__(self, folder, home):
        self.folder, self.warnings = folder, []
        self.speech = Speech(home, Style(), print)
        self.chime = self.speech.samples(Line(CHIME), RATE)

    def connect(self, name, is_loose=False):
        (self.folder / f"{name}.speaker").write_text("loose" * is_loose)

    def take_away(self, name):
        (self.folder / f"{name}.speaker").unlink()

    def sound(self, name):
        file = self.folder / f"{name}.heard"
        data = file.read_bytes() if file.exists() else b""
        return np.frombuffer(data, "<f4", len(data) // 4)

    def hears_chime(self, name):
        return len(self.sound(name)) > len(self.chime) and find_sound(self.sound(name), self.chime)[0] > 0.99

    def start(self):
        return speaker.Speaker(self.speech, self.warnings.append)


@pytest.fixture
def room(tmp_path, home, monkeypatch):
    stand_in(monkeypatch, "core_audio")
    monkeypatch.setenv("SPEAKERS", str(tmp_path))
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr(speaker, "RETRY_SECONDS", 0.3)
    monkeypatch.setattr(speaker, "LOOK_AGAIN_SECONDS", 0.3, raising=False)
    room = Room(tmp_path, home)
    with closing(room.speech):
        yield room


def test_a_line_cut_off_by_a_lost_speaker_is_said_again_on_the_one_that_is_left(room):
    room.speech.style = Style(device="headphones")
    room.connect("headphones", is_loose=True), room.connect("laptop")
    voice = room.start()
    voice.say([Line(CHIME)], None)
    wait_until(lambda: room.hears_chime("laptop"))
    voice.close(False)
    assert room.sound("headphones").any()
    assert room.warnings == ["There is no output device 'headphones', so the usual one is used. There are: laptop."]


def test_the_only_speaker_is_waited_for_at_the_start_and_when_it_sleeps(room):
    voice = room.start()
    wait_until(lambda: room.warnings)
    room.connect("first")
    wait_until(lambda: len(room.sound("first")))
    room.take_away("first")
    wait_until(lambda: Message.of("error-speaker-gone") in room.warnings)
    room.connect("second")
    wait_until(lambda: len(room.sound("second")))
    voice.say([Line(CHIME)], None)
    voice.close(True)
    assert room.hears_chime("second")
    assert room.warnings == [Message.of("error-no-speaker"), Message.of("error-speaker-gone")]


@pytest.mark.parametrize(("newcomer", "wanted"), [("wireless", ""), ("bluetooth", "bluetooth")])
def test_a_speaker_connected_later_is_used_if_it_is_the_default_or_was_asked_for(room, newcomer, wanted):
    room.speech.style = Style(device=wanted)
    room.connect("laptop")
    voice = room.start()
    wait_until(lambda: len(room.sound("laptop")))
    room.connect(newcomer)
    wait_until(lambda: len(room.sound(newcomer)))
    voice.say([Line(CHIME)], None)
    voice.close(True)
    assert room.hears_chime(newcomer)
    assert not room.sound("laptop").any()


def test_a_speaker_that_can_not_be_opened_gives_way_to_the_default(room):
    room.speech.style = Style(device="headphones")
    (room.folder / "headphones.speaker").write_text("busy")
    room.connect("laptop")
    voice = room.start()
    wait_until(lambda: room.warnings)
    voice.say([Line(CHIME)], None)
    voice.close(True)
    assert room.hears_chime("laptop")
    assert ["'headphones' can't be opened" in warning for warning in room.warnings] == [True]


@pytest.mark.parametrize("wanted", ["headphones", "1", "3", "Headphones (2- High Definition Audio Device)"])
def test_windows_speakers_are_listed_once_and_found_by_any_of_their_names_and_numbers(wanted):
    names = ["Speakers (USB)", "Headphones (2- High Definition Audio Device)"]
    listed = [(name[:31], "MME") for name in names] + [(name, "Windows WASAPI") for name in names]
    portaudio = SimpleNamespace(
        default=SimpleNamespace(device=[-1, 0]),
        query_hostapis=lambda system: {"name": system},
        query_devices=lambda: [
            {"index": index, "name": name, "hostapi": system, "max_output_channels": 2, "default_samplerate": 44100}
            for index, (name, system) in enumerate(listed)
        ],
    )
    found = player._describe(portaudio, wanted)
    assert ([number for number, _ in found["names"]], found["chosen"], found["has_wanted"]) == ([0, 1], 1, True)


def test_a_french_number_in_the_thousands_is_said_as_one_number(home):
    with closing(Speech(home, Style(language="fr"), print)) as speech:
        written = catalogue("fr").counted(1200, "cards")
        speech.samples(Line(written), RATE)
        assert written != "1200 cartes" and speech.cached(Line("1200 cartes"), RATE) is not None


def ask_engine(requests, prelude=""):
    program = f"{prelude}\nfrom companion.sound import engine; engine.main()"
    typed = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run(
        [sys.executable, "-c", program], input=typed, text=True, capture_output=True, timeout=PATIENCE_SECONDS
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    ("system", "english", "others"),
    [
        ("sapi", ["Mary"], {"fr": "Hortense", "de": "Hedda", "es": "Hedda"}),
        ("nsss", ["Daniel", "Eddy (English (US))", "Albert"], {"fr": "Thomas", "de": "Anna", "es": "Anna"}),
    ],
)
def test_a_german_laptop_speaks_the_language_of_the_game(monkeypatch, tmp_path, system, english, others):
    stand_in(monkeypatch, system)
    prelude = "import pyttsx3.engine; pyttsx3.engine.default_engine_by_sys_platform = lambda: 'sapi5'"
    requests = [["", 0, "", ""], ["King", 175, "", str(tmp_path / "en")]]
    requests += [["King", 175, "", str(tmp_path / language), language] for language in others]
    listed, *_ = ask_engine(requests, prelude if system == "sapi" else "")
    assert listed["voices"] == english
    assert {language: (tmp_path / language).read_text() for language in ("en", *others)} == {"en": english[0], **others}


def test_speech_goes_on_when_the_voices_can_not_be_listed(monkeypatch, tmp_path):
    stand_in(monkeypatch, "nsss")
    monkeypatch.setenv("LISTING_FAILS", "1")
    listed, spoken = ask_engine([["", 0, "", ""], ["King", 175, "", str(tmp_path / "line")]])
    assert (listed["voices"], spoken, (tmp_path / "line").read_text()) == ([], {"done": True}, "Anna")


@pytest.mark.skipif(sys.platform != "linux", reason="eSpeak is the engine on Linux")
def test_espeak_has_a_voice_for_each_language():
    program = "from companion.sound.system_voices import usual; print(*map(usual, ('en', 'es', 'fr', 'de')))"
    chosen = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=PATIENCE_SECONDS)
    assert chosen.split() == ["gmw/en", "roa/es", "roa/fr", "gmw/de"]
