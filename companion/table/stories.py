"""The few likeliest explanations of the cards that are not yet accounted for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from companion.table import settings
from companion.table.clues import Clues, Evidence, log_odds
from companion.table.hands import Laying
from companion.table.tracks import Track


@dataclass(frozen=True, eq=False)
class Story:
    """These seats have laid these cards of the flip that is due, and every other face is no part of it.

    It `is_whole` if nobody's card is still to come. Its `clues` are for each card in turn, then for all together.
    """

    cards: tuple[tuple[int, Track], ...]
    is_whole: bool
    chance: float
    clues: tuple[Clues, ...]

    @property
    def tracks(self) -> list[Track]:
        return [track for _, track in self.cards]

    @property
    def landed(self) -> float:
        return max(track.landed for track in self.tracks)


def likeliest(evidence: Evidence, layings: dict[Track, Laying], due: Sequence[int]) -> list[Story]:
    """Likeliest first. `due` is how many cards each seat should flip."""
    drafts: list[tuple[float, tuple[tuple[int, Track], ...], tuple[Clues, ...]]] = [(0.0, (), ())]
    faces: dict[Track, float] = {}
    for track, laying in layings.items():
        face, longer, best = evidence.of_face(track), [], -math.inf
        for seat in (seat for seat, count in enumerate(due) if count):
            clues = face | evidence.of_owner(track, laying, seat)
            best = max(best, odds := log_odds(clues))
            longer += [
                (total + odds, (*cards, (seat, track)), (*earlier, clues))
                for total, cards, earlier in drafts
                if odds > settings.LEAST_ODDS and sum(owner == seat for owner, _ in cards) < due[seat]
            ]
        faces[track] = 1 / (1 + math.exp(-best))
        drafts = [drafts[0], *sorted([*drafts[1:], *longer], key=lambda draft: -draft[0])[: settings.STORIES]]
    weighed = []
    for total, cards, clues_of_cards in drafts:
        together = evidence.of_story(cards, len(cards) == sum(due), faces, layings)
        weighed.append((math.exp(total + log_odds(together)), cards, (*clues_of_cards, together)))
    whole = sum(odds for odds, _, _ in weighed)
    stories = (Story(cards, len(cards) == sum(due), odds / whole, clues) for odds, cards, clues in weighed)
    return sorted(stories, key=lambda story: -story.chance)
