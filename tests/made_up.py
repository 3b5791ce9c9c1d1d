"""Made-up sightings, for testing the table without the networks."""

import math

import numpy as np

from companion.live.referee import Referee
from companion.rules.cards import Card
from companion.rules.settings import Rules
from companion.session import Session
from companion.store.journal import GameRecord
from companion.vision.sighting import READABLE, Look, Reading, Sighting
from datasets.canvas import placed

PIXELS = 100
GRID = np.stack(np.meshgrid(np.linspace(-0.3, 0.3, 5), np.linspace(-0.43, 0.43, 6)), axis=-1).reshape(-1, 2)
CALLS = ("battle", "war", "game_over")


def face(code, x, y=0.0, angle=0.0, shown=1.0, confidence=0.99, otherwise=None, trouble="unclear"):
    """A card at (x, y) in card lengths. What is left of the confidence goes to the rank `otherwise`, or to none."""
    sure = Reading.certain(Card.from_code(code))
    ranks = sure.ranks * confidence
    if otherwise:
        ranks[READABLE.index(otherwise)] = 1 - confidence
    quad = (placed(x, y, angle, 0.71, 1) * PIXELS + 500).astype(np.float32)
    return Sighting(quad, Reading(ranks, sure.suits), shown, 0.9, trouble=trouble)


class Watched:
    """A referee that is shown one still scene after another."""

    def __init__(self, seats=("left", "right"), rate=15, journal=None, record=None, **rules):
        names = ("Ana", "Ben", "Cy", "Di")[: rules.get("players", 2)]
        self.session = Session(record or GameRecord("referee", Rules(**rules), names, seats), journal, print)
        self.events, self.lines, self.t, self._rate = [], [], 0.0, rate
        self.session.listeners.append(lambda said: self.events.extend(said.to_json()))
        self.session.listeners.append(lambda said: self.lines.extend(line.text for line in said.lines))
        self.referee = Referee(self.session)

    def show(self, seconds, *sightings):
        for _ in range(round(seconds * self._rate)):
            self.referee.see(Look(self.t, sightings))
            self.t += 1 / self._rate
        return self

    def battle(self, left, right):
        return self.show(1, face(left, -0.7), face(right, 0.7)).show(1.5)

    def of_kind(self, *kinds):
        return [event for event in self.events if event["event"] in kinds]

    @property
    def flips(self):
        return [" ".join("+".join(play) or "-" for play in event["cards"]) for event in self.of_kind("battle", "war")]

    @property
    def questions(self):
        return [(event["player"], event["cause"]) for event in self.of_kind("unsure")]


def _turned(points, angle):
    return points @ np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def looks_at(staging, dice, rate, drop_out, misread):
    """What an imperfect camera would report of a staged game."""
    for number in range(int(staging.t * rate)):
        t = number / rate
        lying = [
            (actor, pose)
            for actor in staging.cards
            if actor.keys[0][0] <= t < actor.keys[-1][0]
            if (pose := actor.pose(t)) is not None
        ]
        hands = [(hand.pose(t), direction) for hand, direction in zip(staging.hands, staging.directions, strict=True)]
        sightings = []
        for place, (actor, (x, y, angle, face_up)) in enumerate(lying):
            if face_up < 0.8 or dice.random() < drop_out:
                continue
            points = _turned(GRID, angle) + np.array([x, y])
            hidden = np.zeros(len(points), bool)
            for _, above in lying[place + 1 :]:
                hidden |= (np.abs(_turned(points - above[:2], -above[2])) < [0.355, 0.5]).all(axis=1)
            for hand, direction in hands:
                along, across = _turned(points - hand[:2], -math.atan2(direction[1], direction[0])).T
                hidden |= (along > 0) & (np.abs(across) < 0.35)
            shown = 1 - hidden.mean()
            if shown > 0.25:
                wrong = dice.random() < misread * (1 if shown > 0.8 else 6)
                code = f"{dice.choice(READABLE[:13])}{dice.choice(list('CDHS'))}" if wrong else str(actor.card)
                confidence = dice.uniform(0.4, 0.85) if wrong else 0.99 if shown > 0.6 else dice.uniform(0.5, 0.99)
                jitter = dice.normal(0, 0.012 / shown**1.5, 3)
                sightings.append(face(code, x + jitter[0], y + jitter[1], angle + jitter[2], shown, confidence))
        yield Look(t, tuple(sightings))
