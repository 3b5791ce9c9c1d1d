"""With the real speech engine and the real PortAudio."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing

import cv2
import numpy as np
import pytest
import soundfile

from companion.cli.printer import Printer
from companion.desktop.speaking import DesktopVoice
from companion.rules.inputs import Flip
from companion.rules.notation import parse_plays
from companion.setup.style import Style
from companion.sound import speech as speaking
from companion.sound.mixer import blocking_mixer
from companion.sound.soundtrack import Soundtrack
from companion.sound.speech import Speech
from companion.voice.lines import CHIME, Line, Urgency, speakable
from tests.support import PATIENCE_SECONDS, calls, find_sound, records, run
from tests.voice.test_lines import lines_for, session_with

RATE = 22050
WAR = Line("WAR!", Urgency.SHOUT)


@pytest.fixture
def speech(home):
    with closing(Speech(home, Style(), print)) as speech:
        yield speech


def drain(mixer):
    chunks = []
    while mixer.busy:
        chunks.append(mixer.read(RATE))
    return np.concatenate(chunks)


def heard(speech, sound, text, rate=RATE):
    """When the line starts, in seconds, or None."""
    likeness, start = find_sound(sound, speech.samples(text if text is WAR else Line(text), rate))
    return start / rate if likeness > 0.95 else None


def played(recording):
    """ALSA writes a header that says nothing of the samples being floats."""
    data = recording.read_bytes()
    return np.frombuffer(data[44:], "<f4"), int.from_bytes(data[24:28], "little")


def test_war_reaches_portaudio_during_a_filmed_war(short_war, sound_card, speech, tmp_path):
    """The film stops before the next flip, whose call would overtake a shout that a slow machine had not finished."""
    film, flags, (_, war, result, _) = short_war
    capture, cut = cv2.VideoCapture(str(film)), tmp_path / "cut.avi"
    frame_rate, size = capture.get(cv2.CAP_PROP_FPS), capture.read()[1].shape[1::-1]
    writer = cv2.VideoWriter(str(cut), cv2.VideoWriter.fourcc(*"MJPG"), frame_rate, size)
    for _ in range(round(frame_rate * (war["t"] + result["t"]) / 2)):
        writer.write(capture.read()[1])
    writer.release()
    done = run("referee", cut, *flags, "--realtime", "--no-sounds")
    assert (done.returncode, done.stderr) == (0, "")
    sound, rate = played(sound_card)
    assert heard(speech, sound, WAR, rate) is not None


def test_the_ending_is_heard_before_the_program_leaves(sound_card, speech):
    assert run("score", "--speak", "--names", "Ana,Ben", "--piles", "5,1", typed="K 2\n").returncode == 0
    sound, rate = played(sound_card)
    assert heard(speech, sound, "Ana wins.", rate) < heard(speech, sound, "Ana wins the game, with 6 cards!", rate)


def test_no_war_is_heard_in_a_game_without_one(sound_card, speech):
    assert run("score", "--speak", "--names", "Ana,Ben", typed="K 2\n").returncode == 0
    sound, rate = played(sound_card)
    assert heard(speech, sound, "Ana wins.", rate) is not None
    assert heard(speech, sound, WAR, rate) is None


def test_audio_out_is_aligned_with_the_film(short_war, tmp_path, speech):
    film, flags, _ = short_war
    done = run("referee", film, *flags, "--json", "--mute", "--audio-out", tmp_path / "speech.wav")
    (war,) = (event for event in records(done.stdout) if event["event"] == "war")
    assert soundfile.info(tmp_path / "speech.wav").subtype == "PCM_16"
    assert heard(speech, soundfile.read(tmp_path / "speech.wav")[0], WAR) == pytest.approx(war["t"], abs=0.01)


def test_war_cuts_in_and_overtaken_lines_are_dropped_but_reminders_kept(speech):
    mixer = blocking_mixer(speech, RATE)
    mixer.say([Line("Ana has 20, Ben has 32."), Line("Old news."), Line("1 minute left.", Urgency.REMINDER)])
    mixer.read(1000)
    mixer.say([WAR])
    sound = drain(mixer)
    assert heard(speech, sound, WAR) == 0
    assert heard(speech, sound, "Old news.") is None
    assert heard(speech, sound, "1 minute left.") > 0


def test_a_battle_line_takes_about_a_second_of_speech(speech):
    assert 0.5 < len(speech.samples(Line("Queen, Ana."), RATE)) / RATE < 1.4


def test_each_of_many_lines_is_rendered_as_itself(speech):
    lengths = [len(speech.samples(Line("one " * words), RATE)) for words in range(1, 15)]
    assert all(np.diff(lengths) > RATE / 10)


@pytest.mark.skipif(sys.platform != "linux", reason="eSpeak is the engine on Linux")
def test_the_pace_holds_when_espeak_is_slow_to_take_it_up(tmp_path):
    # A busy machine does this about once in 400 lines. Here the pace is always still queued, so a cancel loses it.
    program = (
        "from pyttsx3.drivers import _espeak; from companion.sound import engine;"
        "_espeak.IsPlaying = lambda: True;"
        "_espeak.Cancel = lambda: _espeak.SetParameter(_espeak.RATE, 200, 0); engine.main()"
    )
    files = {pace: tmp_path / f"{pace}.wav" for pace in (100, 300)}
    requests = "".join(json.dumps(["one two three four", pace, "", str(file)]) + "\n" for pace, file in files.items())
    subprocess.run([sys.executable, "-c", program], input=requests, text=True, check=True, timeout=PATIENCE_SECONDS)
    assert soundfile.info(files[100]).duration > 2.5 * soundfile.info(files[300]).duration


def test_a_damaged_cache_file_is_rendered_again(speech, home):
    length = len(speech.samples(Line("King, Ana."), RATE))
    (cached,) = home.glob("speech-*/*.wav")
    cached.write_bytes(b"RIFF nonsense")
    assert len(speech.samples(Line("King, Ana."), RATE)) == pytest.approx(length, rel=0.1)
    assert soundfile.info(cached).duration > 0.5


def test_names_are_never_speech_markup():
    assert speakable('<silence msec="9000"/>[[slnc 900]]Zoë').split() == [
        "silence",
        'msec="9000"/',
        "slnc",
        "900",
        "Zoë",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="takes the speaker away through ALSA")
def test_with_no_speaker_it_says_so_once_and_goes_on(tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    done = run(
        "score",
        "--speak",
        "--json",
        typed="5 5\nK 2\n",
        env=os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")},
    )
    assert (done.returncode, len(calls(records(done.stdout)))) == (0, 2)
    assert done.stderr.splitlines() == ["No speaker can be used, so the game goes on in text. To hear it, connect one."]


def test_with_a_broken_speech_engine_it_says_so_once_and_goes_on(sound_card, tmp_path):
    for name in ("libespeak-ng.so.1", "libespeak.so.1"):
        (tmp_path / name).write_text("not a library")
    done = run("score", "--speak", "--json", typed="5 5\nK 2\n", env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path)})
    assert (done.returncode, len(calls(records(done.stdout)))) == (0, 2)
    (message,) = done.stderr.splitlines()
    assert "install espeak-ng" in message


def test_voice_rate_volume_and_mood_change_the_sound(speech):
    line, usual = Line("Queen, Ana."), speech.samples(Line("Queen, Ana."), RATE)

    def said(**style):
        speech.style = Style(**style)
        return speech.samples(line, RATE)

    assert len(said(rate=300)) < 0.75 * len(usual) < 0.65 * len(said(mood="calm"))
    assert np.abs(said(volume=20)).max() == pytest.approx(0.2 * np.abs(usual).max())
    assert find_sound(np.pad(said(voice=speech.voices()[0]), RATE), usual)[0] < 0.9
    assert np.abs(speech.samples(Line(CHIME), RATE)).max() > 0.3


@pytest.mark.parametrize(("flag", "phrase"), [("--voice", "no voice called"), ("--device", "no output device")])
def test_a_voice_or_device_that_is_not_there_is_told_of_and_the_usual_one_used(sound_card, speech, flag, phrase):
    done = run("score", "--speak", "--names", "Ana,Ben", flag, "nobody", typed="K 2\n")
    (message,) = done.stderr.splitlines()
    assert phrase in message
    sound, rate = played(sound_card)
    assert heard(speech, sound, "Ana wins.", rate) is not None


@pytest.mark.parametrize("name", ["<script>", "=1+1", "Zoë"])
def test_odd_names_are_heard(speech, name):
    assert len(speech.samples(Line(f"King, {name}."), RATE)) > len(speech.samples(Line("King."), RATE)) + RATE / 5


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_an_engine_that_hangs_is_replaced(speech, monkeypatch):
    speech.samples(Line("One."), RATE)
    speech._engine._process.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(speaking, "RENDER_TIMEOUT_SECONDS", 0.1)

    class Replacement(speaking.EngineProcess):
        def __init__(self):
            super().__init__()
            monkeypatch.setattr(speaking, "RENDER_TIMEOUT_SECONDS", PATIENCE_SECONDS)

    monkeypatch.setattr(speaking, "EngineProcess", Replacement)
    assert len(speech.samples(Line("Two."), RATE)) > RATE / 10


def test_little_kids_hear_each_winner_and_the_log_has_only_what_was_said(speech, tmp_path, capsys):
    session, _ = session_with(preset="little-kids")
    speech.style, printer = session.plan.style, Printer(session.plan, False, follows_a_voice=True)
    soundtrack = Soundtrack(tmp_path / "game.wav", speech, pytest.fail, printer.report)
    session.announcer.listeners += [lambda said: soundtrack.say(said.lines, said.t), printer]
    for t, flip in ((0, "K 2"), (3, "4 9"), (3.3, "Q 3")):
        session.submit(Flip(t, parse_plays(flip)), t)
    soundtrack.close(True)
    log = [re.sub(r"^ *(\S+ +\S+ v \S+ +)?| *\[.*", "", line) for line in capsys.readouterr().out.splitlines()]
    sound = soundfile.read(tmp_path / "game.wav")[0]
    assert log[3] == "(Nine beats four.)" and heard(speech, sound, log[3][1:-1]) is None
    assert [heard(speech, sound, log[line]) for line in (0, 4)] == pytest.approx([0, 3.3], abs=0.01)
    assert (log[0][:3], log[4][:3], len(log)) == ("Ana", "Ana", 5)
    assert heard(speech, sound, log[1]) is not None


def test_a_theme_s_own_sound_is_played_and_a_bad_one_gives_way_with_a_note(home, tmp_path):
    soundfile.write(tmp_path / "boom.ogg", np.sin(np.arange(44100) / 9).repeat(2).reshape(-1, 2), 44100)
    (tmp_path / "ta-da.wav").write_text("no sound")
    (tmp_path / "ours.toml").write_text('[sounds]\ndrums = "boom.ogg"\nsting = "ta-da.wav"\n')
    (war, *_), (won, *_) = lines_for("5 5", "K 2", theme=str(tmp_path / "ours.toml"))
    with closing(Speech(home, Style(), (notes := []).append)) as speech:
        assert (len(speech.sound(war.cue, RATE)), notes) == (RATE, [])
        assert speech.sound(won.cue, RATE).any() and "ta-da.wav" in notes[0]


def test_a_phone_gets_the_drums_with_the_shout(home):
    voice = DesktopVoice(home, Style(), True, pytest.fail)
    voice.say(lines_for("5 5")[0])
    sound = soundfile.read(io.BytesIO(voice.wav(voice.captions()[0].id)))[0]
    shout = voice.speech.samples(WAR, RATE)
    voice.close(False)
    assert find_sound(sound, shout)[0] > 0.95
    assert np.abs(sound[len(shout) :]).max() > 0.03


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_the_system_s_voice_changes_with_the_language(speech, language):
    english = speech.samples(Line("27, 25."), RATE)
    speech.style = Style(language=language)
    assert find_sound(np.pad(speech.samples(Line("27, 25."), RATE), 2 * RATE), english)[0] < 0.7
