"""What each player did in a game that may be a best of theirs. A loser can earn all but the comeback."""

from collections.abc import Sequence
from typing import Any

from companion.store.battles import UNREAD, Call

# Each is a column of `scores`, with its unit.
FEATS = {
    "wars_survived": "wars",
    "wars_won": "wars",
    "biggest_pot": "cards",
    "longest_streak": "battles",
    "longest_game": "battles",
    "biggest_comeback": "cards",
}


def feats(calls: Sequence[Call], game: dict[str, Any], seat: int, sides: int) -> dict[str, int]:
    """A war is survived by whoever was called to it, and has cards once its pot is taken."""
    done = dict.fromkeys(FEATS, 0)
    streak = wars = 0
    for call in calls:
        if call["event"] == "war":
            wars += seat in call["players"]
        elif call["event"] in ("battle", UNREAD):
            has_won = call["winner"] % sides == seat % sides
            streak = streak + 1 if has_won else 0
            done["longest_streak"] = max(done["longest_streak"], streak)
            done["biggest_pot"] = max(done["biggest_pot"], call.get("won", 0) * has_won)
            done["wars_won"] += wars * has_won
            done["wars_survived"] += wars * bool(call["counts"][seat])
            wars = 0
    comeback = game["comeback"] * (game["winner"] == seat % sides)
    return done | {"longest_game": game["battles"], "biggest_comeback": comeback}
