"""Paints a game's frames, and in each only what has moved."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array, homography, rectangle
from datasets import paint
from datasets.actors import Actor
from datasets.canvas import Camera, Canvas, placed
from datasets.family import arms
from datasets.family.hands import FACE_UP, HALF_WIDTH, LAYER, Hand
from datasets.family.mishaps import Mishap
from datasets.family.players import Players
from datasets.family.room import Figure
from datasets.family.seating import FAR_EDGE, HEIGHT, WIDTH
from datasets.lens import Lens
from datasets.paint import Colour

LIFTED_SCALE = 0.14  # a card that is held up looks this much larger
Box = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(frozen=True, eq=False)
class Scene:
    """All that is filmed but the moves. `shadow` is how far a raised arm's falls, in card lengths.

    With a `wall`, the table ends at the far side. With a `zoom` under 1, the picture has black bars round it.
    """

    faces: dict[Card, Array]
    back: Array
    table: Array
    table_side: float
    clutter: Sequence[tuple[Array, Array]]
    arms: Sequence[Array]
    camera: Camera
    lens: Lens
    mishap: Mishap
    exposure_seconds: float
    shadow: tuple[float, float]
    shade: float
    softness: float = 0.7  # the breadth of a shadow's edge, over its reach
    figures: Sequence[Figure] = ()
    wall: Colour | None = None
    zoom: float = 1.0
    rate: int = 10  # frames a second


@dataclass(frozen=True, eq=False)
class Patch:
    """A thing as it appears in `box`: what is under it is multiplied by `through` / 255, and `colours` are added."""

    box: Box
    colours: Array
    through: Array


def _premultiplied(sprite: Array) -> Array:
    return cv2.cvtColor(sprite, cv2.COLOR_RGBA2mRGBA)


def _card_sprite(picture: Array, length: int) -> Array:
    width, corner = round(2 * HALF_WIDTH * length), max(length // 24, 1)
    sprite = cv2.cvtColor(paint.resized(picture, width, length), cv2.COLOR_BGR2BGRA)
    outline: Array = np.zeros((length, width), np.uint8)
    outline[corner:-corner, corner:-corner] = 255
    outline = cv2.dilate(outline, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * corner + 1,) * 2))
    sprite[..., 3] = np.minimum(sprite[..., 3], outline)
    return _premultiplied(sprite)


def _clipped(points: Array, margin: float) -> Box | None:
    (left, top), (right, bottom) = points.min(axis=0) - margin, points.max(axis=0) + margin
    box = max(int(left), 0), max(int(top), 0), min(int(right), WIDTH), min(int(bottom), HEIGHT)
    return box if box[2] - box[0] > 1 and box[3] - box[1] > 1 else None


def _patch(box: Box, sprite: Array, smear: Array, shadow: Array, scene: Scene) -> Patch:
    """`smear` is how far it moved during the exposure, and `shadow` where that falls, both in pixels."""
    across, down = (max(round(abs(part)), 1) for part in smear)
    if across * down > 2:
        sprite = cv2.blur(sprite, (across, down))
    alpha, soft = cv2.extractChannel(sprite, 3), 3 + round(scene.softness * math.hypot(*shadow))
    x, y = (round(part) for part in shadow)
    rim = max(abs(x), abs(y))
    fallen = cv2.copyMakeBorder(alpha, rim + y, rim - y, rim + x, rim - x, cv2.BORDER_REPLICATE)
    fallen = cv2.blur(fallen[rim : rim + len(alpha), rim : rim + alpha.shape[1]], (soft, soft))
    lit = cv2.convertScaleAbs(fallen, alpha=-scene.shade, beta=255)
    through = cv2.multiply(cv2.bitwise_not(alpha), lit, scale=1 / 255)
    return Patch(box, cv2.cvtColor(sprite, cv2.COLOR_BGRA2BGR), cv2.cvtColor(through, cv2.COLOR_GRAY2BGR))


def _within(image: Array, box: Box, origin: Box = (0, 0, 0, 0)) -> Array:
    return image[box[1] - origin[1] : box[3] - origin[1], box[0] - origin[0] : box[2] - origin[0]]


def shrinking(zoom: float) -> Array:
    return cv2.getRotationMatrix2D(((WIDTH - 1) / 2, (HEIGHT - 1) / 2), 0, zoom)


def card_corners(camera: Camera, pose: Array) -> Array:
    x, y, angle, face_up, lift, _ = pose
    scale, width = 1 + LIFTED_SCALE * lift, 2 * HALF_WIDTH * max(abs(math.cos(math.pi * face_up)), 0.05)
    return camera.project(placed(x, y, angle, width * scale, scale))


class Painter:
    def __init__(self, scene: Scene, players: Players) -> None:
        self._scene, self._players = scene, players
        length = round(1.15 * scene.camera.card_pixels)
        self._faces = {card: _card_sprite(scene.faces[card], length) for card in players.cards}
        self._back, self._arms = _card_sprite(scene.back, length), [_premultiplied(arm) for arm in scene.arms]
        self._shadow = np.array(scene.shadow) * scene.camera.card_pixels
        self._camera: Camera | None = None
        self._patches: dict[object, Patch | None] = {}
        self._table = self._picture = np.zeros((HEIGHT, WIDTH, 3), np.uint8)

    def _smear(self, camera: Camera, actor: Actor, t: float, pose: Array) -> Array:
        before = actor.pose(t - self._scene.exposure_seconds)
        return np.zeros(2) if before is None else (pose - before)[:2] * camera.card_pixels

    def _card(self, camera: Camera, t: float, actor: Actor, pose: Array) -> Patch | None:
        sprite = self._faces[actor.card] if actor.card and pose[FACE_UP] > 0.5 else self._back
        corners, smear = card_corners(camera, pose), self._smear(camera, actor, t, pose)
        shadow = self._shadow * (0.06 + 0.7 * max(pose[4], math.sin(math.pi * pose[FACE_UP])))
        if not (box := _clipped(corners, 4 + 1.4 * np.abs(shadow).max() + np.abs(smear).max() / 2)):
            return None
        warp = homography(rectangle(0, 0, sprite.shape[1], len(sprite)), corners - box[:2])
        warped = cv2.warpPerspective(sprite, warp, (box[2] - box[0], box[3] - box[1]))
        return _patch(box, warped, smear, shadow, self._scene)

    def _arm(self, camera: Camera, t: float, hand: Hand, sprite: Array, place: Array) -> Patch | None:
        """It points at its shoulder. In front of a wall it ends there, and otherwise it leaves the picture."""
        if math.dist(hand.shoulder, place) < 1:
            return None
        along = (hand.shoulder - place) / math.dist(hand.shoulder, place)
        tip, wrist, *flanks = camera.project(place + np.array([[0, 0], along, [-0.5, 0], [0.5, 0]]))
        step, scale = (wrist - tip) / arms.PIXELS, math.dist(*flanks) / arms.PIXELS
        across = np.array([-step[1], step[0]]) * scale / np.linalg.norm(step)  # an arm is round, so never flattened
        if self._scene.wall and hand.shoulder[1] < -FAR_EDGE:
            sprite = sprite[:, : round(math.dist(camera.project(hand.shoulder[None])[0], tip) / np.linalg.norm(step))]
        line = tip + np.arange(0, sprite.shape[1], 20)[:, None] * step
        breadth, smear = arms.BREADTH / 2 * scale, 0.7 * self._smear(camera, hand.fingertips, t, place)
        line = line[(np.abs(line - [WIDTH / 2, HEIGHT / 2]) < [WIDTH / 2 + breadth, HEIGHT / 2 + breadth]).all(axis=1)]
        if not len(line) or not (box := _clipped(np.vstack([line, line + self._shadow]), breadth + 6)):
            return None
        warp = np.column_stack([step, across, tip - across * arms.BREADTH / 2 - box[:2]])
        warped = cv2.warpAffine(sprite, warp, (box[2] - box[0], box[3] - box[1]))
        return _patch(box, warped, smear, self._shadow, self._scene)

    def _figure(self, camera: Camera, t: float, figure: Figure, place: Array) -> Patch | None:
        middle, beside = camera.project(place + np.array([[0, 0], [1, 0]]))
        half = np.multiply(figure.size, math.dist(middle, beside) / 2)
        corners = rectangle(*(middle - half), *(middle + half))
        if not (box := _clipped(np.vstack([corners, corners + self._shadow]), 6)):
            return None
        warp = homography(rectangle(0, 0, *figure.sprite.shape[1::-1]), corners - box[:2])
        warped = cv2.warpAffine(_premultiplied(figure.sprite), warp[:2], (box[2] - box[0], box[3] - box[1]))
        return _patch(box, warped, self._smear(camera, figure.actor, t, place), self._shadow, self._scene)

    def _figures(self, camera: Camera, t: float, in_front: bool) -> Iterator[tuple[object, Patch | None]]:
        for figure in self._scene.figures:
            if figure.in_front == in_front and (place := figure.actor.pose(t)) is not None:
                key = (figure, place.tobytes(), figure.actor.pose(t - self._scene.exposure_seconds) is place)
                yield key, self._patches[key] if key in self._patches else self._figure(camera, t, figure, place)

    def _things(self, camera: Camera, t: float) -> dict[object, Patch | None]:
        """Lowest first. Of the cards that lie exactly on one another, only the top one."""
        poses = [(pose, actor) for actor in self._players.cards.values() if (pose := actor.pose(t)) is not None]
        tops: dict[bytes, tuple[Array, Actor]] = {}
        for pose, actor in sorted(poses, key=lambda posed: -posed[0][LAYER]):
            tops.setdefault(pose[:LAYER].tobytes(), (pose, actor))
        things = dict(self._figures(camera, t, in_front=False))
        for pose, actor in reversed(tops.values()):
            key: object = (actor, pose.tobytes(), actor.pose(t - self._scene.exposure_seconds) is pose)
            things[key] = self._patches[key] if key in self._patches else self._card(camera, t, actor, pose)
        for hand, sprite in zip(self._players.other_hands + self._players.hands, self._arms * 2, strict=True):
            if (place := hand.fingertips.pose(t)) is not None:
                key = (hand, place.tobytes(), hand.fingertips.pose(t - self._scene.exposure_seconds) is place)
                things[key] = self._patches[key] if key in self._patches else self._arm(camera, t, hand, sprite, place)
        return things | dict(self._figures(camera, t, in_front=True))

    def _repaint(self, area: Box, patches: list[Patch]) -> None:
        lens, picture = self._scene.lens, _within(self._table, area).copy()
        for patch in patches:
            (left, top), (right, bottom) = map(max, patch.box[:2], area[:2]), map(min, patch.box[2:], area[2:])
            if left < right and top < bottom:
                shared = (left, top, right, bottom)
                under = _within(picture, shared, area)
                cv2.multiply(under, _within(patch.through, shared, patch.box), under, 1 / 255)
                cv2.add(under, _within(patch.colours, shared, patch.box), under)
        if lens.glare is not None:
            cv2.add(picture, cv2.multiply(~picture, _within(lens.glare, area), scale=1 / 255), picture)
        if lens.light is not None:
            cv2.multiply(picture, _within(lens.light, area), picture, 1 / 128)
        _within(self._picture, area)[:] = picture

    def steady_picture(self, t: float) -> Array:
        """It is painted over by the next call."""
        scene, areas = self._scene, list[Box]()
        camera = scene.mishap.camera_at(t, scene.camera)
        if camera != self._camera:
            canvas = Canvas(camera.view_of(scene.table, scene.table_side, WIDTH, HEIGHT))
            for picture, corners in scene.clutter:
                canvas.lay(picture, camera.project(corners), shadow=0.3)
            if scene.wall:
                left, right = camera.project(np.array([[-30, -FAR_EDGE], [30, -FAR_EDGE]]))
                beyond = np.array([left, right, right - [0, 4 * HEIGHT], left - [0, 4 * HEIGHT]], np.int32)
                cv2.fillConvexPoly(canvas.image, beyond, scene.wall, cv2.LINE_AA)
            self._camera, self._table, self._patches, areas = camera, canvas.image, {}, [(0, 0, WIDTH, HEIGHT)]
        before, self._patches = self._patches, self._things(camera, t)
        changed = before.keys() ^ self._patches.keys()
        areas += [patch.box for key, patch in (before | self._patches).items() if patch and key in changed]
        if areas:
            lefts, tops, rights, bottoms = zip(*areas, strict=True)
            patches = [patch for patch in self._patches.values() if patch]
            self._repaint((min(lefts), min(tops), max(rights), max(bottoms)), patches)
        return self._picture

    def frames(self) -> Iterator[Array]:
        """As planar YUV 4:2:0, which encoders take. Where frames are missing, the last one stands in."""
        mishap, lens = self._scene.mishap, self._scene.lens
        grain = None if lens.grain is None else Lens(grain=np.ascontiguousarray(lens.grain[..., 0]))
        frame = black = cv2.cvtColor(np.zeros((HEIGHT, WIDTH, 3), np.uint8), cv2.COLOR_BGR2YUV_I420)
        for t in np.arange(int(self._players.t * self._scene.rate)) / self._scene.rate:
            if mishap.hides(t):
                yield black if mishap.kind == "black" else frame
                continue
            picture = self.steady_picture(t)
            if (view := mishap.view_at(t)) is not None:
                picture = cv2.warpAffine(picture, view, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
            if self._scene.zoom < 1:
                picture = cv2.warpAffine(picture, shrinking(self._scene.zoom), (WIDTH, HEIGHT))
            frame = cv2.cvtColor(cv2.flip(picture, 1) if lens.mirrored else picture, cv2.COLOR_BGR2YUV_I420)
            sharp = cv2.GaussianBlur(frame[:HEIGHT], (3, 3), lens.blur)
            frame[:HEIGHT] = grain.noisy(t, sharp) if grain else sharp
            yield frame
