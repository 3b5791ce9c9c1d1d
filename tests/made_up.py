"""A referee on made-up sightings, for testing the table without the networks."""

from dataclasses import replace

import pytest

from companion.live.referee import Referee
from companion.rules.settings import Rules
from companion.session import Session
from companion.setup.plan import Plan
from companion.setup.style import Style
from companion.store.journal import Log
from companion.vision.sighting import Look
from datasets.made_up import face

NAMES = ("Ana", "Ben", "Cy", "Di")


def cut_short(sighting):
    """With a box that leaves off a third of the card."""
    quad = sighting.quad.copy()
    quad[2:] += (quad[1::-1] - quad[2:]) / 3
    return replace(sighting, quad=quad)


class Watched:
    """A referee that is shown one still scene after another."""

    def __init__(self, seats=("left", "right"), rate=15, journal=None, session=None, style=None, teach=None, **rules):
        plan = Plan(Rules(**rules), NAMES[: rules.get("players", 2)], seats, Style(**style or {}))
        self.session = session or Session(Log("referee", plan), journal, pytest.fail)
        self.events, self.lines, self.spoken, self.t, self._rate = [], [], [], 0.0, rate
        self.referee = Referee(self.session, teach=teach)
        self.referee.announcer.listeners.append(self._hear)

    def _hear(self, said):
        self.events += said.to_json()
        self.lines += [line.text for line in said.lines]
        self.spoken += [line.speech for line in said.lines if line.speech]

    def show(self, seconds, *sightings, **look):
        for _ in range(round(seconds * self._rate)):
            self.referee.see(Look(self.t, sightings, **look))
            self.t += 1 / self._rate
        return self

    def battle(self, left, right):
        return self.show(1, face(left, -0.7), face(right, 0.7)).show(1.5)

    def sweep(self, towards, *codes):
        """Slides the cards of a battle off to the left (-1) or right (1)."""
        for step in range(1, 9):
            self.show(
                1 / 15, *(face(code, x + towards * step * 0.35) for code, x in zip(codes, (-0.7, 0.7), strict=False))
            )
        return self.show(1)

    def of_kind(self, *kinds):
        return [event for event in self.events if event["event"] in kinds]

    @property
    def counts(self):
        return self.session.game.position.counts

    @property
    def flips(self):
        return [" ".join("+".join(play) or "-" for play in event["cards"]) for event in self.of_kind("battle", "war")]

    @property
    def questions(self):
        return [(event["player"], event["cause"]) for event in self.of_kind("unsure")]
