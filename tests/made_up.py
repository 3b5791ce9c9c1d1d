"""A referee on made-up sightings, for testing the table without the networks."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from companion.core.organiser import Organiser
from companion.core.session import Session
from companion.rules.cards import Card
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from companion.setup.sides import DIRECTIONS
from companion.setup.style import Style
from companion.store.journal import Log
from companion.vision.sighting import READABLE, Look, Movement, Reading, Sighting
from datasets.canvas import placed

NAMES = ("Ana", "Ben", "Cy", "Di")
PIXELS, SIZE, CELL = 100, (1000, 1000), 10


def face(code, x, y=0.0, angle=0.0, shown=1.0, confidence=0.995, otherwise=None, trouble="unclear"):
    """A card at (x, y) in card lengths. What is left of the confidence goes to the rank `otherwise`, or to none."""
    sure = Reading.certain(Card.from_code(code))
    ranks = sure.ranks * confidence
    if otherwise:
        ranks[READABLE.index(otherwise)] = 1 - confidence
    quad = (placed(x, y, angle, 0.71, 1) * PIXELS + 500).astype(np.float32)
    return Sighting(quad, Reading(ranks, sure.suits), shown, 0.9, trouble=trouble)


def back(x, y=0.0):
    return replace(face("2S", x, y, confidence=0), is_back=True)


def _entry(side):
    return (np.array(DIRECTIONS[side]) * ((0.5, 1.43) if "-" in side else 1) + 1) * 500


def arm(side, tip):
    """Its outline, from the picture's edge to a point, in pixels."""
    entry = _entry(side)
    across = (tip - entry)[::-1] * [1, -1] / max(np.hypot(*(tip - entry)), 1) * 0.35 * PIXELS
    return np.array([entry - across, entry + across, tip + across, tip - across], np.float32)


def reaching(side, card, share):
    """An arm that has come this share of the way to holding the card in its place."""
    way = card.quad.mean(axis=0) - _entry(side)
    return arm(side, _entry(side) + share * way * (1 + 0.3 * PIXELS / np.hypot(*way)))


def _painted(sightings, arms):
    picture = np.zeros((SIZE[1] // CELL, SIZE[0] // CELL), np.uint8)
    for seen in sightings:
        cv2.fillConvexPoly(picture, (seen.quad / CELL).astype(np.int32), 1)
    for outline in arms:  # a sleeve has a pattern, so all of an arm changes when it moves
        cv2.fillConvexPoly(picture, (outline / CELL).astype(np.int32), 2 + int(outline.sum() / CELL) % 250)
    return picture


def cut_short(sighting):
    """With a box that leaves off a third of the card."""
    quad = sighting.quad.copy()
    quad[2:] += (quad[1::-1] - quad[2:]) / 3
    return replace(sighting, quad=quad)


class Watched:
    """A referee that is shown one still scene after another."""

    def __init__(
        self,
        seats=("left", "right"),
        rate=15,
        journal=None,
        session=None,
        style=None,
        teach=None,
        follows_on=False,
        **rules,
    ):
        plan = Plan(Rules(**rules), NAMES[: rules.get("players", 2)], seats, Style(**style or {}))
        self.session = session or Session(Log("referee", plan), journal, pytest.fail)
        self.events, self.lines, self.spoken, self.t, self._rate = [], [], [], 0.0, rate
        self.lying, self._sides = [], seats or ("left", "right")
        self._before = (), ()
        self.referee = Organiser(self.session, teach=teach, follows_on=follows_on)
        self.referee.announcer.listeners.append(self._hear)

    def _hear(self, said):
        self.events += said.to_json()
        self.lines += [line.text for line in said.lines]
        self.spoken += [line.speech for line in said.lines if line.speech]

    def _movement(self, sightings, arms):
        """Cards that come and go with no arm in view do so without a stir."""
        before, self._before = self._before, (sightings, arms)
        if not (arms or before[1]):
            return Movement()
        changed = np.argwhere(_painted(*before) != _painted(sightings, arms))
        return Movement(np.float32(changed[:, ::-1] + 0.5) * CELL, CELL**2)

    def show(self, seconds, *sightings, **look):
        for _ in range(round(seconds * self._rate)):
            look["movement"] = self._movement(sightings, look.get("arms", ()))
            self.referee.see(Look(self.t, sightings, size=SIZE, **look))
            self.t += 1 / self._rate
        return self

    def battle(self, left, right):
        return self.show(1, face(left, -0.7), face(right, 0.7)).show(1.5)

    def lay(self, *cards, by=None, rest=0.5, covering=()):
        """Arms bring the cards at once, and draw back. `by` has their seats, if those are not in order."""
        sides = [self._sides[seat] for seat in by or range(len(cards))]
        for step, share in enumerate((0.3, 0.6, 0.85, 1, 1, 0.7, 0.4, 0.1)):
            if step == 3:
                self.lying = [*(card for card in self.lying if card not in covering), *cards]
            arms = tuple(reaching(side, card, share) for side, card in zip(sides, cards, strict=True))
            self.show(1 / 15, *self.lying, arms=arms)
        return self.wait(rest)

    def take(self, seat, *cards, rest=1.0):
        """The seat's arm sweeps up these cards, or all that lie there."""
        cards, side = cards or self.lying, self._sides[seat]
        furthest = min(cards, key=lambda card: card.quad.mean(axis=0) @ DIRECTIONS[side])
        for step, share in enumerate((0.3, 0.7, 1, 1, 0.8, 0.7, 0.6, 0.5, 0.3)):
            self.lying = [card for card in self.lying if step < 2 or card not in cards]
            self.show(1 / 15, *self.lying, arms=(reaching(side, furthest, share),))
        return self.wait(rest)

    def play(self, left, right, taker):
        return self.lay(face(left, -0.7), face(right, 0.7)).take(taker)

    def wait(self, seconds, **look):
        return self.show(seconds, *self.lying, **look)

    def go_blind(self, seconds, *lying):
        """Frames go missing, and then these cards lie there."""
        self.t, self.lying = self.t + seconds, [*lying]
        return self.wait(1 / 15, unseen=seconds).wait(0.5)

    def of_kind(self, *kinds):
        return [event for event in self.events if event["event"] in kinds]

    @property
    def counts(self):
        return self.session.game.position.counts

    @property
    def flips(self):
        return [" ".join("+".join(play) or "-" for play in event["cards"]) for event in self.of_kind("battle", "war")]

    @property
    def fouls(self):
        return [(event["kind"], event["player"]) for event in self.of_kind("foul")]

    @property
    def questions(self):
        return [(event["player"], event["cause"]) for event in self.of_kind("unsure")]
