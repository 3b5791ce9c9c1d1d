import threading

import numpy as np
import pytest

from companion.errors import CompanionError
from companion.vision import sources


class StandInCamera:
    """There is no virtual camera to test with. A real one that is busy or unplugged just fails its reads."""

    def __init__(self, good_reads, opens=True):
        self.good_reads, self.opens, self.drained = good_reads, opens, threading.Event()

    def isOpened(self):
        return self.opens

    def set(self, *_):
        pass

    def release(self):
        self.opens = False

    def read(self):
        self.good_reads -= 1
        if self.good_reads < 0:
            self.drained.set()
            return False, None
        return True, np.full((4, 4, 3), self.good_reads, np.uint8)


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(camera):
        monkeypatch.setattr(sources, "cameras", lambda: {2: "Desk Webcam"})
        monkeypatch.setattr(sources.cv2, "VideoCapture", lambda *_: camera)
        monkeypatch.setattr(sources, "WAKING_SECONDS", 0.2)
        return camera

    return plug_in


@pytest.mark.parametrize("opens", [True, False])
def test_a_busy_camera_is_not_taken_for_a_missing_one(plug_in, opens):
    plug_in(StandInCamera(0, opens))
    with pytest.raises(
        CompanionError, match=r"Camera 2 gives no picture: it is busy.*\nClose other programs"
    ) as caught:
        sources.open_first_camera()
    assert not isinstance(caught.value, sources.NoCamera)


def test_a_missing_camera_lists_those_there_are(plug_in):
    plug_in(StandInCamera(0, opens=False))
    with pytest.raises(sources.NoCamera, match=r"no camera 5. Choose one of: 2 \(Desk Webcam\)"):
        sources.open_source("5")


def test_a_slow_reader_gets_the_newest_frame_and_then_hears_that_the_camera_is_gone(plug_in):
    camera = plug_in(StandInCamera(50))
    frames, seen = sources.open_source("desk").frames(), []
    with pytest.raises(CompanionError, match="--resume"):
        for frame in frames:
            seen.append(int(frame.image[0, 0, 0]))
            camera.drained.wait()
    assert len(seen) <= 2
    assert seen[-1] == 0
