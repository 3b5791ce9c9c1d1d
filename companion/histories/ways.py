"""The ways in which a flip may be true, and the things that may have gone unseen before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from companion.histories import chances
from companion.histories.history import Standing, Way
from companion.histories.pots import ONE_DECK, READABLE, Face
from companion.rules.cards import JOKER, SUITS, Card, Counts
from companion.rules.inputs import Chances, Flip, Recount, UnreadFlip
from companion.rules.reasons import By, Mishap
from companion.rules.settings import Rules

SURE_OF_SUIT = 0.7
WORTH_FOLLOWING = 0.05  # a way at least this likely is followed in every history


def _card(suits: Chances, rank: str) -> Card:
    return Card(rank, SUITS[suits.index(max(suits))] if rank != JOKER and max(suits) >= SURE_OF_SUIT else "")


def _face(rank: str, suits: Chances, rules: Rules, seen: int) -> Face:
    return Face(rank, suits, seen, has_twins=sum(rules.deal) > ONE_DECK)


def as_seen(flip: Flip) -> Flip:
    """Without what was made of it. A player's word is certain."""
    if flip.owners:
        return Flip(flip.t, (), flip.evidence, (), flip.suits, flip.owners, flip.backs, factors=flip.factors)
    return Flip(flip.t, flip.plays, face_down=flip.face_down, factors=flip.factors)


def _readings(flip: Flip, rules: Rules, seen: int) -> Iterator[tuple[float, list[tuple[Card, Face]]]]:
    """The likeliest ranks, and then each with one other that the reader thought possible."""
    options = []
    for ranks, suits in zip(flip.evidence, flip.suits, strict=True):
        first, *others = sorted(rules.scoring.values, key=lambda rank: -ranks[READABLE.index(rank)])
        total = sum(ranks[READABLE.index(rank)] for rank in rules.scoring.values) or 1
        shares = {rank: ranks[READABLE.index(rank)] / total for rank in (first, *others[:2])}
        likely = (rank for rank, share in shares.items() if rank == first or share > chances.MISREAD)
        options.append([(shares[rank], _card(suits, rank), _face(rank, suits, rules, seen)) for rank in likely])
    best, chance = [each[0][1:] for each in options], 1.0
    for each in options:
        chance *= each[0][0] or 1
    yield chance, best
    for place, (likeliest, *rest) in enumerate(options):
        for other in rest:
            yield chance * other[0] / likeliest[0], [*best[:place], other[1:], *best[place + 1 :]]


def _owners(flip: Flip) -> dict[tuple[int, ...], float]:
    """No pair of cards is so plainly placed that it can't have been swapped."""
    owners, best = dict(flip.owners), flip.owners[0][0]
    if len(best) == 2:
        owners[best[::-1]] = owners.get(best[::-1], 0) + chances.SWAPPED
    return owners


def ways_of_a_flip(flip: Flip, rules: Rules, seen: int, may_be_war: bool) -> list[Way]:
    """The plainest comes first."""
    if not flip.owners:
        faces = tuple(tuple(_typed(card, rules, seen) for card in play) for play in flip.plays)
        return [Way(rules, flip, 1.0, faces=faces)]
    ways, seats = [], range(rules.players)
    for chance, cards in _readings(flip, rules, seen):
        for owners, share in _owners(flip).items():
            each = [[card for owner, card in zip(owners, cards, strict=True) if owner == seat] for seat in seats]
            plays = tuple(tuple(card for card, _ in play) for play in each)
            faces = tuple(tuple(face for _, face in play) for play in each)
            ways.append(Way(rules, replace(flip, plays=plays), chance * share, faces=faces, owners=owners))
    ways.sort(key=lambda way: -way.chance)
    slips = (slip for way in ways[:2] if way.chance > ways[0].chance / 10 for slip in _slips(way, rules, may_be_war))
    return [*(way for way in ways if way.chance > ways[0].chance * chances.SWAPPED / 2), *slips]


def _typed(card: Card, rules: Rules, seen: int) -> Face:
    suits = tuple(suit == card.suit if card.suit else 1 / len(SUITS) for suit in SUITS)
    return _face(card.rank, suits, rules, seen)


def _slips(way: Way, rules: Rules, may_be_war: bool) -> Iterator[Way]:
    """The cards were these, but the pot was not what the rules make of them."""
    flip = way.turn
    assert isinstance(flip, Flip)

    def slip(turn: Flip, chance: float, mishap: Mishap | None = None) -> Way:
        return Way(rules, turn, way.chance * chance, mishap, faces=way.faces, owners=way.owners)

    flipped = [seat for seat, play in enumerate(flip.plays) if play]
    if not rules.scoring.variant.race:
        strongest = rules.scoring.strongest(flip.plays)
        for side in rules.scoring.worths(flip.plays):
            if strongest != [side]:
                chance = chances.KEPT_BY_A_LOSER / (len(flipped) - 1)
                yield slip(replace(flip, taker=rules.sides[side][0]), chance)
        if len(strongest) == 1:
            yield slip(replace(flip, was_a_tie=True), chances.MISREAD_TIE)
    for off in (off for off in (-2, -1, 1) if may_be_war and rules.face_down + off >= 0):
        for seat in flipped:
            laid = tuple(rules.face_down + off * (other == seat) for other in range(rules.players))
            yield slip(replace(flip, face_down=laid), chances.WAR_CARD_OFF ** abs(off), Mishap.FACE_DOWN)
        laid = (rules.face_down + off,) * rules.players  # a house rule, or one copied the other
        yield slip(replace(flip, face_down=laid), chances.WAR_CARD_OFF / 10, Mishap.FACE_DOWN)


def unread(rules: Rules, winner: int | None, chance: float, by: By = By.REFEREE) -> Way:
    return Way(rules, UnreadFlip(0.0, winner, by, doubt=0), chance, Mishap.HIDDEN_BATTLE, winner)


def hidden_play(rules: Rules) -> list[tuple[Way, ...]]:
    """Runs of turns, each of which may come before any flip."""
    seats, tie = range(rules.players), unread(rules, None, chances.HIDDEN_TIE)
    return [
        *((unread(rules, seat, chances.HIDDEN_BATTLE),) for seat in seats),
        *((tie, unread(rules, seat, chances.HIDDEN_WAR / chances.HIDDEN_TIE)) for seat in seats),
        (tie,),
    ]


def _recount(rules: Rules, counts: Counts, moves: dict[int, int], chance: float, mishap: Mishap) -> Iterator[Way]:
    """The mishap is told of the first seat in `moves`."""
    counts = tuple(count + moves.get(seat, 0) for seat, count in enumerate(counts))
    if min(counts) >= 0 < sum(counts):
        yield Way(rules, Recount(0.0, counts, By.REFEREE), chance, mishap, next(iter(moves)))


def strayed_cards(rules: Rules, standing: Standing, is_first: bool) -> Iterator[Way]:
    counts, seats = standing.position.counts, range(rules.players)
    for seat in seats if not standing.pot else ():
        yield from _recount(rules, counts, {seat: -1}, chances.LOST_CARD, Mishap.LOST_CARD)
    for more, fewer in permutations(seats, 2) if is_first and not standing.pot else ():
        yield from _recount(rules, counts, {more: 1, fewer: -1}, chances.DEALT_OFF, Mishap.DEAL)
        yield from _recount(rules, counts, {more: 2, fewer: -2}, chances.DEALT_OFF / 10, Mishap.DEAL)


def miscounts(rules: Rules, standing: Standing, seats: Sequence[int], has_cards: bool) -> Iterator[Way]:
    """Counts in which these seats have cards, or none, where nothing else explains that."""
    position = standing.position
    counts, others = position.counts, [seat for seat in range(rules.players) if seat not in seats]
    richest = max(others, key=counts.__getitem__, default=0)
    for cards in (1, 2, 3) if has_cards else (0,):
        moves = {seat: cards * rules.cards_per_play if has_cards else -counts[seat] for seat in seats}
        yield from _recount(rules, counts, moves | {richest: -sum(moves.values())}, chances.MISCOUNT, Mishap.MISCOUNT)
