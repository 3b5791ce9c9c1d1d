"""Cameras, decoders and runtimes of other systems. Each stand-in does what the named source file does."""

import json
import sys
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import islice
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from companion.cli import doctor, main
from companion.desktop import feeds, sources
from companion.errors import CompanionError, InputError
from companion.folders import DEMO_FILM, shipped_file
from companion.vision.films import open_film
from companion.vision.network import Network

MJPG, YUY2 = (cv2.VideoWriter.fourcc(*code) for code in ("MJPG", "YUY2"))


class DirectShow:
    """cap_dshow.cpp: grab only asks whether it is plugged in, retrieve waits, and a new size forgets the format."""

    def __init__(self, frames=10**6):
        self.frames, self.grabs, self.given, self.opened = frames, 0, 0, True
        self.size, self.format, self._asked = (640, 480), YUY2, {}

    def set(self, name, value):
        sides = (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)
        self._asked |= {name: value} | (dict(zip(sides, self.size, strict=True)) if name == cv2.CAP_PROP_FOURCC else {})
        if set(sides) <= set(self._asked):
            self.size, self.format = tuple(map(self._asked.get, sides)), self._asked.get(cv2.CAP_PROP_FOURCC, YUY2)
            self._asked = {}

    def isOpened(self):
        return self.opened

    def release(self):
        self.opened = False

    def grab(self):
        self.grabs += 1
        return self.opened

    def retrieve(self):
        time.sleep(1 / 30)
        self.given += 1
        return (True, np.full((4, 4, 3), self.given % 256, np.uint8)) if self.given <= self.frames else (False, None)


@pytest.fixture
def system(monkeypatch):
    def system(backend, open_capture):
        monkeypatch.setattr(sources, "CAMERA_BACKEND", backend)
        monkeypatch.setattr(sources, "enumerate_cameras", lambda _: [SimpleNamespace(index=0, name="Lid")])
        monkeypatch.setattr(cv2, "VideoCapture", lambda *_: open_capture())
        monkeypatch.setattr(sources, "WAKING_SECONDS", 0.2)
        monkeypatch.setattr(feeds, "RETRY_SECONDS", 0.01)
        monkeypatch.setattr(feeds, "STALLED_SECONDS", 0.2, raising=False)

    return system


def test_directshow_gives_mjpg_at_full_size(system):
    camera = DirectShow()
    system(cv2.CAP_DSHOW, lambda: camera)
    sources.open_source("0").close()
    assert (camera.size, camera.format) == ((1280, 720), MJPG)


def test_directshow_is_not_spun_on(system):
    camera = DirectShow()
    system(cv2.CAP_DSHOW, lambda: camera)
    with closing(sources.open_source("0")) as source:
        assert len(list(islice(source.frames(), 8))) == 8
    assert camera.grabs < 3 * camera.given


def test_a_stalled_directshow_camera_is_opened_again(system):
    waiting, reopened = [DirectShow(frames=3)], threading.Event()
    system(cv2.CAP_DSHOW, lambda: waiting.pop() if waiting else reopened.set() or DirectShow())
    with closing(sources.open_source("0")) as source:
        source.frames()
        assert reopened.wait(15)


def test_a_directshow_camera_that_never_gives_a_picture_is_busy(system):
    system(cv2.CAP_DSHOW, lambda: DirectShow(frames=0))
    with pytest.raises(CompanionError, match="it is busy"):
        sources.open_source("0")


class Mac:
    """cap_avfoundation_mac.mm: with no answer yet it shows the prompt, waits 0.1 s, and fails."""

    def __init__(self, answer):
        self.status, self._prompt = 0, threading.Timer(0.6, lambda: setattr(self, "status", answer))

    def authorizationStatusForMediaType_(self, _):
        return self.status

    def requestAccessForMediaType_completionHandler_(self, *_):
        self._prompt.start()

    def capture(self):
        if self.status == 0:
            self.requestAccessForMediaType_completionHandler_()
            time.sleep(0.1)
        camera = DirectShow()
        camera.opened = self.status == 3
        return camera


@pytest.fixture
def mac(system, monkeypatch):
    def mac(answer):
        system(cv2.CAP_AVFOUNDATION, (device := Mac(answer)).capture)
        monkeypatch.setitem(sys.modules, "AVFoundation", SimpleNamespace(AVCaptureDevice=device, AVMediaTypeVideo=""))

    return mac


def test_a_mac_is_waited_for_while_it_asks_for_the_camera(mac):
    mac(answer=3)
    with closing(sources.open_source("0")) as source:
        assert next(source.frames()).image.shape == (4, 4, 3)


def test_a_mac_that_refuses_the_camera_says_where_to_allow_it(mac):
    mac(answer=2)
    with pytest.raises(CompanionError, match="System Settings, under Privacy & Security, then Camera"):
        sources.open_source("0")


def test_a_camera_plugged_into_a_mac_later_is_listed_on_any_thread(mac, monkeypatch):
    """macos_backend.py: the news comes through a run loop, and listing turns only that of its own thread."""
    mac(answer=3)
    known, listed = [], []

    def enumerate_cameras(_):
        if threading.current_thread() is threading.main_thread():
            known[:] = [SimpleNamespace(index=0, name="Desk")]
        return known

    monkeypatch.setattr(sources, "enumerate_cameras", enumerate_cameras)
    sources.notice_new_cameras()
    (server := threading.Thread(target=lambda: listed.append(sources.cameras()))).start()
    server.join()
    assert listed == [{0: "Desk"}]


def lose_ffmpeg(monkeypatch):
    """cap.cpp: a backend that was not built in opens nothing, and raises nothing."""
    unopened = cv2.VideoCapture
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: unopened())
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda backend: backend != cv2.CAP_FFMPEG)


@pytest.fixture(params=["with FFmpeg", "without"])
def either_opencv(request, monkeypatch):
    if request.param == "without":
        lose_ffmpeg(monkeypatch)


def write_film(file, numbers, rotation=0):
    """Each frame has its number as its time, in tenths of a second. Its top left corner is white."""
    import av

    with av.open(str(file), "w", format="mp4") as container:
        video = container.add_stream("mpeg4", 10, width=64, height=48, options={"g": "1"})
        video.set_display_rotation(rotation)
        for number in numbers:
            image = np.full((48, 64, 3), 2 * number, np.uint8)
            image[:16, :16] = 255
            frame = av.VideoFrame.from_ndarray(image, format="bgr24")
            frame.pts = number
            container.mux(video.encode(frame))
        container.mux(video.encode())
    return file


def test_a_film_is_the_same_without_ffmpeg(monkeypatch):
    def start():
        with closing(open_film(shipped_file(DEMO_FILM))) as film:
            return list(islice(film.frames(), 6))

    usual = start()
    lose_ffmpeg(monkeypatch)
    for ours, theirs in zip(start(), usual, strict=True):
        assert ours.t == pytest.approx(theirs.t)
        assert cv2.absdiff(ours.image, theirs.image).mean() < 2


def test_a_phone_film_is_upright_and_its_missing_frames_are_a_jump_in_time(either_opencv, tmp_path):
    with closing(open_film(write_film(tmp_path / "Zoë's film.mp4", [0, 1, 2, 50, 51], rotation=-90))) as film:
        frames = list(film.frames())
    assert [frame.t for frame in frames] == pytest.approx([0, 0.1, 0.2, 5, 5.1])
    assert frames[0].image.shape == (64, 48, 3)
    assert frames[0].image[4, -4, 0] > 200


def test_a_film_goes_on_past_a_damaged_stretch_at_its_true_time(either_opencv, tmp_path):
    data = bytearray(write_film(tmp_path / "film.mp4", range(100)).read_bytes())
    start, end = data.index(b"mdat"), data.index(b"moov")
    third = (end - start) // 3
    data[start + third : start + 2 * third] = bytes(third)
    (tmp_path / "film.mp4").write_bytes(data)
    with closing(open_film(tmp_path / "film.mp4")) as film:
        times = [frame.t for frame in film.frames()]
    assert (times[-1], film.problem) == (pytest.approx(9.9), "")
    assert 2.5 < np.diff(times).max() < 4


@pytest.mark.parametrize("content", [b"", b"K 2\n" * 500, bytes(5000)], ids=["empty", "text", "zeros"])
@pytest.mark.parametrize("name", ["game.mp4", "game.txt"])
def test_what_is_no_film_is_refused(either_opencv, tmp_path, content, name):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match="not a video that can be read"):
        open_film(tmp_path / name)


def test_a_stream_opens(either_opencv):
    jpeg = cv2.imencode(".jpg", np.full((48, 64, 3), 90, np.uint8))[1].tobytes()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            part = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
            self.wfile.write(40 * part)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        with closing(sources.open_source(f"http://127.0.0.1:{server.server_port}/video")) as source:
            assert source.live
            assert next(source.frames()).image.mean() == pytest.approx(90, abs=2)


def test_a_missing_visual_cpp_runtime_is_named_with_its_cure(tmp_path, monkeypatch):
    (tmp_path / "onnxruntime.py").write_text(
        "raise ImportError('DLL load failed while importing onnxruntime_pybind11_state: "
        "The specified module could not be found.')"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "onnxruntime", raising=False)
    with pytest.raises(CompanionError, match=r"Visual C\+\+ runtime.*\nInstall it from https://aka.ms/"):
        Network("reader")


def test_doctor_finishes_every_check_whatever_they_raise(monkeypatch, capsys):
    def failing(error):
        def check(*_):
            raise error

        return check

    errors = {"camera": cv2.error("no backend"), "models": ImportError("DLL load failed while importing cv2")}
    for name, error in (errors | {"voice": ValueError("409;9"), "speaker": OSError("host error")}).items():
        monkeypatch.setattr(doctor, f"_{name}", failing(error))
    assert main.run(["doctor", "--json"]) == 1
    checks = {found["check"]: found for found in map(json.loads, capsys.readouterr().out.splitlines())}
    assert [name for name in checks if checks[name]["ok"]] == ["saving"]
    assert "Media Feature Pack" in checks["models"]["text"]
    assert "ValueError: 409;9" in checks["voice"]["text"]
