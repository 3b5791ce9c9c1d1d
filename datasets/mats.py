"""Printed tables: casino felts, place mats and play mats. Nothing printed on one is a card."""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from companion.rules.cards import RANKS, SUITS
from companion.vision.geometry import Array
from datasets import paint
from datasets.canvas import Canvas, placed
from datasets.glyphs import lettering
from datasets.middles import WORDS, inked
from datasets.paint import Colour, Dice, between, log_uniform, pick
from datasets.pips import drawn_pips

SIDE = 384
FELTS: list[Colour] = [(50, 115, 30), (70, 100, 20), (130, 70, 25), (35, 30, 130), (30, 28, 28), (100, 40, 80)]
PHRASES = [*WORDS, *"BLACKJACK PAYS INSURANCE DEALER PLAYER BANKER TIE Texas Hold'em ANTE Happy Birthday".split()]
SIGNS = [*RANKS, *"ABCDEFGHIJKLMNOPQRSTUVWXYZabdegmq01&"]


class Mat:
    """A square of cloth, and the ways of printing on it."""

    def __init__(self, dice: Dice, fonts: Sequence[Path], pictures: Sequence[Array]) -> None:
        self.dice, self.font, self.pictures = dice, pick(dice, fonts), pictures
        is_felt = dice.random() < 0.65
        pale = paint.near_colour(dice, (225, 228, 228), 15)
        ground = (
            paint.near_colour(dice, pick(dice, FELTS), 15) if is_felt else pick(dice, [pale, paint.any_colour(dice)])
        )
        light = paint.near_colour(dice, pick(dice, [(240, 240, 240)] * 4 + [(90, 205, 235)]), 7)
        self.inks = [light] * 6 + [paint.any_colour(dice)] if is_felt else [paint.any_colour(dice) for _ in range(4)]
        self.page = Canvas(paint.filled(SIDE, SIDE, ground))

    def print(self, mask: Array, x: float, y: float, angle: float, height: float, ink: Colour) -> None:
        width = height * mask.shape[1] / mask.shape[0]
        self.page.lay(inked(mask, ink), placed(x, y, angle, width, height))

    def sign(self) -> Array:
        """A letter, a number or a suit."""
        if self.dice.random() < 0.25:
            return drawn_pips(self.dice)[pick(self.dice, SUITS)]
        return lettering(pick(self.dice, SIGNS), self.font)

    def lines(self) -> None:
        dice, y = self.dice, self.dice.uniform(0, 50)
        while y < SIDE:
            height = log_uniform(dice, 18, 130)
            text = " ".join(pick(dice, pick(dice, [PHRASES, PHRASES, SIGNS])) for _ in range(4))
            mask = lettering.__wrapped__(text.upper() if dice.random() < 0.6 else text, self.font)
            self.print(mask, dice.uniform(100, 284), y + height / 2, 0, height, pick(dice, self.inks))
            y += height * dice.uniform(1.15, 2.2)

    def arcs(self) -> None:
        """Lettering between curved lines, as at blackjack."""
        dice, image = self.dice, self.page.image
        above = between(dice, 50, 500)
        for radius in range(above + between(dice, 30, 90), above + SIDE, between(dice, 80, 170)):
            height, ink, turn = log_uniform(dice, 20, 75), pick(dice, self.inks), -260 / radius
            for edge in pick(dice, [(), (-0.8, 0.8), (0.9,)]):
                cv2.circle(image, (192, -above), round(radius + edge * height), ink, between(dice, 1, 5), cv2.LINE_AA)
            for letter in "".join(pick(dice, PHRASES).upper() for _ in range(3))[: round(600 / height)]:
                x, y = 192 + radius * math.sin(turn), radius * math.cos(turn) - above
                self.print(lettering(letter if letter.isalnum() else "I", self.font), x, y, -turn, height, ink)
                turn += 0.95 * height / radius

    def outlines(self) -> None:
        """Places for cards, some with a sign inside."""
        dice = self.dice
        length, ink, weight = log_uniform(dice, 55, 190), pick(dice, self.inks), between(dice, 1, 6)
        y, angle, has_sign = dice.uniform(80, 300), pick(dice, [0, 0, math.pi / 2]), dice.random() < 0.6
        for x in np.arange(dice.uniform(20, 100), SIDE, length * dice.uniform(1.05 if angle else 0.8, 1.6)):
            corners = placed(x, y, angle, 0.72 * length, length).astype(np.int32)
            cv2.polylines(self.page.image, [corners], True, ink, weight, cv2.LINE_AA)
            if has_sign:
                self.print(self.sign(), x, y, angle, length * dice.uniform(0.2, 0.5), ink)

    def strewn(self) -> None:
        """Letters, suits and pictures anywhere, or in rows."""
        dice, step = self.dice, log_uniform(self.dice, 55, 190)
        disorder, pictured = pick(dice, [0, 0.25]), pick(dice, [0, 0, 0.5, 1])
        for x, y in (np.indices((round(SIDE / step),) * 2).reshape(2, -1).T + 0.5) * step:
            x, y = dice.normal([x, y], disorder * step)
            angle, size = dice.normal(0, 4 * disorder), step * dice.uniform(0.5, 0.9)
            if dice.random() < pictured:
                self.page.lay(pick(dice, self.pictures), placed(x, y, angle, size, size))
            else:
                self.print(self.sign(), x, y, angle, size, pick(dice, self.inks))

    def woven(self) -> Array:
        """The finished mat, with the cloth's grain."""
        grain = 1 + paint.smooth_noise(self.dice, SIDE, SIDE, 150) * self.dice.uniform(0, 0.05)
        return cv2.multiply(self.page.image, cv2.merge([grain] * 3), dtype=cv2.CV_8U)


def crowded_mat(dice: Dice, fonts: Sequence[Path], pictures: Sequence[Array]) -> Array:
    """Outlines over other print, which frame chance letters as a card frames its index."""
    mat = Mat(dice, fonts, pictures)
    pick(dice, [mat.lines, mat.lines, mat.arcs, mat.strewn])()
    for _ in range(between(dice, 1, 2)):
        mat.outlines()
    return mat.woven()


def printed_mat(dice: Dice, fonts: Sequence[Path], pictures: Sequence[Array]) -> Array:
    mat = Mat(dice, fonts, pictures)
    pick(dice, [mat.lines, mat.lines, mat.lines, mat.arcs, mat.arcs, mat.strewn, mat.strewn, mat.outlines])()
    if dice.random() < 0.3:
        mat.outlines()
    if dice.random() < 0.3:
        inset = between(dice, 4, 40)
        cv2.rectangle(mat.page.image, (inset, inset), (SIDE - inset, SIDE - inset), mat.inks[0], between(dice, 1, 5))
    return mat.woven()
