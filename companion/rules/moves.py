"""Battles, wars, running out and endings: one method for each rule."""

import math
from collections.abc import Sequence
from dataclasses import replace
from operator import sub

from companion.errors import InputError
from companion.rules.cards import JOKER, Counts, Plays, sole_leader
from companion.rules.events import (
    Battle,
    Correction,
    DropOut,
    Event,
    GameOver,
    Loop,
    Note,
    Race,
    Reshuffle,
    Unsure,
    War,
)
from companion.rules.inputs import Flip, UnreadFlip
from companion.rules.position import Position
from companion.rules.reasons import Awaited, By, Cause, Ending, Topic
from companion.rules.settings import Rules

REOPENED_DOUBT = 3  # a short war or a missed battle or two


class IllegalFlip(InputError):
    """The cards could be read, but are not what the game is waiting for."""


def check_ranks(rules: Rules, plays: Plays) -> None:
    for card in (card for play in plays for card in play if rules.chosen_ranks):
        if card.rank != JOKER and card.rank not in rules.held_ranks:
            raise IllegalFlip("error-not-in-play", rank=card.rank, ranks=rules.chosen_ranks)


def _added(counts: Counts, seat: int, cards: int) -> Counts:
    return (*counts[:seat], counts[seat] + cards, *counts[seat + 1 :])


class Move:
    """Works inputs through to the next `position`, and collects the `events` on the way."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self._rules = rules
        self.position = replace(position)
        self.events: list[Event] = []
        self.unread: list[Battle | War] = []

    def flip(self, flip: Flip) -> None:
        rules, now, plays = self._rules, self.position, flip.plays
        flipped = now.cards_to_flip(rules)
        if tuple(map(len, plays)) != flipped:
            raise IllegalFlip("error-flip-size", counts=str(flipped))
        check_ranks(rules, plays)
        try:
            strongest = rules.scoring.strongest(plays)
        except KeyError:
            raise IllegalFlip("error-joker-flipped") from None
        if flip.taker is not None or flip.was_a_tie:
            strongest = [*rules.scoring.worths(plays)] if flip.taker is None else [rules.side_of(flip.taker)]
        if now.race:  # it went unclaimed, so its cards go with these, unless somebody took them unseen
            self.doubt(now.pot, Cause.MISSED_BATTLE, None)
        self._lay(flip.face_down)
        now.last_flip = plays
        if rules.scoring.variant.race:
            now.race = plays
            self.events.append(Race(plays, now.counts))
        elif len(strongest) == 1:
            self.events.append(self._take_pot(strongest[0], plays))
            self._between_battles()
        else:
            self._war(strongest, plays)

    def claim(self, seat: int | None) -> None:
        plays, seats = self.position.race, range(self._rules.players)
        if not plays:
            raise IllegalFlip("error-nothing-to-answer")
        if seat not in (None, *seats):
            raise IllegalFlip("error-no-such-seat")
        self.position.race = ()
        if seat is None:
            self._war([*seats], plays)
        else:
            self.events.append(self._take_pot(seat, plays))
            self._between_battles()

    def unread_flip(self, flip: UnreadFlip) -> None:
        rules = self._rules
        if flip.winner not in (None, *range(rules.players)):
            raise IllegalFlip("error-no-such-seat")
        flipped = [seat for seat, count in enumerate(self.position.cards_to_flip(rules)) if count]
        self._lay(flip.face_down)
        if flip.winner is None:
            self._war([*self._sides(flipped)], ())
            return
        self.unread.append(self._take_pot(rules.side_of(flip.winner), ()))
        self.events.append(Correction(flip.by, self.position.counts))  # a battle would have to name its cards
        if flip.doubt and flip.by is By.REFEREE:
            self.doubt(flip.doubt, Cause.UNREAD_FLIP, flip.winner)
        self._between_battles()

    def time_up(self) -> None:
        now = self.position
        if now.time_is_up:
            return
        now.time_is_up = True
        if now.at_war:
            self.events.append(Note(Topic.FINISH_THE_WAR))
        elif not (now.awaiting or now.race):
            self._between_battles()
            if now.time_is_up and not (now.outcome or now.awaiting):
                self.events.append(Note(Topic.SUDDEN_DEATH))

    def loop(self, flips: int) -> None:
        self.events.append(Loop(flips))
        if self._rules.on_loop == "draw":
            self._end(None, Ending.LOOP)
        else:
            self._everyone_shuffles()

    def stop(self, has_begun: bool) -> None:
        if has_begun:
            self._end(self._leader(), Ending.STOPPED)
        else:
            self._end(None, Ending.ABANDONED)

    def end_match(self) -> None:
        self.position.ends_match = True
        if not self.position.outcome:
            self._end(None, Ending.ABANDONED)

    def doubt(self, cards: int, cause: Cause | None, player: int | None, halts_wars: bool = True) -> None:
        self.position.doubt_halts_wars = halts_wars
        if cause:
            self.events.append(Unsure(player, cause))
        self.position.doubt = max(cards, self.position.doubt) if cards else 0
        if not cards and self.position.awaiting:
            self._go_on()

    def recount(self, counts: Counts, by: By) -> None:
        self._rules.check_counts(counts)
        now = self.position
        if self._rules.keeps_won_cards_apart and now.battles > 0:
            # Won cards are the ones that a wrong call misplaces, so the difference is put there.
            now.draw = tuple(map(min, counts, now.draw))
        else:
            now.draw = counts
        now.won = tuple(map(sub, counts, now.draw))
        self.events.append(Correction(by, counts))
        now.outcome, now.ends_match = None, False
        self._go_on()

    def no_answer(self) -> None:
        if self.position.awaiting:
            self.events.append(Note(Topic.NO_RECOUNT))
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
        now.outcome, now.awaiting, now.at_war, now.ends_match = None, None, (), False
        self.events.append(Correction(By.REFEREE, now.counts))
        self.doubt(REOPENED_DOUBT, Cause.NOT_OUT, next(iter(empty), None))

    def emptied(self, seats: Sequence[int]) -> None:
        """Those who still flip have the cards that were thought to be left. If nobody does, a battle went unseen."""
        now, rules = self.position, self._rules
        lacking, called, before = sum(now.playable(rules)[seat] for seat in seats), now.at_war, now.counts
        others = [seat for seat in now.seats_with_cards(rules) if seat not in seats]
        if not (others or rules.single_pass):
            raise IllegalFlip("error-battle-gone")  # a correction has left the cards nowhere else to be
        for seat in seats:
            if rules.single_pass:
                heir = max(others, key=now.draw.__getitem__, default=seat)
                now.draw, now.won = _added(now.draw, seat, -now.draw[seat]), _added(now.won, heir, now.draw[seat])
            else:
                heir, held = max(others, key=now.counts.__getitem__), now.counts[seat]
                now.draw = _added(_added(now.draw, seat, -now.draw[seat]), heir, held)
                now.won = _added(now.won, seat, -now.won[seat])
        self.events += [Correction(By.REFEREE, now.counts)] * (now.counts != before)
        now.doubt, now.at_war = (now.doubt + math.ceil(lacking / 2) if rules.single_pass else 0), ()
        if called:
            self._running_out(called)
        else:
            self._between_battles()

    def _go_on(self) -> None:
        now = self.position
        awaited, called = now.awaiting, now.at_war
        now.doubt, now.awaiting, now.at_war = 0, None, ()
        if now.race:
            return
        if called or awaited is Awaited.WAR:
            self._running_out(called)
        else:
            self._between_battles(ran_out=awaited is Awaited.RAN_OUT)

    def _ask_for_recount(self, awaiting: Awaited) -> None:
        self.position.awaiting = awaiting
        self.events.append(Unsure(None, Cause.RECOUNT))

    def _lay(self, face_down: Counts) -> None:
        now = self.position
        if face_down and (len(face_down) != self._rules.players or min(face_down) < 0):
            raise IllegalFlip("error-face-down")
        laid = now.cards_laid(self._rules, face_down)
        now.draw, now.pot, now.at_war = tuple(map(sub, now.draw, laid)), now.pot + sum(laid), ()
        now.race = ()

    def _take_pot(self, side: int, plays: Plays) -> Battle:
        now, rules = self.position, self._rules
        winner = min(rules.sides[side], key=now.counts.__getitem__) if rules.teams else side
        if rules.keeps_won_cards_apart:
            now.won = _added(now.won, winner, now.pot)
        else:
            now.draw = _added(now.draw, winner, now.pot)
        won, now.pot, now.battles = now.pot, 0, now.battles + 1
        return Battle(plays, winner, won, now.counts)

    def _war(self, tied: list[int], plays: Plays) -> None:
        rules, now = self._rules, self.position
        others = now.seats_with_cards(rules) if rules.war_between == "everyone" or rules.teams else ()
        called = tuple(sorted({*others, *(() if rules.teams else tied)}))
        now.wars += 1
        (self.events if plays else self.unread).append(War(plays, called, now.counts))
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
        may_run_out = any(now.playable(rules)[seat] < full_war + now.doubt for seat in called)
        # In a single pass, a count of the whole pile would not say how much of it is still to be played.
        if now.doubt and now.doubt_halts_wars and may_run_out and not rules.single_pass:
            now.at_war = called
            self._ask_for_recount(Awaited.WAR)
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
            self.events.append(self._take_pot(takers[0], ((),) * rules.players))
        elif takers:
            self.events.append(Note(Topic.POT_STAYS))
        self._between_battles(ran_out=True)

    def _between_battles(self, ran_out: bool = False) -> None:
        rules, now = self._rules, self.position
        seats = now.seats_with_cards(rules)
        if len(self._sides(seats)) < 2:
            reason = Ending.SINGLE_PASS if rules.single_pass else Ending.RAN_OUT if ran_out else Ending.ALL_CARDS
            if now.doubt and (not rules.single_pass or self._lead_is_in_doubt()):
                self._ask_for_recount(Awaited.RAN_OUT if ran_out else Awaited.ALL_CARDS)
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
            self.events.append(Note(Topic.CLOCK_RESTARTS))
            self._everyone_shuffles()
        elif self._rules.at_limit == "draw":
            self._end(None, Ending.TIME)
        elif self._lead_is_in_doubt():
            self._ask_for_recount(Awaited.TIME)
        elif self._leader() is not None or self._rules.tie_break == "draw":
            self._end(self._leader(), Ending.TIME)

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

    def _end(self, winner: int | None, reason: Ending) -> None:
        now = self.position
        now.outcome, now.awaiting, now.race = GameOver(winner, reason, now.counts), None, ()
        self.events.append(now.outcome)
