"""The table of a round robin, and who has won a tournament."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from companion.tournament.draw import Draw, Format, Tie


@dataclass(frozen=True)
class Standing:
    """Those who can't be told apart share a `place`.

    `cards` are of all their ties. `level_cards` are the tie-break's, or None where it has none.
    """

    place: int
    player: int
    won: int
    drawn: int
    lost: int
    cards: int
    level_cards: int | None


def _won(player: int, ties: Sequence[Tie]) -> int:
    return sum(tie.winner == player for tie in ties)


def _cards(player: int, ties: Sequence[Tie]) -> int:
    return sum(tie.result.cards[tie.seats.index(player)] for tie in ties if tie.result)


def _among(level: Collection[int], ties: Sequence[Tie]) -> list[Tie]:
    return [tie for tie in ties if tie.seats[0] in level and tie.seats[1] in level]


def standings(draw: Draw) -> list[Standing]:
    """By ties won, then by the ties among those on as many: first those won, and then the cards held at their ends.

    Cards count only if all those ties stand as played. Whoever chose to leave with a tie to play comes last.
    """
    ties_of = {player: [tie for tie in draw.ties if player in tie.seats] for player in range(draw.players)}
    levels, merits, level_cards = defaultdict(set), {}, {}
    for player, ties in ties_of.items():
        gave_up = player not in draw.deleted and draw.gave_a_walkover(player)
        levels[not gave_up, _won(player, ties)].add(player)
    for level, players in levels.items():
        all_theirs = _among(players, draw.ties)
        cards_count = bool(all_theirs) and all(tie.result and tie.result.stands_as_played for tie in all_theirs)
        for player in players:
            ties = _among(players, ties_of[player])
            level_cards[player] = _cards(player, ties) if cards_count else None
            merits[player] = (level, _won(player, ties), level_cards[player] or 0)

    def standing(player: int, ties: Sequence[Tie]) -> Standing:
        settled = [tie for tie in ties if tie.is_settled]
        won, drawn = _won(player, settled), sum(tie.is_drawn for tie in settled)
        place, lost = 1 + sum(other > merits[player] for other in merits.values()), len(settled) - won - drawn
        return Standing(place, player, won, drawn, lost, _cards(player, settled), level_cards[player])

    return sorted((standing(*theirs) for theirs in ties_of.items()), key=lambda row: row.place)


def champions(draw: Draw) -> list[int]:
    """None until it is over. Only a round robin's title can be shared."""
    if draw.next_tie:
        return []
    if draw.format is Format.KNOCKOUT:
        return [] if draw.ties[-1].winner is None else [draw.ties[-1].winner]
    return [row.player for row in standings(draw) if row.place == 1]
