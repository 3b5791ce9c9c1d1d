"""Battles, wars, running out and endings: one method for each rule."""

from dataclasses import replace

from companion.errors import InputError
from companion.rules.cards import JOKER, Counts, Plays
from companion.rules.events import Battle, Correction, DropOut, Event, GameOver, Notice, Reshuffle, War
from companion.rules.position import Position
from companion.rules.settings import Rules
from companion.rules.variants import VARIANTS


class IllegalFlip(InputError):
    """The cards could be read, but are not what the game is waiting for."""


def _added(counts: Counts, seat: int, cards: int) -> Counts:
    return tuple(count + cards * (place == seat) for place, count in enumerate(counts))


def _sole_leader(counts: Counts) -> int | None:
    return counts.index(max(counts)) if counts.count(max(counts)) == 1 else None


class Move:
    """Works one input through to the next `position`, and collects the `events` on the way."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self._rules = rules
        self.position = position
        self.events: list[Event] = []

    def flip(self, plays: Plays) -> None:
        before = self.position
        flipped, face_down = before.cards_to_flip(self._rules), before.cards_face_down(self._rules)
        if tuple(map(len, plays)) != flipped:
            raise IllegalFlip(f"This flip needs {flipped} cards from the seats in turn.")
        if any(card.rank == JOKER for play in plays for card in play):
            raise IllegalFlip("Jokers are not in play. Take the joker out and flip another card.")
        draw = tuple(count - up - down for count, up, down in zip(before.draw, flipped, face_down, strict=True))
        pot = before.pot + sum(flipped) + sum(face_down)
        self.position = replace(before, draw=draw, pot=pot, at_war=(), last_flip=plays)
        strengths = {seat: VARIANTS[self._rules.variant].strength(play) for seat, play in enumerate(plays) if play}
        strongest = [seat for seat, strength in strengths.items() if strength == max(strengths.values())]
        if len(strongest) == 1:
            self._take_pot(strongest[0], plays)
            self._between_battles("all-cards")
        else:
            self._war(strongest, plays)

    def time_up(self) -> None:
        if self.position.time_is_up:
            return
        self.position = replace(self.position, time_is_up=True)
        if self.position.at_war:
            self.events.append(Notice("Time is up. Finish this war."))
            return
        self._between_battles("all-cards")
        if self.position.time_is_up and not self.position.outcome:
            self.events.append(Notice("Time is up, and it's level. Sudden death: play on until someone leads."))

    def recount(self, counts: Counts) -> None:
        self._rules.check_counts(counts, "A recount")
        # Won cards are the ones that a wrong call misplaces, so the difference is put there.
        kept_apart = self._rules.keeps_won_cards_apart and self.position.battles > 0
        draw = tuple(map(min, counts, self.position.draw)) if kept_apart else counts
        won = tuple(count - unplayed for count, unplayed in zip(counts, draw, strict=True))
        fighters = self.position.at_war
        self.position = replace(self.position, draw=draw, won=won, outcome=None, at_war=())
        self.events.append(Correction("player", counts))
        if fighters:
            self._running_out(fighters)
        else:
            self._between_battles("all-cards")

    def _take_pot(self, winner: int, plays: Plays) -> None:
        now = self.position
        if self._rules.keeps_won_cards_apart:
            now = replace(now, won=_added(now.won, winner, now.pot))
        else:
            now = replace(now, draw=_added(now.draw, winner, now.pot))
        self.events.append(Battle(plays, winner, now.pot, now.counts))
        self.position = replace(now, pot=0, battles=now.battles + 1)

    def _war(self, tied: list[int], plays: Plays) -> None:
        others = self.position.seats_with_cards(self._rules) if self._rules.war_between == "everyone" else ()
        called = tuple(sorted({*tied, *others}))
        self.position = replace(self.position, wars=self.position.wars + 1)
        self.events.append(War(plays, called, self.position.counts))
        self._running_out(called)

    def _able_to_fight(self, called: tuple[int, ...]) -> tuple[int, ...]:
        playable = self.position.playable(self._rules)
        if self._rules.running_out != "lose":
            return tuple(seat for seat in called if playable[seat])
        able = tuple(seat for seat in called if playable[seat] >= self._rules.face_down + self._rules.cards_per_play)
        longest = _sole_leader(tuple(playable[seat] for seat in called))
        return able if able or longest is None else (called[longest],)

    def _running_out(self, called: tuple[int, ...]) -> None:
        fighters = self._able_to_fight(called)
        for seat in sorted(set(called) - set(fighters)):
            now = self.position
            self.events.append(DropOut(seat, now.draw[seat]))
            self.position = replace(now, draw=_added(now.draw, seat, -now.draw[seat]), pot=now.pot + now.draw[seat])
        if len(fighters) > 1:
            self.position = replace(self.position, at_war=fighters)
            self._reshuffle_short_piles(fighters, self._rules.face_down + self._rules.cards_per_play)
            return
        takers = fighters or self.position.seats_with_cards(self._rules)
        if len(takers) == 1:
            self._take_pot(takers[0], ((),) * self._rules.players)
        elif takers:
            self.events.append(Notice("Nobody can fight this war. Leave the cards for the next battle."))
        self._between_battles("ran-out")

    def _between_battles(self, reason_if_one_is_left: str) -> None:
        if len(self.position.seats_with_cards(self._rules)) < 2:
            reason = "single-pass" if self._rules.single_pass else reason_if_one_is_left
            self._end(_sole_leader(self.position.counts), reason)
        elif self.position.time_is_up:
            self._at_limit()
        if not self.position.outcome:
            self._reshuffle_short_piles(self.position.seats_with_cards(self._rules), self._rules.cards_per_play)

    def _at_limit(self) -> None:
        leader = _sole_leader(self.position.counts)
        if self._rules.at_limit == "reshuffle":
            self.position = replace(self.position, time_is_up=False)
            self.events.append(Notice("Time is up. The clock starts again."))
            for seat in self.position.seats_with_cards(self._rules):
                self._reshuffle(seat, self.position.playable(self._rules)[seat])
        elif self._rules.at_limit == "draw":
            self._end(None, "time")
        elif leader is not None or self._rules.tie_break == "draw":
            self._end(leader, "time")

    def _reshuffle_short_piles(self, seats: tuple[int, ...], needed: int) -> None:
        for seat in seats:
            if self._rules.running_out == "reshuffle" and self.position.draw[seat] < needed and self.position.won[seat]:
                self._reshuffle(seat, self.position.won[seat])

    def _reshuffle(self, seat: int, count: int) -> None:
        now = self.position
        returning = now.playable(self._rules)[seat] - now.draw[seat]
        self.position = replace(now, draw=_added(now.draw, seat, returning), won=_added(now.won, seat, -returning))
        self.events.append(Reshuffle(seat, count))

    def _end(self, winner: int | None, reason: str) -> None:
        outcome = GameOver(winner, reason, self.position.counts)
        self.position = replace(self.position, outcome=outcome)
        self.events.append(outcome)
