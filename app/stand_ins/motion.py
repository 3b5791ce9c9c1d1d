"""OpenCV's functions for turns and shifts that OpenCV.js lacks, in NumPy. Points are complex numbers here."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from app.stand_ins.bridge import Array


def _matrix(turn: complex, shift: complex) -> Array:
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])


def getRotationMatrix2D(centre: Sequence[float], degrees: float, zoom: float) -> Array:
    turn = cmath.rect(zoom, -math.radians(degrees))
    return _matrix(turn, complex(*centre) * (1 - turn))


def boxPoints(box: tuple[Sequence[float], Sequence[float], float]) -> Array:
    centre, (width, height), degrees = box
    offsets = np.array([-1, -1, 1, 1]) * width / 2 + np.array([1j, -1j, -1j, 1j]) * height / 2
    corners = complex(*centre) + offsets * cmath.rect(1, math.radians(degrees))
    return np.column_stack([corners.real, corners.imag]).astype(np.float32)


def perspectiveTransform(points: Array, matrix: Array) -> Array:
    far = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(far[..., :2] / far[..., 2:], points.dtype)


def estimateAffinePartial2D(source: Array, target: Array, ransacReprojThreshold: float) -> tuple[Array | None, Array]:
    """There are so few points that it tries every pair, and fits those that agree with the best."""
    before, after = (points[:, 0].astype(float) + 1j * points[:, 1] for points in (source, target))
    first, second = np.nonzero(np.triu(before[:, None] != before))
    if not len(first):
        return None, np.zeros(len(before), np.uint8)
    turns = (after[first] - after[second]) / (before[first] - before[second])
    errors = turns[:, None] * (before - before[first, None]) + after[first, None] - after
    agreements = errors.real**2 + errors.imag**2 <= ransacReprojThreshold**2
    agree = agreements[agreements.sum(axis=1).argmax()]
    start, end = before[agree].mean(), after[agree].mean()
    spread = before[agree] - start
    turn = (spread.conj() * (after[agree] - end)).sum() / (np.abs(spread) ** 2).sum()
    return _matrix(turn, end - turn * start), agree.astype(np.uint8)


def phaseCorrelate(first: Array, second: Array) -> tuple[tuple[float, float], float]:
    product = np.fft.rfft2(second) * np.fft.rfft2(first).conj()
    surface = np.fft.fftshift(np.fft.irfft2(product / (np.abs(product) + 1e-9), first.shape))
    row, column = map(int, np.unravel_index(surface.argmax(), surface.shape))
    near = np.s_[max(row - 2, 0) : row + 3, max(column - 2, 0) : column + 3]
    weights, (rows, columns) = surface[near], np.mgrid[: first.shape[0], : first.shape[1]]
    total = float(weights.sum())
    x, y = (float((places[near] * weights).sum()) / (total + 1e-12) for places in (columns, rows))
    return (x - first.shape[1] // 2, y - first.shape[0] // 2), total
