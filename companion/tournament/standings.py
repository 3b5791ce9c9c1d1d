"""The table of a round robin, and who has won a tournament."""

from collections import Counter
from dataclasses import dataclass

from companion.tournament.draw import Draw, Format


@dataclass(frozen=True)
class Standing:
    """Those who can't be told apart share a `place`."""

    place: int
    player: int
    won: int
    drawn: int
    lost: int
    cards: int


def standings(draw: Draw) -> list[Standing]:
    """By ties won, then ties won against those on as many, then cards held at the ends. Leavers come last."""
    won, drawn, lost, head_to_head, cards = (Counter[int]() for _ in range(5))
    beaten = []
    for tie in (tie for tie in draw.ties if tie.is_settled and tie.pair):
        for player, held in zip(tie.pair or (), tie.result.cards if tie.result else (0, 0), strict=True):
            cards[player] += held
            (won if player == tie.winner else drawn if tie.is_drawn else lost)[player] += 1
            beaten += [(tie.winner, player)] if tie.winner is not None and tie.winner != player else []

    def level(player: int) -> tuple[bool, int]:
        return player not in draw.left, won[player]

    head_to_head.update(winner for winner, loser in beaten if level(winner) == level(loser))
    merits = {player: (level(player), head_to_head[player], cards[player]) for player in range(draw.players)}
    table = [
        Standing(1 + sum(other > merit for other in merits.values()), n, won[n], drawn[n], lost[n], cards[n])
        for n, merit in merits.items()
    ]
    return sorted(table, key=lambda standing: standing.place)


def champions(draw: Draw) -> list[int]:
    """None until it is over. Only a round robin's title can be shared."""
    if draw.next_tie:
        return []
    if draw.format is Format.KNOCKOUT:
        return [] if draw.ties[-1].winner is None else [draw.ties[-1].winner]
    return [row.player for row in standings(draw) if row.place == 1]
