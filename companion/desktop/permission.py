"""Asks macOS for the camera. OpenCV would ask too, but only on the main thread, and it waits 0.1 s for the answer."""

import importlib
import time

from companion.errors import CompanionError

UNDECIDED, ALLOWED = 0, 3  # AVAuthorizationStatus
ANSWER_SECONDS = 120.0


def wait_for_permission() -> None:
    framework = importlib.import_module("AVFoundation")  # cv2-enumerate-cameras brings it
    device, video = framework.AVCaptureDevice, framework.AVMediaTypeVideo
    if device.authorizationStatusForMediaType_(video) == UNDECIDED:
        device.requestAccessForMediaType_completionHandler_(video, lambda _: None)
    deadline = time.monotonic() + ANSWER_SECONDS
    while (status := device.authorizationStatusForMediaType_(video)) == UNDECIDED:
        if time.monotonic() > deadline:
            raise CompanionError("error-camera-asking")
        time.sleep(0.1)
    if status != ALLOWED:
        raise CompanionError("error-camera-denied")
