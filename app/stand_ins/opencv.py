"""`cv2`, as far as play uses it. tests/app/built/cases.py holds each function to the real one."""

import json
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from app.stand_ins import png
from app.stand_ins.bridge import Array, Bridge
from app.stand_ins.motion import boxPoints as boxPoints
from app.stand_ins.motion import estimateAffinePartial2D as estimateAffinePartial2D
from app.stand_ins.motion import getRotationMatrix2D as getRotationMatrix2D
from app.stand_ins.motion import perspectiveTransform as perspectiveTransform
from app.stand_ins.motion import phaseCorrelate as phaseCorrelate

INTER_NEAREST, INTER_LINEAR, INTER_CUBIC, INTER_AREA = range(4)
BORDER_CONSTANT, BORDER_REPLICATE, BORDER_TRANSPARENT = 0, 1, 5
MORPH_ERODE, MORPH_DILATE, MORPH_OPEN, MORPH_CLOSE = range(4)
RETR_EXTERNAL, CHAIN_APPROX_NONE, CHAIN_APPROX_SIMPLE = 0, 1, 2
CMP_EQ, CMP_GT = 0, 1
CV_8U, CV_32F = 0, 5
COLOR_BGR2GRAY, NORM_INF, OPTFLOW_USE_INITIAL_FLOW, TM_CCOEFF_NORMED = 6, 1, 4, 5
IMREAD_COLOR, IMWRITE_JPEG_QUALITY = 1, 1

typing = SimpleNamespace(Rect=tuple[int, int, int, int])
bitwise_and, bitwise_or, bitwise_not, log = np.bitwise_and, np.bitwise_or, np.invert, np.log
Size = Sequence[int]
_js = Bridge("pictures")


def _like(image: Array, size: Size | None = None) -> Array:
    return np.empty((size[1], size[0], *image.shape[2:]) if size else image.shape, image.dtype)


def _mask(chosen: Array) -> Array:
    return np.negative(chosen.view(np.uint8))


def _points(count: int, kind: np.dtype[Any]) -> Array:
    points = np.empty((count, 1, 2), kind)
    _js.take(id(points))
    return points


def resize(image: Array, size: Size | None, fx: float = 0, fy: float = 0, interpolation: int = INTER_LINEAR) -> Array:
    result = _like(image, size or (round(image.shape[1] * fx), round(image.shape[0] * fy)))
    _js.resize(id(image), id(result), *(size or (0, 0)), fx, fy, interpolation)
    return result


def boxFilter(image: Array, _: int, size: Size, normalize: bool = True) -> Array:
    _js.boxFilter(id(image), id(result := _like(image)), *size, normalize)
    return result


def blur(image: Array, size: Size) -> Array:
    return boxFilter(image, -1, size)


def GaussianBlur(image: Array, _: Size, sigmaX: float, sigmaY: float = 0) -> Array:
    _js.GaussianBlur(id(image), id(result := _like(image)), sigmaX, sigmaY)
    return result


def morphologyEx(image: Array, way: int, kernel: Array) -> Array:
    _js.morphologyEx(id(image), id(result := _like(image)), way, id(kernel))
    return result


def erode(image: Array, kernel: Array) -> Array:
    return morphologyEx(image, MORPH_ERODE, kernel)


def dilate(image: Array, kernel: Array) -> Array:
    return morphologyEx(image, MORPH_DILATE, kernel)


def cvtColor(image: Array, code: int) -> Array:
    _js.cvtColor(id(image), id(grey := np.empty(image.shape[:2], image.dtype)), code)
    return grey


def flip(image: Array, way: int) -> Array:
    return image[:: 1 if way > 0 else -1, :: -1 if way else 1].copy()


def _colour(levels: Sequence[float]) -> list[float]:
    return [*map(float, levels), 0, 0, 0, 0][:4]


def warpAffine(
    image: Array,
    matrix: Array,
    size: Size,
    onto: Array | None = None,
    flags: int = INTER_LINEAR,
    borderMode: int = BORDER_CONSTANT,
    borderValue: Sequence[float] = (),
) -> Array:
    result = _like(image, size) if onto is None else onto
    _js.warpAffine(id(image), id(matrix), id(result), flags, borderMode, *_colour(borderValue))
    return result


def warpPerspective(
    image: Array, matrix: Array, size: Size, borderMode: int = BORDER_CONSTANT, borderValue: Sequence[float] = ()
) -> Array:
    result = _like(image, size)
    _js.warpPerspective(id(image), id(matrix), id(result), INTER_LINEAR, borderMode, *_colour(borderValue))
    return result


def matchTemplate(image: Array, part: Array, way: int) -> Array:
    result = np.empty((image.shape[0] - part.shape[0] + 1, image.shape[1] - part.shape[1] + 1), np.float32)
    _js.matchTemplate(id(image), id(part), id(result), way)
    return result


def transform(image: Array, matrix: Array) -> Array:
    whole = np.zeros((3, 4))
    whole[:, : matrix.shape[1]] = matrix
    _js.transform(id(image), id(whole), id(result := _like(image)))
    return result


def inRange(image: Array, least: Sequence[float], most: Sequence[float]) -> Array:
    _js.inRange(id(image), id(mask := np.empty(image.shape[:2], np.uint8)), *least, *most)
    return mask


def accumulateWeighted(image: Array, onto: Array, weight: float, mask: Array) -> None:
    _js.blend(id(image), id(mask), id(onto), weight)


def copyTo(image: Array, mask: Array, onto: Array) -> None:
    _js.blend(id(image), id(mask), id(onto), 1)


def norm(first: Array, second: Array, _: int) -> float:
    return float(_js.greatestDifference(id(first), id(second)))


def compare(first: Array, second: Array | int, way: int) -> Array:
    return _mask(first > second if way == CMP_GT else first == second)


def absdiff(first: Array, second: Array) -> Array:
    return np.asarray(np.maximum(first, second) - np.minimum(first, second))


def subtract(first: Array, second: Array, dtype: int = CV_8U) -> Array:
    return np.asarray(first - np.minimum(first, second) if dtype == CV_8U else first.astype(np.float32) - second)


def add(first: Array, second: Array | float, mask: Array | None = None, dtype: int = CV_32F) -> Array:
    total: Array = first + second if mask is None else (first + second) * (mask > 0)
    return np.asarray(np.clip(np.rint(total), 0, 255), np.uint8) if dtype == CV_8U else total


def divide(first: Array, second: Array, scale: float) -> Array:
    return np.asarray(first * scale / second)


def fillConvexPoly(image: Array, points: Array, level: float) -> None:
    _js.fillConvexPoly(id(image), id(points), level)


def circle(image: Array, centre: Size, radius: int, level: float, thickness: int) -> None:
    _js.circle(id(image), *centre, radius, level, thickness)


def rectangle(image: Array, place: Size, level: float, _: int) -> None:
    left, top, width, height = place
    image[top : top + height, left : left + width] = level


def connectedComponents(mask: Array) -> tuple[int, Array]:
    labels = np.empty(mask.shape, np.int32)
    return _js.connectedComponents(id(mask), id(labels)), labels


def findNonZero(mask: Array) -> Array:
    rows, columns = np.divmod(np.flatnonzero(mask > 0), mask.shape[1])
    return np.stack([columns, rows], axis=1).astype(np.int32)


def findContours(mask: Array, mode: int, way: int) -> tuple[list[Array], None]:
    outlines = [np.empty((count, 1, 2), np.int32) for count in json.loads(_js.findContours(id(mask), mode, way))]
    for place, outline in enumerate(outlines):
        _js.takeOutline(place, id(outline))
    return outlines, None


def approxPolyDP(outline: Array, error: float, is_closed: bool) -> Array:
    return _points(_js.approxPolyDP(id(outline), error, is_closed), outline.dtype)


def convexHull(points: Array) -> Array:
    return _points(_js.convexHull(id(points)), points.dtype)


def isContourConvex(outline: Array) -> bool:
    return bool(_js.isContourConvex(id(outline)))


def intersectConvexConvex(first: Array, second: Array) -> tuple[float, None]:
    return _js.sharedArea(id(first), id(second)), None


def pointPolygonTest(outline: Array, point: Sequence[float], measures: bool) -> float:
    return float(_js.pointPolygonTest(id(outline), *point, measures))


def contourArea(outline: Array, oriented: bool = False) -> float:
    return float(_js.contourArea(id(outline), oriented))


def boundingRect(points: Array) -> tuple[int, ...]:
    _js.boundingRect(id(points), id(found := np.empty(4, np.int32)))
    return tuple(found.tolist())


def minAreaRect(points: Array) -> tuple[tuple[float, float], tuple[float, float], float]:
    _js.minAreaRect(id(points), id(found := np.empty(5)))
    x, y, width, height, angle = found.tolist()
    return (x, y), (height, width), angle - 90  # as OpenCV 5 names the sides


def getPerspectiveTransform(source: Array, target: Array) -> Array:
    _js.getPerspectiveTransform(id(source), id(target), id(matrix := np.empty((3, 3))))
    return matrix


def goodFeaturesToTrack(image: Array, most: int, quality: float, apart: float) -> Array | None:
    count = _js.goodFeaturesToTrack(id(image), most, quality, apart)
    return _points(count, np.dtype(np.float32)) if count else None


def calcOpticalFlowPyrLK(
    before: Array, after: Array, starts: Array, ends: Array, winSize: Size, maxLevel: int, flags: int
) -> tuple[Array, Array, Array]:
    ends, found, errors = ends.copy(), np.empty((len(ends), 1), np.uint8), np.empty((len(ends), 1), np.float32)
    _js.calcOpticalFlowPyrLK(*map(id, (before, after, starts, ends, found, errors)), *winSize, maxLevel, flags)
    return ends, found, errors


def imencode(suffix: str, image: Array, options: Sequence[int] = (IMWRITE_JPEG_QUALITY, 95)) -> tuple[bool, Array]:
    if suffix == ".png":
        return True, np.frombuffer(png.encoded(image), np.uint8)
    _js.takeJpeg(id(jpeg := np.empty(_js.jpegLength(id(image), options[1]), np.uint8)))
    return True, jpeg


def imdecode(content: Array, _: int) -> Array | None:
    return png.decoded(content.tobytes())
