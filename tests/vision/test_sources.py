"""There is no virtual camera, so one stands in. A real one that is busy or unplugged just fails its reads."""

import threading
import time
from contextlib import closing
from itertools import count

import numpy as np
import pytest

from companion.desktop import feeds, sources
from companion.errors import CompanionError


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


def connections(monkeypatch, *each):
    """The pictures that a stream gives over all its connections. 0 is black, and the others have detail."""

    class Connection(StandInCamera):
        def retrieve(self):
            return True, np.pad(np.full((20, 20, 3), self.level, np.uint8), ((0, 20), (0, 20), (0, 0)))

    monkeypatch.setattr(feeds, "RETRY_SECONDS", 0)
    monkeypatch.setattr(feeds, "LOOK_INTERVAL_SECONDS", 0)
    waiting, shown = map(Connection, each), []
    feed = feeds.CaptureFeed(
        "stream", next(waiting), lambda: next(waiting, None) or feed.close() or Connection(), 60, False
    )
    feed.put = lambda image: shown.append(int(image[0, 0, 0]))
    list(feed.frames())
    return shown


def test_a_stream_that_begins_again_with_the_same_pictures_was_a_film(monkeypatch):
    film = [70, 70, 80, 90, 100]
    assert connections(monkeypatch, film, film, [110]) == film


@pytest.mark.parametrize("opening", [[0], [0, 0, 1, 2, 3], [200], [0, 200, 200, 201]], ids=str)
def test_a_stream_that_opens_each_connection_with_black_or_a_logo_goes_on(monkeypatch, opening):
    shown = connections(monkeypatch, [*opening, 70, 71, 72], opening, [*opening, 80, 81], [*opening, 90])
    assert [level for level in shown if level not in opening] == [70, 71, 72, 80, 81, 90]
