"""The few likeliest explanations of the faces that are not yet accounted for: which are the flip, and whose each is.

The two questions are weighed apart, so that doubt about the owners is never taken for doubt that there is a flip.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.table import settings
from companion.table.odds import Clues, chances, log_odds
from companion.table.tracks import Track
from companion.table.which import WhichCards
from companion.table.whose import WhoseCards


@dataclass(frozen=True, eq=False)
class Story:
    """These seats have laid these cards of the flip that is due, and every other face is no part of it.

    It `is_whole` if nobody's card is still to come. `which` and `whose` have the clues for each card, then for all.
    """

    cards: tuple[tuple[int, Track], ...]
    is_whole: bool
    chance: float
    which: tuple[Clues, ...]
    whose: tuple[Clues, ...]

    @property
    def tracks(self) -> list[Track]:
        return [track for _, track in self.cards]

    @property
    def landed(self) -> float:
        return max(track.landed for track in self.tracks)


def likeliest(faces: Sequence[Track], due: Sequence[int], which: WhichCards, whose: WhoseCards) -> list[Story]:
    """Likeliest first. `due` is how many cards each seat should flip."""
    stories = (
        Story(tuple(zip(seats, tracks, strict=True)), len(tracks) == sum(due), chance * share, clues, owners_clues)
        for tracks, chance, clues in _flips(faces, sum(due), which)
        for seats, share, owners_clues in _owners(tracks, due, whose)
    )
    return sorted(stories, key=lambda story: -story.chance)


def _flips(
    faces: Sequence[Track], size: int, evidence: WhichCards
) -> Iterator[tuple[tuple[Track, ...], float, tuple[Clues, ...]]]:
    """Sets of faces that may be the flip, or its beginning. The first is the empty one."""
    clues = {face: evidence.of_face(face) for face in faces}
    odds = {face: each for face in faces if (each := log_odds(clues[face])) > settings.LEAST_ODDS}
    alone = {face: chances([each, 0])[0] for face, each in odds.items()}
    drafts: list[tuple[float, tuple[Track, ...]]] = [(0.0, ())]
    for face, each in odds.items():
        longer = [(total + each, (*tracks, face)) for total, tracks in drafts if len(tracks) < size]
        drafts = [drafts[0], *sorted([*drafts[1:], *longer], key=lambda draft: -draft[0])[: settings.STORIES]]
    together = [evidence.of_flip(tracks, len(tracks) == size, alone) for _, tracks in drafts]
    totals = [total + log_odds(joint) for (total, _), joint in zip(drafts, together, strict=True)]
    for (_, tracks), chance, joint in zip(drafts, chances(totals), together, strict=True):
        yield tracks, chance, (*(clues[track] for track in tracks), joint)


def _owners(
    tracks: Sequence[Track], due: Sequence[int], evidence: WhoseCards
) -> Iterator[tuple[tuple[int, ...], float, tuple[Clues, ...]]]:
    """Ways to give these cards to the seats."""
    drafts: list[tuple[float, tuple[int, ...], tuple[Clues, ...]]] = [(0.0, (), ())]
    for track in tracks:
        longer = [
            (total + odds, (*seats, seat), (*earlier, clues))
            for seat, (odds, clues) in enumerate(evidence.of_card(track))
            for total, seats, earlier in drafts
            if seats.count(seat) < due[seat]
        ]
        drafts = sorted(longer, key=lambda draft: -draft[0])[: settings.STORIES]
    ways = [[*zip(seats, tracks, strict=True)] for _, seats, _ in drafts]
    together = [evidence.of_flip(way, len(tracks) == sum(due)) for way in ways]

    def shares() -> list[float]:
        return chances([total + log_odds(joint) for (total, _, _), joint in zip(drafts, together, strict=True)])

    if max(shares()) < settings.PLAIN_OWNERS:  # what the piles should hold is asked only where sight leaves a doubt
        together = [joint | evidence.of_piles(way) for joint, way in zip(together, ways, strict=True)]
    for (_, seats, earlier), chance, joint in zip(drafts, shares(), together, strict=True):
        yield seats, chance, (*earlier, joint)
