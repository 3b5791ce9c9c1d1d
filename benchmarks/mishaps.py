"""Simulated games with things gone wrong in them, and how the histories cope: `python -m benchmarks.mishaps`."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from companion.histories.judge import Judge
from companion.histories.pots import READABLE
from companion.rules import inputs
from companion.rules.cards import RANKS, SUITS, Card, Plays
from companion.rules.events import Battle, Correction, Event, Foul, Unsure
from companion.rules.game import Game
from companion.rules.match import Match
from companion.rules.piles import Piles
from companion.rules.reasons import Cause
from companion.rules.settings import Rules

MISHAPS = ("hidden battle", "hidden war", "swapped owners", "misread rank", "pot to the loser", "war short or long")
MISHAPS += ("deal of 27 to 25", "lost card")  # type: ignore[assignment]
# The usual misreads, as shares of cards: a suit that is wrong or unread, and a rank in doubt, which may be wrong.
WRONG_SUIT, NO_SUIT, DOUBTFUL_RANK = 0.005, 0.01, 0.02  # the first two as in the soak
TAKING_SEEN, BACKS_SEEN, GAP_NOTICED = 0.8, 0.8, 0.5  # never the taking of a pot that went wrong, nor a war's number
SECONDS_A_FLIP, SECONDS_A_SHUFFLE = 3.0, 6.0


@dataclass
class Trial:
    """`wrong_for` is the longest that the counts stayed wrong, in passes of the deck: endless, if they still are.

    A false mend is one that spoils counts which were right.
    """

    happened: int = 0
    wrong_for: float = 0.0
    ended_rightly: bool = False
    flips: int = 0
    said: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)


class Table:
    """Real piles, a game that knows the truth, and a judge that is told only what a camera might see."""

    def __init__(self, rules: Rules, seed: object, shuffles: float = 0.0) -> None:
        self.random, self.rules, self._shuffles = Random(f"{seed} seen"), rules, shuffles
        self.true, self.match, self.trial, self.t = Game(rules), Match(rules), Trial(), 0.0
        self.piles, self.judge = Piles(rules, Random(str(seed))), Judge(self.match, self.match.apply)
        self._hides_a_war, self._delay = False, 0.0

    @property
    def is_right(self) -> bool:
        return self.match.game.ahead.counts == self.true.position.counts

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            kinds = {"questions": Unsure, "accusations": Foul, "mends": Correction}
            self.trial.said.update(name for name, kind in kinds.items() if isinstance(event, kind))

    def move_a_card(self, giver: int, taker: int | None) -> bool:
        now = self.true.position
        if now.at_war or now.draw[giver] < 2:
            return False
        card = self.piles.draw[giver].pop() if taker is not None else self.piles.draw[giver].popleft()
        self.piles.draw[giver if taker is None else taker].extend([card] * (taker is not None))
        self.true.position = replace(now, draw=tuple(map(len, self.piles.draw)))
        return True

    def _read(self, card: Card, as_rank: str = "") -> tuple[inputs.Chances, inputs.Chances]:
        random, ranks, suit = self.random, dict.fromkeys(READABLE, 0.0), card.suit
        sure = random.uniform(0.85, 0.99) if random.random() < DOUBTFUL_RANK else 0.999
        first, second = card.rank, random.choice([rank for rank in RANKS if rank != card.rank])
        first, second = (
            (as_rank, second)
            if as_rank
            else (second, first)
            if random.random() > sure > 0 and sure < 0.99
            else (first, second)
        )
        ranks[second], ranks[first] = 1 - sure, sure
        suit = random.choice(SUITS) if random.random() < WRONG_SUIT * 4 / 3 else suit
        suits = [0.25] * 4 if random.random() < NO_SUIT else [0.997 if each == suit else 0.001 for each in SUITS]
        return tuple(ranks.values()), tuple(suits)

    def _seen(self, plays: Plays, down: Sequence[int], misread: str) -> inputs.Flip:
        cards = [(seat, card) for seat, play in enumerate(plays) for card in play]
        ranks, suits = zip(*(self._read(card, misread * (not n)) for n, (_, card) in enumerate(cards)), strict=True)
        are_seen = any(down) and self.random.random() < BACKS_SEEN
        backs = tuple((0.02, 1.0) if count else (1.0, 0.1) for count in down) if are_seen else ()
        return inputs.Flip(self.t, plays, ranks, (), suits, ((tuple(seat for seat, _ in cards), 0.999),), backs)

    def flip(self, mishap: str = "") -> bool:
        """Whether the mishap could happen in this flip."""
        rules, now, random, self.t = self.rules, self.true.position, self.random, self.t + SECONDS_A_FLIP + self._delay
        self._delay = 0.0
        face_down, fighters = [rules.face_down] * rules.players, [seat for seat in now.at_war if now.draw[seat] > 5]
        if is_off := mishap == "war short or long" and bool(fighters):
            face_down[random.choice(fighters)] += random.choice([-1, 1])
        down = now.cards_face_down(rules, tuple(face_down))
        self.piles.pot += [
            pile.popleft() for pile, count in zip(self.piles.draw, down, strict=True) for _ in range(count)
        ]
        plays = tuple(
            tuple(self.piles.draw[seat].popleft() for _ in range(n)) for seat, n in enumerate(now.cards_to_flip(rules))
        )
        self.piles.pot += [card for play in plays for card in play]
        flipped, strongest = [seat for seat, play in enumerate(plays) if play], rules.scoring.strongest(plays)
        is_plain = len(strongest) == 1 and not now.at_war and min(now.draw[seat] for seat in flipped) > 1
        hides = (mishap == "hidden battle" and is_plain) or (mishap == "hidden war" and len(strongest) > 1)
        mishap = mishap if is_plain or is_off or hides else ""
        losers = [seat for seat in flipped if rules.side_of(seat) not in strongest]
        taker = random.choice(losers) if mishap == "pot to the loser" else None
        events = self.true.apply(inputs.Flip(self.t, plays, face_down=tuple(face_down), taker=taker))
        self.piles.follow(events)
        winner = next((event.winner for event in events if isinstance(event, Battle)), None)
        if winner is not None and random.random() < self._shuffles:
            random.shuffle(self.piles.draw[winner])
            self._delay = SECONDS_A_SHUFFLE
        if hides or self._hides_a_war:
            self._hides_a_war = bool(self.true.position.at_war)
            if not self._hides_a_war and random.random() < GAP_NOTICED:
                self.hear(self.judge.see_unseen_play(inputs.Unseen(self.t, Cause.PICTURE_GAP, (0.3, 0.5, 0.2))))
            return hides
        misread = self._misread(plays, strongest) if mishap == "misread rank" else ""
        is_swapped = mishap == "swapped owners" and len({*map(len, plays)}) == 1
        has_happened = bool(misread or is_swapped or is_off or taker is not None)
        self._show(self._seen(plays[::-1] if is_swapped else plays, down, misread), None if has_happened else winner)
        return has_happened

    def _misread(self, plays: Plays, strongest: list[int]) -> str:
        """A rank for the first card, read with confidence, that changes the result."""
        seat = next(seat for seat, play in enumerate(plays) if play)
        changed = ((rank, (*plays[:seat], (Card(rank), *plays[seat][1:]), *plays[seat + 1 :])) for rank in RANKS)
        return self.random.choice(
            [rank for rank, new in changed if self.rules.scoring.strongest(new) != strongest] or [""]
        )

    def _show(self, flip: inputs.Flip, winner: int | None) -> None:
        judge, game, began = self.judge, self.match.game, time.process_time()
        for has_cards in (True, False):
            due = game.ahead.playable(self.rules)
            seats = tuple(seat for seat, play in enumerate(flip.plays) if bool(play) == has_cards != bool(due[seat]))
            if seats and not (self.true.steps[-1].position.at_war and not has_cards):
                self.hear(judge.see_held(inputs.Held(self.t, seats, has_cards)))
        if tuple(map(len, flip.plays)) == game.ahead.cards_to_flip(self.rules):
            self.hear(judge.see_flip(flip)[1])
            if winner is not None and self.random.random() < TAKING_SEEN:
                takers = tuple(0.95 if seat == winner else 0.05 for seat in range(self.rules.players))
                self.hear(judge.see_taking(inputs.Taken(self.t, takers)))
        self.trial.seconds.append(time.process_time() - began)

    def finish(self) -> None:
        """The players stop, for lack of cards or of time, and nobody answers a question."""
        game, self.t = self.match.game, self.t + 15
        if self.true.position.outcome:
            self.hear(self.judge.see_nobody_playing(self.t))
        else:
            self.true.apply(inputs.Stop(self.t))
            self.hear(self.judge.before_the_end(self.t))
            game.apply(inputs.Stop(self.t))
        ours, true = game.ahead.outcome, self.true.position.outcome
        self.trial.ended_rightly = bool(ours and true and (ours.winner, ours.counts) == (true.winner, true.counts))


def trial(rules: Rules, seed: object, mishaps: Sequence[str], shuffles: float = 0.0, passes: float = 4) -> Trial:
    """Each mishap comes at its first chance after some moment in the first two passes. Play stops some passes later."""
    table, a_pass = Table(rules, seed, shuffles), sum(rules.deal)
    due = sorted((table.random.uniform(0, 2 * a_pass) * (name != "deal of 27 to 25"), name) for name in mishaps)
    laid, wrong_since, result, last = 0, None, table.trial, (passes - 2) * a_pass if mishaps else 0.0
    end, mends = passes * a_pass, 0
    while not (now := table.true.position).outcome and (laid < end or due or now.pot) and laid < 10 * a_pass:
        name, seats = due[0][1] if due and due[0][0] <= laid else "", table.random.sample(range(rules.players), 2)
        if name in ("deal of 27 to 25", "lost card"):
            has_happened = table.move_a_card(seats[0], seats[1] if name != "lost card" else None)
            table.flip()
        else:
            has_happened = table.flip(name)
        laid, result.flips = laid + sum(now.cards_laid(rules)), result.flips + 1
        if has_happened:
            due, result.happened, end = due[1:], result.happened + 1, max(end, laid + last + a_pass)
        result.said["false mends"] += result.said["mends"] > mends and wrong_since is None and not table.is_right
        mends = result.said["mends"]
        wrong_since = None if table.is_right else laid if wrong_since is None else wrong_since
        result.wrong_for = max(result.wrong_for, 0 if wrong_since is None else (laid - wrong_since + 1) / a_pass)
    table.finish()
    result.wrong_for = result.wrong_for if table.is_right else float("inf")
    return result


def trials(rules: Rules, name: str, games: int) -> list[Trial]:
    """Games that end before their mishaps can happen are passed over."""
    found, seed = list[Trial](), 0
    while len(found) < games:
        mishaps = Random(seed).sample(MISHAPS, 3) if name == "three mishaps" else [name] * (name in MISHAPS)
        shuffles = Random(seed).choice([0.02, 0.2, 1]) if name == "shuffled piles" else 0
        result, seed = trial(rules, (name, seed), mishaps, shuffles), seed + 1
        found += [result] * (result.happened == len(mishaps))
    return found


def main() -> None:
    kinds = [*MISHAPS, "three mishaps", "clean", "shuffled piles"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--cards", type=int, default=52)
    parser.add_argument("--only", nargs="+", choices=kinds, default=kinds)
    options = parser.parse_args()
    print(f"{'':20} right in 1.5 passes  ends rightly  mends  false  questions  accusations   flips  ms a flip")
    for name in options.only:
        results = trials(Rules(cards=options.cards, time_limit=None), name, options.games)
        said = sum((result.said for result in results), Counter[str]())
        print(
            f"{name:20} {sum(result.wrong_for <= 1.5 for result in results):19}",
            f"{sum(result.ended_rightly for result in results):13} {said['mends']:6} {said['false mends']:6}",
            f"{said['questions']:10} {said['accusations']:12} {sum(result.flips for result in results):7}",
            f"{1000 * statistics.mean(each for result in results for each in result.seconds):10.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
