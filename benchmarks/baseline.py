"""The usual way to do this job: a 52-class YOLOv8n at 640 on every frame. Random weights cost the same.

It predicts on one frame of the first film, prints a line, then prints its CPU seconds a frame over each film's start.
"""

import os
import sys
import time

import cv2

os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="false")
FRAMES_A_FILM = 40  # every frame costs it the same


def main(films: list[str]) -> None:
    from ultralytics.models.yolo.model import YOLO
    from ultralytics.nn.tasks import DetectionModel

    model = YOLO("yolov8n.yaml")
    model.add_module("model", DetectionModel("yolov8n.yaml", nc=52, verbose=False))
    model.predict(cv2.VideoCapture(films[0]).read()[1], imgsz=640, verbose=False)
    print("first prediction", flush=True)
    began = time.process_time()
    for capture in map(cv2.VideoCapture, films):
        for _ in range(FRAMES_A_FILM):
            model.predict(capture.read()[1], imgsz=640, verbose=False)
    print((time.process_time() - began) / (FRAMES_A_FILM * len(films)))


if __name__ == "__main__":
    main(sys.argv[1:])
