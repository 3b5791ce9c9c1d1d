"""There is no virtual camera, so one stands in. A real one that is busy or unplugged just fails its reads."""

import threading
import time
from contextlib import closing
from itertools import count

import numpy as np
import pytest

from companion.errors import CompanionError
from companion.vision import feeds, sources


class StandInCamera:
    def __init__(self, levels=(), opens=True):
        self.levels, self.opens, self.drained = iter(levels), opens, threading.Event()

    def isOpened(self):
        return self.opens

    def set(self, *_):
        pass

    def release(self):
        self.opens = False

    def grab(self):
        time.sleep(0.002)
        self.level = next(self.levels, None)
        if self.level is None:
            self.drained.set()
        return self.opens and self.level is not None

    def retrieve(self):
        return True, np.full((4, 4, 3), self.level, np.uint8)


@pytest.fixture
def plug_in(monkeypatch):
    """Each opening gets the next camera, and the numbers that were asked for are returned."""

    def plug_in(*cameras):
        waiting, asked = iter(cameras), []
        monkeypatch.setattr(sources, "cameras", lambda: {0: "Lid", 3: "Desk Webcam"} if asked else {2: "Desk Webcam"})
        monkeypatch.setattr(
            sources.cv2, "VideoCapture", lambda number, _: asked.append(number) or next(waiting, StandInCamera())
        )
        monkeypatch.setattr(sources, "WAKING_SECONDS", 0.2)
        for name, value in (("RETRY_SECONDS", 0.01), ("STUCK_SECONDS", 0.2), ("LOOK_INTERVAL_SECONDS", 0)):
            monkeypatch.setattr(feeds, name, value)
        return asked

    return plug_in


@pytest.mark.parametrize("opens", [True, False])
def test_a_busy_camera_is_not_taken_for_a_missing_one(plug_in, opens):
    plug_in(StandInCamera(opens=opens))
    with pytest.raises(
        CompanionError, match=r"Camera 2 gives no picture: it is busy.*\nClose other programs"
    ) as caught:
        sources.open_source("2")
    assert not isinstance(caught.value, sources.NoCamera)


def test_a_missing_camera_lists_those_there_are(plug_in):
    plug_in(StandInCamera(opens=False))
    with pytest.raises(sources.NoCamera, match=r"no camera 5. Choose one of: 2 \(Desk Webcam\)"):
        sources.open_source("5")


def test_a_slow_reader_gets_the_newest_frame(plug_in):
    plug_in(camera := StandInCamera(range(50)))
    with closing(sources.open_source("desk")) as source:
        frames = source.frames()
        camera.drained.wait()
        assert next(frames).image[0, 0, 0] == 49


@pytest.mark.parametrize("levels", [range(5), (1 for _ in count())], ids=["unplugged", "frozen"])
def test_a_camera_that_fails_is_found_again_by_its_name(plug_in, levels):
    asked = plug_in(StandInCamera(levels), StandInCamera(opens=False), StandInCamera(range(100, 200)))
    with closing(sources.open_source("desk")) as source:
        next(frame for frame in source.frames() if frame.image[0, 0, 0] >= 100)
    assert asked[:3] == [2, 3, 3]


def test_a_stream_that_begins_again_with_the_same_picture_was_a_film():
    feed = feeds.CaptureFeed("stream", StandInCamera([7]), lambda: StandInCamera([7, 8]), 60, is_camera=False)
    assert [frame.image[0, 0, 0] for frame in feed.frames()] == [7]
