"""A game that is recorded counts once, and each game keeps its own audio."""

import json
import wave

from companion.cli.playing import add_outputs
from companion.core import commands
from companion.core.warnings import Warnings
from companion.desktop.opening import open_core
from companion.setup.plan import new_plan
from companion.setup.request import Request
from tests.people import cli, enter, rows, said
from tests.support import assert_clear_error, calls


def test_replaying_a_recording_counts_for_no_one(short_war, tmp_path):
    film, flags, _ = short_war
    events = rows("referee", film, *flags, "--names", "Ana,Ben", "--mute", "--record", tmp_path / "saved")
    (video,) = (tmp_path / "saved").glob("*.mp4")
    notes, before = json.loads(video.with_suffix(".json").read_text()), (rows("players"), rows("history"))
    assert [row["games"] for row in before[0]] == [1, 1]

    def replay(file):
        heard = rows("referee", file, *notes["flags"], "--mute")
        assert (rows("players"), rows("history")) == before
        assert calls(heard) == calls(events) and "not counted again" in said(heard)[0]

    whole = video.read_bytes()
    (moved := tmp_path / "birthday.mp4").write_bytes(whole)
    video.write_bytes(whole[: whole.rindex(b"free") - 4] if b"War Companion" in whole else whole)  # as first released
    replay(video), replay(moved)
    cli("tournament", "new", "Cup", "--names", "Cy,Ana,Ben")
    assert_clear_error(cli("referee", moved, "--tournament", "Cup", "--mute"), 2, "is a recording")


def test_a_second_game_gets_an_audio_file_of_its_own(home, tmp_path):
    first, others = tmp_path / "calls.wav", tmp_path / "calls-2.wav"
    others.write_text("somebody else's")
    with open_core("score", Warnings(print)) as core:
        add_outputs(core, Request(json=True, audio_out=str(first)), must_print=False)
        core.do(commands.start(new_plan({})))
        enter(core, "K 2", "time")
        core.do(commands.leave_game())
        spoken = first.read_bytes()
        core.do(commands.start(new_plan({})))
    assert (first.read_bytes() == spoken, others.read_text()) == (True, "somebody else's")
    for file in (first, tmp_path / "calls-3.wav"):
        with wave.open(str(file)) as sound:
            assert sound.getnframes() > sound.getframerate()
