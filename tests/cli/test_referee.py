"""The whole path, with the real models, on films that the project draws."""

import json
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import cv2
import numpy as np
import pytest

from companion.vision.sources import cameras, open_film
from datasets import drawn, film
from tests.support import COMMAND, ROOT, assert_clear_error, calls, records, run

DEMO = json.loads((ROOT / "datasets/demo.json").read_text())
needs_no_camera = pytest.mark.skipif(bool(cameras()), reason="this machine has a camera")


@contextmanager
def mjpeg_stream(file):
    """Serves a film on localhost at its own speed, as a phone's camera app would."""
    pictures = [(frame.t, cv2.imencode(".jpg", frame.image)[1].tobytes()) for frame in open_film(file).frames()]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            began = time.monotonic()
            for t, jpeg in pictures:
                time.sleep(max(0, began + t - time.monotonic()))
                try:
                    self.wfile.write(
                        b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
                    )
                except OSError:
                    return

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/video"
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
    done = run("--mute", "--players", "3")
    assert_clear_error(done, 0, "No camera")
    assert "WAR!" in done.stdout
    assert "wins the game" in done.stdout


def test_a_file_gives_the_same_calls_on_every_run_and_finds_the_seats(short_war):
    file, flags, events = short_war
    first, second = (run("referee", file, *flags[:-2], "--json").stdout for _ in range(2))
    assert first == second
    assert calls(records(first)) == calls(events)
    assert "Player 1 is at the left" in first


def test_a_live_stream_is_called_right_and_its_recording_replays(short_war, tmp_path):
    file, flags, events = short_war
    with mjpeg_stream(file) as url:
        done = run("referee", url, *flags, "--json", "--mute", "--record", tmp_path / "saved")
    assert (done.returncode, done.stderr, calls(records(done.stdout))) == (0, "", calls(events))
    (video,) = (tmp_path / "saved").glob("*.mp4")
    saved = json.loads(video.with_suffix(".json").read_text())
    replayed = [event for event in records(run("referee", video, *saved["flags"], "--json").stdout) if calls([event])]
    assert calls(replayed) == calls(saved["events"]) == calls(events)


def test_a_mirrored_camera_is_read(short_war, tmp_path):
    file, flags, events = short_war
    film.write_film(tmp_path / "mirror.mp4", (frame.image[:, ::-1] for frame in open_film(file).frames()))
    assert calls(records(run("referee", tmp_path / "mirror.mp4", *flags[:-1], "right,left", "--json").stdout)) == calls(
        events
    )


def test_a_film_with_no_cards_makes_no_call(tmp_path):
    table = cv2.resize(drawn.drawn_table(np.random.default_rng(0)), (film.WIDTH, film.HEIGHT))
    sheets = (
        cv2.rectangle(table.copy(), (min(n * 9, 300), 200), (min(n * 9, 300) + 100, 340), (240, 240, 240), -1)
        for n in range(90)
    )
    film.write_film(tmp_path / "empty.mp4", sheets)
    done = run("referee", tmp_path / "empty.mp4", "--json")
    assert (done.returncode, {event["event"] for event in records(done.stdout)}) == (0, {"notice"})
    assert run("history", "--json").stdout == ""


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_stops_cleanly_and_the_game_can_be_resumed(short_war):
    file, flags, events = short_war
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "play", file, *flags, "--json", "--mute"], **pipes) as process:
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
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        done = run("referee", f"http://ana:secret@127.0.0.1:{server.server_port}/video")
        server.shutdown()
    assert_clear_error(done, 1, "No video comes from")
    assert "secret" not in done.stderr
