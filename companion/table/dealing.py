"""Tells from the looks after a game whether the cards have been dealt again."""

import math

from companion.vision.sighting import Look

STIRRED_SHARE = 0.004  # of the picture, that changes between looks while hands are at work
LONGEST_STEP_SECONDS = 0.25
BUSY_SECONDS, PLAINLY_BUSY_SECONDS = 3.0, 6.0  # with no face in view
BUSY_BESIDE_A_FACE_SECONDS = 20.0  # a joker or a dropped card may stay in view for good
BARE_SECONDS, QUICKEST_DEAL_SECONDS = 2.0, 8.0  # for a deal that is out of the picture
CLEAR_SECONDS = 0.5


class Dealing:
    """A deal is the faces put away, and then hands at work for some seconds, or else a bare table."""

    def __init__(self, t: float) -> None:
        self._began = self._t = self._last_face = self._last_card = t
        self._busy = self._busy_with_no_face = 0.0
        self._first_backs: int | None = None
        self._fewest_backs = math.inf
        self.has_begun = False

    def see(self, look: Look) -> None:
        seconds, self._t = min(look.t - self._t, LONGEST_STEP_SECONDS), look.t
        if look.blind:
            return
        backs = sum(seen.is_back for seen in look.sightings)
        has_a_face = any(not seen.is_back and seen.reading.confidence > 0.8 for seen in look.sightings)
        self._first_backs = backs if self._first_backs is None else self._first_backs
        self._fewest_backs = min(self._fewest_backs, backs)
        self._last_face = look.t if has_a_face else self._last_face
        self._last_card = look.t if has_a_face or backs else self._last_card
        if len(look.movement.places) * look.movement.area > STIRRED_SHARE * math.prod(look.size):
            self._busy += seconds
            self._busy_with_no_face += seconds * (not has_a_face)
        is_worked_on = self._busy_with_no_face >= BUSY_SECONDS or self._busy >= BUSY_BESIDE_A_FACE_SECONDS
        is_bare = look.t - self._last_card >= BARE_SECONDS and look.t - self._began >= QUICKEST_DEAL_SECONDS
        is_clear = look.t - self._last_face >= CLEAR_SECONDS or self._busy >= BUSY_BESIDE_A_FACE_SECONDS
        self.has_begun |= is_bare or (is_worked_on and is_clear)

    def note_flip(self) -> None:
        """The hands that were at work until now were playing on."""
        if not self.has_begun:
            self._busy = self._busy_with_no_face = 0.0

    @property
    def is_plain(self) -> bool:
        """It was more than players who sit down again at their old piles."""
        were_moved = not self._first_backs or self._fewest_backs < self._first_backs
        return self.has_begun and were_moved and self._busy_with_no_face >= PLAINLY_BUSY_SECONDS
