"""The whole path, with the real models, on films that the project draws."""

import json
import math
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer, ThreadingHTTPServer

import cv2
import numpy as np
import pytest

from companion.desktop.sources import cameras
from companion.errors import CompanionError
from companion.vision import network
from companion.vision.films import open_film
from datasets import drawn
from tests import film_clock, filming
from tests.support import COMMAND, ROOT, assert_clear_error, calls, records, run

DEMO = json.loads((ROOT / "datasets/demo.json").read_text())
needs_no_camera = pytest.mark.skipif(bool(cameras()), reason="this machine has a camera")


@contextmanager
def mjpeg_stream(file, stalls_at=math.inf):
    """Serves a film on localhost, once, as a phone's camera app would. If it hangs, a new request gets the rest."""
    before, after, over = [], [], threading.Event()
    for frame in open_film(file).frames():
        (before if frame.t < stalls_at else after).append(cv2.imencode(".jpg", frame.image)[1].tobytes())
    parts = [before, after] if after else [before]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if not parts:
                self.send_error(404)
                return
            part = parts.pop(0)
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                for jpeg in part:
                    self.wfile.write(
                        b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
                    )
            if after and part is before:
                over.wait()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/video"
        over.set()
        server.shutdown()


def test_the_demo_is_small_and_called_right_and_on_time():
    done = run("demo", "--mute", "--json")
    events = [event for event in records(done.stdout) if event["event"] != "notice"]
    assert (done.returncode, done.stderr, calls(events)) == (0, "", calls(DEMO["events"]))
    assert len(events) == len(DEMO["events"])
    assert all(-0.5 <= got["t"] - true["t"] <= 1 for got, true in zip(events, DEMO["events"], strict=True))
    assert (ROOT / "datasets/demo.mp4").stat().st_size < 2_000_000


@needs_no_camera
def test_with_no_command_and_no_camera_it_says_so_and_shows_the_demo():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "--mute", "--no-browser"], **pipes) as process:
        call = next(line for line in process.stdout if " v " in line)
        process.terminate()
        assert "No camera" in process.communicate()[1]
    assert "[Left {}, Right {}]".format(*DEMO["events"][0]["counts"]) in call


def test_play_ends_with_its_film_when_no_page_is_open(short_war):
    file, flags, events = short_war
    done = run("play", file, *flags, "--json", "--mute", "--no-browser")
    assert (done.returncode, calls(records(done.stdout))) == (0, calls(events))


def test_a_stream_that_stalls_is_told_of_and_opened_again(short_war):
    file, flags, events = short_war
    with mjpeg_stream(file, stalls_at=events[1]["t"] - 0.9) as url:
        done = run("referee", url, *flags, "--json", "--mute", program=film_clock.PROGRAM)
    assert (done.returncode, calls(records(done.stdout))) == (0, calls(events))
    assert done.stdout.index("The camera has gone") < done.stdout.index("I can see the table again")


def test_a_film_that_is_cut_short_is_refereed_as_far_as_it_goes(short_war, tmp_path):
    file, flags, events = short_war
    writer = cv2.VideoWriter(
        str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 15, (filming.WIDTH, filming.HEIGHT)
    )
    for frame in open_film(file).frames():
        writer.write(frame.image)
    writer.release()
    whole = (tmp_path / "a.avi").read_bytes()
    (tmp_path / "a.avi").write_bytes(whole[: len(whole) // 2])
    done = run("referee", tmp_path / "a.avi", *flags, "--json")
    assert_clear_error(done, 0, "breaks off after")
    assert calls(records(done.stdout))[0] == calls(events)[0]
    (tmp_path / "a.mp4").write_bytes(file.read_bytes()[:50_000])
    assert_clear_error(run("referee", tmp_path / "a.mp4"), 2, "cut short")


def test_a_phones_video_turned_uneven_and_in_hevc_reads_like_a_clean_one(short_war, tmp_path):
    if not shutil.which("ffmpeg"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs ffmpeg")
    file, flags, events = short_war
    uneven = "transpose=1,select='not(eq(mod(n,5),3))'"
    for arguments in (
        [
            "-i",
            file,
            "-vf",
            uneven,
            "-fps_mode",
            "vfr",
            "-c:v",
            "libx265",
            "-preset",
            "ultrafast",
            "-crf",
            "20",
            "a.mp4",
        ],
        ["-i", "a.mp4", "-c", "copy", "-metadata:s:v", "rotate=90", "vidéo.mov"],
    ):
        subprocess.run(["ffmpeg", "-y", *arguments], cwd=tmp_path, check=True, capture_output=True)
    assert calls(records(run("referee", tmp_path / "vidéo.mov", *flags, "--json").stdout)) == calls(events)


def test_calibrate_saves_the_table_and_referee_uses_it(short_war):
    file, flags, events = short_war
    (table,) = records(run("calibrate", file, "--json", "--placement", "phone-on-a-box").stdout)
    assert (table["seats"], table["area"], table["advice"]) == (["left", "right"], [0, 0.1, 1, 1], "good")
    assert (table["card_pixels"], table["light"]) == (pytest.approx(109, abs=8), pytest.approx(0.95, abs=0.05))
    run("calibrate", file, "--seats", "right,left")
    assert calls(records(run("referee", file, *flags[:-2], "--json").stdout))[0]["winner"] == 1 - events[0]["winner"]
    run("calibrate", file)
    assert calls(records(run("referee", file, *flags[:-2], "--area", "0,0,0.35,1", "--json").stdout)) == []


def test_doctor_tests_each_part(sound_card, short_war):
    found = {check["check"]: check for check in records(run("doctor", short_war[0], "--json").stdout)}
    assert {name: check["ok"] for name, check in found.items()} == dict.fromkeys(
        ["camera", "models", "voice", "speaker", "saving"], True
    )
    assert " and ".join(play[0] for play in DEMO["events"][0]["cards"]) in found["models"]["text"]
    assert sound_card.stat().st_size > 50_000
    done = run("doctor", "87", "--voice", "nobody")
    assert_clear_error(done, 1, "camera, voice")
    assert "no camera 87" in done.stdout


def test_a_damaged_model_is_named(monkeypatch, tmp_path):
    (tmp_path / "locator.onnx").write_bytes((ROOT / "models/locator.int8.onnx").read_bytes()[:9999])
    monkeypatch.setattr(network, "shipped_file", lambda _: tmp_path / "locator.onnx")
    with pytest.raises(CompanionError, match=r"locator.onnx is damaged. Install"):
        network.Network("locator")


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.parametrize("seconds", [0.15, 0.3, 0.5, 0.8, 1.3])
@pytest.mark.parametrize("command", [["demo"], ["play", "--setup", "--no-browser", "--port", "0"]])
def test_ctrl_c_at_any_moment_shows_no_traceback(command, seconds):
    """Counted from the program's first step, since before that there is none to catch it."""
    launcher = "import companion.__main__ as m; q = m.quieten_libraries; "
    launcher += "m.quieten_libraries = lambda: (print(flush=True), q()); m.main()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", launcher, *command, "--mute"], **pipes) as process:
        process.stdout.readline()
        time.sleep(seconds)
        process.send_signal(signal.SIGINT)
        complaints = process.communicate(timeout=30)[1]
    assert ("Traceback" in complaints, "Unexpected" in complaints, process.returncode) == (False, False, 0), complaints


def test_ctrl_c_during_a_finaliser_still_stops_it():
    """Python drops what a finaliser raises, and every import runs some."""
    program = """if True:
        import signal, companion.__main__ as m
        class Interrupted:
            def __del__(self): signal.raise_signal(signal.SIGINT)
        m.quieten_libraries = Interrupted
        m.main()"""
    done = run("--version", program=[sys.executable, "-c", program])
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_file_gives_the_same_calls_on_every_run_and_finds_the_seats(short_war):
    file, flags, events = short_war
    first, second = (run("referee", file, *flags[:-2], "--json").stdout for _ in range(2))
    assert first == second
    assert calls(records(first)) == calls(events)
    assert "Player 1 is at the left" in first


def test_a_live_stream_is_called_right_and_its_recording_replays(short_war, tmp_path):
    file, flags, events = short_war
    with mjpeg_stream(file) as url:
        done = run(
            "referee", url, *flags, "--json", "--mute", "--record", tmp_path / "saved", program=film_clock.PROGRAM
        )
    assert (done.returncode, done.stderr, calls(records(done.stdout))) == (0, "", calls(events))
    (video,) = (tmp_path / "saved").glob("*.mp4")
    saved = json.loads(video.with_suffix(".json").read_text())
    replayed = [event for event in records(run("referee", video, *saved["flags"], "--json").stdout) if calls([event])]
    assert calls(replayed) == calls(saved["events"]) == calls(events)


def test_a_mirrored_camera_is_read(short_war, tmp_path):
    file, flags, events = short_war
    filming.write_film(tmp_path / "mirror.mp4", (frame.image[:, ::-1] for frame in open_film(file).frames()))
    assert calls(records(run("referee", tmp_path / "mirror.mp4", *flags[:-1], "right,left", "--json").stdout)) == calls(
        events
    )


def test_a_film_with_no_cards_makes_no_call(tmp_path):
    table = cv2.resize(drawn.drawn_table(np.random.default_rng(0)), (filming.WIDTH, filming.HEIGHT))
    sheets = (
        cv2.rectangle(table.copy(), (min(n * 9, 300), 200), (min(n * 9, 300) + 100, 340), (240, 240, 240), -1)
        for n in range(90)
    )
    filming.write_film(tmp_path / "empty.mp4", sheets)
    done = run("referee", tmp_path / "empty.mp4", "--json")
    assert (done.returncode, {event["event"] for event in records(done.stdout)}) == (0, {"notice"})
    assert run("history", "--json").stdout == ""


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_stops_cleanly_and_the_game_can_be_resumed(short_war, tmp_path):
    whole, flags, events = short_war
    first_battle = [frame.image for frame in open_film(whole).frames() if frame.t < events[0]["t"] + 0.5]
    filming.write_film(file := tmp_path / "one battle.mp4", first_battle + first_battle[-1:] * 300)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "referee", file, *flags, "--json", "--mute", "--realtime"], **pipes) as process:
        next(line for line in process.stdout if json.loads(line)["event"] == "battle")
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 0)
    assert "Player 1 has {}, Player 2 has {}".format(*events[0]["counts"]) in run("score", "--resume").stdout


@pytest.mark.parametrize(
    ("name", "content"), [("a.mp4", b""), ("a.mp4", b"hello" * 999), ("notes.txt", b"KH 2S\n" * 9999)], ids=range(3)
)
def test_a_file_that_is_not_video(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    done = run("referee", tmp_path / name, "--json")
    assert_clear_error(done, 2, name, "not a video")
    assert done.stdout == ""


def test_a_photo_is_pointed_to_detect(tmp_path):
    cv2.imwrite(str(tmp_path / "a.jpg"), np.zeros((64, 64, 3), np.uint8))
    assert_clear_error(run("referee", tmp_path / "a.jpg"), 2, "detect")


@pytest.mark.parametrize(
    ("arguments", "status", "phrase"),
    [
        (["87"], 1, "no camera 87"),
        (["nowhere.mp4"], 2, "no video file or camera called 'nowhere.mp4'"),
        (["0", "--seats", "left,left"], 2, "--seats"),
        (["0", "--seats", "left,north"], 2, "top-left"),
        (["0", "--deck", "tarot"], 2, "french"),
        ([ROOT / "datasets/demo.mp4", "--audio-out", "nowhere/a.wav"], 2, "--audio-out"),
        ([ROOT / "datasets/demo.mp4", "--record", ROOT / "README.md"], 2, "--record"),
    ],
)
def test_bad_sources_and_flags(arguments, status, phrase):
    assert_clear_error(run("referee", *arguments), status, phrase)


def test_a_stream_that_is_not_there_and_its_password_is_not_shown():
    class Refusing(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        done = run("referee", f"http://ana:secret@127.0.0.1:{server.server_port}/video")
        server.shutdown()
    assert_clear_error(done, 1, "No video comes from")
    assert "secret" not in done.stderr
