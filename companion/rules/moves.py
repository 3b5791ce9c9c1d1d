"""Battles, wars, running out and endings: one method for each rule."""

from collections.abc import Sequence
from dataclasses import replace
from operator import add, sub

from companion.errors import InputError
from companion.rules.cards import Counts, Plays, sole_leader
from companion.rules.events import (
    NO_RECOUNT,
    Battle,
    Correction,
    DropOut,
    Event,
    GameOver,
    Loop,
    Notice,
    Reshuffle,
    Unsure,
    War,
)
from companion.rules.position import Position
from companion.rules.settings import Rules

LACK_OF_CARDS = ("all-cards", "ran-out", "single-pass")
REOPENED_DOUBT = 3  # a short war or a missed battle or two


class IllegalFlip(InputError):
    """The cards could be read, but are not what the game is waiting for."""


def _added(counts: Counts, seat: int, cards: int) -> Counts:
    return (*counts[:seat], counts[seat] + cards, *counts[seat + 1 :])


class Move:
    """Works inputs through to the next `position`, and collects the `events` on the way."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self._rules = rules
        self.position = replace(position)
        self.events: list[Event] = []

    def flip(self, plays: Plays) -> None:
        rules, now = self._rules, self.position
        flipped = now.cards_to_flip(rules)
        if tuple(map(len, plays)) != flipped:
            raise IllegalFlip(f"This flip needs {flipped} cards from the seats in turn.")
        try:
            strongest = rules.scoring.strongest(plays)
        except KeyError:
            raise IllegalFlip("Jokers are not in play. Take the joker out, or use --jokers high or low.") from None
        self._lay(flipped)
        now.last_flip = plays
        if len(strongest) == 1:
            self._take_pot(strongest[0], plays)
            self._between_battles("all-cards")
        else:
            self._war(strongest, plays)

    def unread_flip(self, winner: int) -> None:
        self._lay(self.position.cards_to_flip(self._rules))
        self._take_pot(self._rules.side_of(winner), ())
        self.events[-1] = Correction("referee", self.position.counts)  # a battle would have to name its cards
        self.doubt(2, "unread flip", winner)
        self._between_battles("all-cards")

    def time_up(self) -> None:
        now = self.position
        if now.time_is_up:
            return
        now.time_is_up = True
        if now.at_war:
            self.events.append(Notice("Time is up. Finish this war."))
        elif not now.awaiting:
            self._between_battles("all-cards")
            if now.time_is_up and not (now.outcome or now.awaiting):
                self.events.append(Notice("Time is up, and it's level. Sudden death: play on until someone leads."))

    def loop(self, flips: int) -> None:
        self.events.append(Loop(flips))
        if self._rules.on_loop == "draw":
            self._end(None, "loop")
        else:
            self._everyone_shuffles()

    def stop(self) -> None:
        self._end(self._leader(), "stopped")

    def doubt(self, cards: int, cause: str, player: int | None) -> None:
        if cause:
            self.events.append(Unsure(player, cause))
        self.position.doubt = max(cards, self.position.doubt) if cards else 0
        if not cards and self.position.awaiting:
            self._go_on()

    def recount(self, counts: Counts, by: str) -> None:
        self._rules.check_counts(counts, "A recount")
        now = self.position
        if self._rules.keeps_won_cards_apart and now.battles > 0:
            # Won cards are the ones that a wrong call misplaces, so the difference is put there.
            now.draw = tuple(map(min, counts, now.draw))
        else:
            now.draw = counts
        now.won = tuple(map(sub, counts, now.draw))
        self.events.append(Correction(by, counts))
        now.outcome = None
        self._go_on()

    def no_answer(self) -> None:
        if self.position.awaiting:
            self.events.append(NO_RECOUNT)
            self._go_on()

    def reopen(self, seats: Sequence[int]) -> None:
        """Each seat that was thought empty gets just enough for this flip, from the largest pile."""
        now, needed = self.position, self._rules.cards_per_play
        empty = [seat for seat in seats if now.draw[seat] < needed]
        for seat in empty:
            richest, lacking = now.counts.index(max(now.counts)), needed - now.draw[seat]
            from_won = min(lacking, now.won[richest])
            now.won = _added(now.won, richest, -from_won)
            now.draw = _added(now.draw, richest, -min(lacking - from_won, max(now.draw[richest] - needed, 0)))
            now.draw = _added(now.draw, seat, lacking)
        now.outcome, now.awaiting, now.at_war = None, "", ()
        self.events.append(Correction("referee", now.counts))
        self.doubt(REOPENED_DOUBT, "not out", next(iter(empty), None))

    def _go_on(self) -> None:
        now = self.position
        reason, called = now.awaiting, now.at_war
        now.doubt, now.awaiting, now.at_war = 0, "", ()
        if called or reason == "war":
            self._running_out(called)
        else:
            self._between_battles(reason if reason in LACK_OF_CARDS else "all-cards")

    def _ask_for_recount(self, awaiting: str) -> None:
        self.position.awaiting = awaiting
        self.events.append(Unsure(None, "recount"))

    def _lay(self, flipped: Counts) -> None:
        now = self.position
        laid = tuple(map(add, flipped, now.cards_face_down(self._rules))) if now.at_war else flipped
        now.draw, now.pot, now.at_war = tuple(map(sub, now.draw, laid)), now.pot + sum(laid), ()

    def _take_pot(self, side: int, plays: Plays) -> None:
        now, rules = self.position, self._rules
        winner = min(rules.sides[side], key=now.counts.__getitem__) if rules.teams else side
        if rules.keeps_won_cards_apart:
            now.won = _added(now.won, winner, now.pot)
        else:
            now.draw = _added(now.draw, winner, now.pot)
        self.events.append(Battle(plays, winner, now.pot, now.counts))
        now.pot, now.battles = 0, now.battles + 1

    def _war(self, tied: list[int], plays: Plays) -> None:
        rules, now = self._rules, self.position
        others = now.seats_with_cards(rules) if rules.war_between == "everyone" or rules.teams else ()
        called = tuple(sorted({*others, *(() if rules.teams else tied)}))
        now.wars += 1
        self.events.append(War(plays, called, now.counts))
        self._running_out(called)

    def _sides(self, seats: Sequence[int]) -> Sequence[int]:
        return sorted(set(map(self._rules.side_of, seats))) if self._rules.teams else seats

    def _able_to_fight(self, called: tuple[int, ...]) -> tuple[int, ...]:
        rules, playable = self._rules, self.position.playable(self._rules)
        if rules.running_out != "lose":
            return tuple(seat for seat in called if playable[seat])
        if able := tuple(seat for seat in called if playable[seat] >= rules.face_down + rules.cards_per_play):
            return able
        longest = sole_leader(rules.totals(tuple(count * (seat in called) for seat, count in enumerate(playable))))
        return tuple(seat for seat in called if rules.side_of(seat) == longest)

    def _running_out(self, called: tuple[int, ...]) -> None:
        rules, now = self._rules, self.position
        full_war = rules.face_down + rules.cards_per_play
        if now.doubt and any(now.playable(rules)[seat] < full_war + now.doubt for seat in called):
            now.at_war = called
            self._ask_for_recount("war")
            return
        fighters = self._able_to_fight(called)
        for seat in (seat for seat in called if seat not in fighters):
            self.events.append(DropOut(seat, now.draw[seat]))
            now.draw, now.pot = _added(now.draw, seat, -now.draw[seat]), now.pot + now.draw[seat]
        if len(self._sides(fighters)) > 1:
            now.at_war = fighters
            self._reshuffle_short_piles(fighters, full_war)
            return
        takers = self._sides(fighters or now.seats_with_cards(rules))
        if len(takers) == 1:
            self._take_pot(takers[0], ((),) * rules.players)
        elif takers:
            self.events.append(Notice("Nobody can fight this war. Leave the cards for the next battle."))
        self._between_battles("ran-out")

    def _between_battles(self, reason_if_one_is_left: str) -> None:
        rules, now = self._rules, self.position
        seats = now.seats_with_cards(rules)
        if len(self._sides(seats)) < 2:
            reason = "single-pass" if rules.single_pass else reason_if_one_is_left
            if now.doubt and (not rules.single_pass or self._lead_is_in_doubt()):
                self._ask_for_recount(reason)
            else:
                self._end(self._leader(), reason)
        elif now.time_is_up:
            self._at_limit()
        if not (now.outcome or now.awaiting):
            self._reshuffle_short_piles(seats, rules.cards_per_play)

    def _leader(self) -> int | None:
        return sole_leader(self._rules.totals(self.position.counts))

    def _lead_is_in_doubt(self) -> bool:
        *_, second, first = sorted(self._rules.totals(self.position.counts))
        return bool(self.position.doubt) and first - second <= 2 * self.position.doubt

    def _at_limit(self) -> None:
        if self._rules.at_limit == "reshuffle":
            self.position.time_is_up = False
            self.events.append(Notice("Time is up. The clock starts again."))
            self._everyone_shuffles()
        elif self._rules.at_limit == "draw":
            self._end(None, "time")
        elif self._lead_is_in_doubt():
            self._ask_for_recount("time")
        elif self._leader() is not None or self._rules.tie_break == "draw":
            self._end(self._leader(), "time")

    def _everyone_shuffles(self) -> None:
        for seat in self.position.seats_with_cards(self._rules):
            self._reshuffle(seat, self.position.playable(self._rules)[seat])

    def _reshuffle_short_piles(self, seats: tuple[int, ...], needed: int) -> None:
        if self._rules.running_out == "reshuffle":
            for seat in seats:
                if self.position.draw[seat] < needed and self.position.won[seat]:
                    self._reshuffle(seat, self.position.won[seat])

    def _reshuffle(self, seat: int, count: int) -> None:
        now = self.position
        returning = now.playable(self._rules)[seat] - now.draw[seat]
        now.draw, now.won = _added(now.draw, seat, returning), _added(now.won, seat, -returning)
        self.events.append(Reshuffle(seat, count))

    def _end(self, winner: int | None, reason: str) -> None:
        now = self.position
        now.outcome, now.awaiting = GameOver(winner, reason, now.counts), ""
        self.events.append(now.outcome)
