"""What light, lenses and compression do to a picture."""

import cv2
import numpy as np

from companion.vision.geometry import Array, rectangle
from datasets import paint
from datasets.paint import Dice, between, log_uniform, pick

SQUARE_ON_SHARE = 0.4
_GRAIN = np.random.default_rng(0).standard_normal((512, 512, 3), np.float32)


def worn(dice: Dice, face: Array) -> Array:
    """Grey or tinted paper and weak ink."""
    ink = dice.uniform(0, 70) if dice.random() < 0.4 else 0
    paper = dice.uniform(0.72, 1.02) * dice.normal(1, 0.015, 3)
    return cv2.transform(face, np.column_stack([np.diag(paper - ink / 255), np.full(3, ink)]))


def bent(dice: Dice, face: Array) -> Array:
    """Bowed or creased, so that one part catches more light than another."""
    height, width = face.shape[:2]
    shade = 1 + dice.uniform(0.03, 0.12) * paint.smooth_noise(dice, height, width, 3)
    ends = [(-5, between(dice, 0, height)), (width + 5, between(dice, -height // 2, height * 3 // 2))]
    if dice.random() < 0.5:
        cv2.line(shade, ends[0], ends[1], dice.uniform(0.6, 1.3), between(dice, 1, 3))
    bow = np.outer(1 - np.linspace(-1, 1, height) ** 2, np.ones(width)).astype(np.float32) * dice.uniform(-6, 6)
    rows, columns = np.indices((height, width), np.float32)
    bowed = cv2.remap(face, columns + bow, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return cv2.multiply(bowed, cv2.merge([shade] * 3), dtype=cv2.CV_8U)


def wet(dice: Dice, image: Array, card_pixels: float) -> Array:
    """Each drop is a lens with a dark rim and a spark."""
    image, (height, width) = image.copy(), image.shape[:2]
    for _ in range(min(60, round(dice.uniform(2, 14) * height * width / card_pixels**2))):
        radius = max(1, round(card_pixels * log_uniform(dice, 0.012, 0.07)))
        x, y = between(dice, radius, width - radius - 1), between(dice, radius, height - radius - 1)
        patch = image[y - radius : y + radius + 1, x - radius : x + radius + 1]
        side, rim = len(patch), radius // 3
        disc = cv2.circle(np.zeros((side, side), np.float32), (radius, radius), radius, 1, -1)
        lens = cv2.resize(patch[rim : side - rim, rim : side - rim], (side, side))
        shade = (0.93 - 0.3 * (disc - cv2.blur(disc, (3, 3), borderType=cv2.BORDER_CONSTANT)))[..., None]
        patch[:] = paint.blend(patch, np.clip(lens * shade, 0, 255).astype(np.uint8), disc)
        cv2.circle(image, (x - radius // 3, y - radius // 3), radius // 4, (255, 255, 255), -1)
    return image


def sandy(dice: Dice, image: Array) -> Array:
    height, width = image.shape[:2]
    drift = paint.smooth_noise(dice, height, width, between(dice, 4, 9)) * dice.uniform(0.3, 0.9)
    grains = dice.standard_normal((height, width), np.float32)
    sand = paint.filled(height, width, paint.near_colour(dice, (120, 160, 185), 12))
    sand = cv2.add(sand, cv2.merge([grains[::-1] * 28] * 3), dtype=cv2.CV_8U)
    return paint.blend(image, sand, (grains + drift > dice.uniform(1.2, 2.2)).astype(np.float32))


def soiled(dice: Dice, image: Array, card_pixels: float) -> Array:
    """Now and then, the bath or the beach."""
    kind = dice.random()
    return wet(dice, image, card_pixels) if kind < 0.05 else sandy(dice, image) if kind < 0.09 else image


def blot(dice: Dice, height: int, width: int, size: float, softness: float) -> Array:
    mask = np.zeros((height // 2, width // 2), np.float32)
    axes = (int(size * dice.uniform(0.5, 1) / 2) + 1, int(size * log_uniform(dice, 0.1, 1) / 2) + 1)
    cv2.ellipse(
        mask, (between(dice, 0, width // 2), between(dice, 0, height // 2)), axes, dice.uniform(0, 180), 0, 360, 1, -1
    )
    reach = 1 + int(softness / 2)
    return cv2.resize(cv2.blur(cv2.blur(mask, (reach, reach)), (reach, reach)), (width, height))


def shadow_across(dice: Dice, image: Array, through: Array, card_pixels: float) -> Array:
    """A shadow whose edge passes through a point. On a card, it is often plainer than the card's own edge."""
    rows, columns = np.indices(image.shape[:2], np.float32)
    radius, angle = card_pixels * log_uniform(dice, 1, 30), dice.uniform(0, 2 * np.pi)
    x, y = (through + radius * np.array([np.cos(angle), np.sin(angle)])).tolist()
    inside = (radius - np.hypot(columns - x, rows - y)) * pick(dice, [1, -1])
    shade = (0.5 + inside / (card_pixels * log_uniform(dice, 0.02, 0.4))).clip(0, 1) * dice.uniform(0.3, 0.68)
    return cv2.multiply(image, cv2.merge([(1 - shade).astype(np.float32)] * 3), dtype=cv2.CV_8U)


def lit(dice: Dice, image: Array, card_pixels: float) -> Array:
    """Uneven light, a colour cast, hard shadows and glare."""
    height, width = image.shape[:2]
    light = 1 + paint.smooth_noise(dice, height, width, between(dice, 2, 4)) * dice.uniform(0, 0.16)
    if dice.random() < 0.3:
        light *= 1 - dice.uniform(0.2, 0.65) * blot(dice, height, width, width, log_uniform(dice, 1, 25))
    if dice.random() < 0.06:  # sun through blinds or leaves
        dapples = paint.smooth_noise(dice, height, width, between(dice, 3, 7)) * dice.uniform(3, 20)
        light *= 1 - dice.uniform(0.35, 0.7) * np.clip(dapples, 0, 1)
    picture: Array = cv2.multiply(image, cv2.merge([light] * 3), dtype=cv2.CV_32F)
    if dice.random() < 0.28:
        for _ in range(between(dice, 1, 2)):
            size = card_pixels * log_uniform(dice, 0.08, 0.7)
            glare = blot(dice, height, width, size, size * dice.uniform(0.15, 1)) * dice.uniform(0.4, 1)
            picture += (270 - picture) * cv2.merge([glare] * 3)
    exposure = log_uniform(dice, 0.17, 0.8) if dice.random() < 0.3 else log_uniform(dice, 0.8, 1.4)
    cast = exposure * np.exp(dice.normal(0, pick(dice, [0.03, 0.03, 0.07, 0.07, 0.16, 0.16, 0.38]), 3))
    saturation = 0.0 if dice.random() < 0.02 else dice.uniform(0.6, 1.2)
    mix = np.diag(cast) @ (saturation * np.eye(3) + (1 - saturation) / 3)
    return cv2.convertScaleAbs(cv2.max(cv2.transform(picture, mix), 0.0))


def filmed(dice: Dice, image: Array, detail: tuple[float, float] = (1.0, 1.0)) -> Array:
    """Blur, noise and JPEG, at a share of the picture's resolution across and down."""
    height, width = image.shape[:2]
    if detail != (1.0, 1.0):
        image = paint.resized(image, width * detail[0], height * detail[1])
    kind = dice.random()
    if kind < 0.35:
        image = cv2.GaussianBlur(image, (0, 0), dice.uniform(0.3, 1.0) * min(detail) ** 0.5)
    elif kind < 0.45:
        image = cv2.blur(image, pick(dice, [(3, 1), (1, 3), (3, 1), (1, 3), (5, 1), (1, 5)]))
    elif kind < 0.6:
        amount = dice.uniform(0.3, 1.2)
        image = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (5, 5), 1.2), -amount, 0)
    top, left = between(dice, 0, 512 - image.shape[0]), between(dice, 0, 512 - image.shape[1])
    grain = _GRAIN[top : top + image.shape[0], left : left + image.shape[1]] * log_uniform(dice, 0.4, 7)
    image = cv2.add(image, grain, dtype=cv2.CV_8U)
    if dice.random() < 0.55:
        encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, between(dice, 35, 95)])[1]
        image = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return cv2.resize(image, (width, height))


def filmed_askew(dice: Dice, image: Array, detail: float) -> Array:
    """Filmed and straightened again. A card lies at any angle to the camera's pixels, and to its tilt."""
    height, width = image.shape[:2]
    foreshortening = pick(dice, [1.0, dice.uniform(0.5, 1)])
    if dice.random() < SQUARE_ON_SHARE:
        across, down = pick(dice, [(foreshortening, 1.0), (1.0, foreshortening)])
        return filmed(dice, image, (detail * across, detail * down))
    warp = np.diag([detail, detail * foreshortening]) @ cv2.getRotationMatrix2D((0, 0), dice.uniform(0, 180), 1)
    corners = rectangle(0, 0, width, height) @ warp[:, :2].T
    warp[:, 2] = 1 - corners.min(axis=0)
    size = (np.ptp(corners, axis=0) + 3).astype(int).tolist()
    # A sharp lens smooths too little, and thin strokes break up.
    smoothed = cv2.GaussianBlur(image, (0, 0), dice.uniform(0.1, 0.5) / (detail * foreshortening**0.5))
    seen = filmed(dice, cv2.warpAffine(smoothed, warp, size, borderMode=cv2.BORDER_REPLICATE))
    return cv2.warpAffine(seen, warp, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
