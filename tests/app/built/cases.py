"""Run both here and in the browser, where `cv2` and `onnxruntime` are the stand-ins."""

import tempfile
from pathlib import Path

import cv2
import numpy as np

from companion.decks.teacher import Teacher
from companion.rules.cards import Card
from companion.vision.labels import CROP_HEIGHT, CROP_WIDTH
from companion.vision.network import Network


def results():
    """Each with how far the two may differ."""
    dice = np.random.default_rng(0)
    image = cv2.blur(dice.integers(0, 256, (90, 122, 3), np.uint8), (3, 3))
    grey, floats = image[..., 0].copy(), image.astype(np.float32)
    mask, kernel = cv2.compare(cv2.blur(grey, (7, 7)), 130, cv2.CMP_GT), np.ones((3, 3), np.uint8)
    quad = np.array([[10, 12], [70, 8], [80, 66], [14, 60]], np.float32)
    turn = cv2.getRotationMatrix2D((60, 45), 20, 1.1)
    slant = cv2.getPerspectiveTransform(quad, quad[::-1] + 3)
    outline = max(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=len)
    points, shifted = cv2.goodFeaturesToTrack(grey, 12, 0.05, 9)[:, 0], np.roll(grey, 2, axis=1)
    flow = {"winSize": (13, 13), "maxLevel": 2, "flags": cv2.OPTFLOW_USE_INITIAL_FLOW}
    blended, copied, drawn = floats / 2, floats / 2, np.zeros_like(grey)
    cv2.accumulateWeighted(floats, blended, 0.3, mask)
    cv2.copyTo(floats, mask, copied)
    cv2.fillConvexPoly(drawn, quad.astype(np.int32), 255)
    cv2.circle(drawn, [90, 40], 15, 9, -1)
    cv2.rectangle(drawn, (3, 70, 20, 9), 99, -1)
    crop = cv2.resize(image, (CROP_WIDTH, CROP_HEIGHT))
    with tempfile.TemporaryDirectory() as home:
        Teacher(Path(home), "mine", print, create=True).teach(crop, Card.from_code("KH"))
        taught = len(list(Path(home).rglob("*.png"))), len(list(Path(home).rglob("*.npz")))
    return {
        "resize": (cv2.resize(image[5:80, 9:99], (40, 31)), 1),
        "shrink": (cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 1),
        "turned": (cv2.blur(image[::-1, ::-1], (5, 5)), 1),
        "grey": (cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), 1),
        "gaussian": (cv2.GaussianBlur(floats, (0, 0), sigmaX=0.9, sigmaY=2), 0.01),
        "counted": (cv2.boxFilter(mask // 255, -1, (5, 5), normalize=False), 0),
        "opened": (cv2.morphologyEx(mask, cv2.MORPH_OPEN, kernel), 0),
        "closed": (cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8)), 0),
        "grown": (cv2.dilate(grey, np.ones((9, 9), np.uint8)), 0),
        "eroded": (cv2.erode(floats, kernel), 0),
        "affine": (cv2.warpAffine(floats, turn, (122, 90), borderValue=(7, 8, 9))[25:65, 40:80], 4),
        "perspective": (cv2.warpPerspective(image, slant, (60, 60), borderMode=cv2.BORDER_REPLICATE), 4),
        "matched": (cv2.matchTemplate(image, image[9:70, 9:99], cv2.TM_CCOEFF_NORMED), 0.001),
        "transform": (cv2.transform(floats, np.arange(12).reshape(3, 4) / 9), 0.001),
        "range": (cv2.inRange(floats, (90, 100, 110), (150, 160, 170)), 0),
        "blends": (np.stack([blended, copied]), 0.001),
        "norm": (cv2.norm(grey, shifted, cv2.NORM_INF), 0),
        "differences": (np.stack([cv2.absdiff(grey, shifted), cv2.subtract(grey, shifted), cv2.flip(grey, -1)]), 0),
        "sum": (cv2.add(cv2.divide(floats[..., 0], floats[..., 1] + 1, scale=40), 128.0, dtype=cv2.CV_8U), 1),
        "drawn": (drawn, 0),
        "blobs": (cv2.connectedComponents(mask)[0], 0),
        "set": (cv2.findNonZero(mask).reshape(-1, 2), 0),
        "outline": (outline, 0),
        "bounds": (cv2.boundingRect(outline), 0),
        "hull": (cv2.contourArea(cv2.convexHull(outline)), 0),
        "simpler": (cv2.contourArea(cv2.approxPolyDP(outline, 0.8, True)) / cv2.contourArea(outline), 0.05),
        "box": (cv2.boxPoints(cv2.minAreaRect(quad)), 0.01),
        "areas": (
            [cv2.contourArea(quad[::-1].copy(), oriented=True), cv2.intersectConvexConvex(quad, quad + 9)[0]],
            0.01,
        ),
        "inside": ([cv2.pointPolygonTest(quad, [x, 30], False) for x in (5, 30)] + [cv2.isContourConvex(quad)], 0),
        "moved": (cv2.perspectiveTransform(quad[None], slant), 0.001),
        "flow": (
            np.median(cv2.calcOpticalFlowPyrLK(grey, shifted, points, points.copy(), **flow)[0] - points, 0),
            0.05,
        ),
        "fitted": (cv2.estimateAffinePartial2D(points, points * 1.1 + 3, ransacReprojThreshold=1.0)[0], 0.01),
        "shift": (cv2.phaseCorrelate(floats[:, :120, 0].copy(), np.roll(floats[:, :120, 0], 3, axis=0))[0], 0.05),
        "png": (cv2.imdecode(cv2.imencode(".png", image)[1], cv2.IMREAD_COLOR), 0),
        "jpeg": (cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].ravel()[:3], 0),
        "reader": (Network("reader").run(crop[None])[0], 0.05),
        "taught": (taught, 0),
    }
