"""Makes every call, doubt, mend, question and accusation, from the histories and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.histories import belief, chances
from companion.histories.account import Account, guesses_before, sightings_in
from companion.histories.belief import Belief
from companion.histories.history import Guess, Standing
from companion.histories.mending import revisions_for
from companion.histories.ways import as_seen
from companion.rules import inputs
from companion.rules.cards import Card
from companion.rules.events import Correction, Event, Foul, Note, Unsure
from companion.rules.game import Game
from companion.rules.match import Match
from companion.rules.moves import Move
from companion.rules.reasons import By, Cause, FoulKind, Mishap, Topic

Enter = Callable[[inputs.Input], list[Event]]


@dataclass(frozen=True)
class Question:
    """Who took a pot that the referee did not see played? The answer is one of `takers`, or that there was none."""

    cause: Cause
    takers: tuple[int, ...]


class Judge:
    """`enter` applies an input to the match. Each sighting gives the events to announce."""

    def __init__(self, match: Match, enter: Enter) -> None:
        self._match, self._enter = match, enter
        self._followed: Account | None = None  # a game with no camera never needs one
        self._has_said_so = False  # that it is in doubt
        self._astray: tuple[Cause | None, int | None] = None, None  # who seems to hold the last pot, though they lost
        self._recount_at: int | None = None  # in battles

    @property
    def _account(self) -> Account:
        if not self._followed or self._followed.game is not self._match.game:
            self._followed, self._recount_at = Account(self._match.game), None
        self._followed.follow()
        return self._followed

    def _belief(self) -> Belief:
        game = self._match.game
        return Belief.of(self._account.beam, Standing.of(game.ahead), bool(game.position.doubt))

    def see_flip(self, seen: inputs.Flip, enter: Enter | None = None) -> tuple[inputs.Flip | None, list[Event]]:
        """It is called first and mended after, so that an undo takes back the mend alone. None, if it was no flip."""
        match, enter = self._match, enter or self._enter
        account = Account(Game(match.rules)) if match.between_games else self._account
        account.see(as_seen(seen))
        flip, chance, fouls = belief.flip_called(account.beam, seen, seen.t - account.game.clock.last_input)
        if not match.between_games and belief.chance_of_no_flip(account.beam) > chances.PLAIN:
            enter(replace(flip, was_no_flip=True))
            return None, self._doubt(seen.t, self._belief())
        was_in_doubt, told = bool(account.game.position.doubt), Move(match.rules, match.ahead)
        told.flip(flip)
        now = Belief.of(account.beam, Standing.of(told.position), was_in_doubt)
        at_war = belief.chances_of(account.beam, lambda history: [bool(history.past and history.past.was_at_war)])
        must_mend = at_war.get(bool(match.ahead.at_war), 0) < chances.LIKELY
        cause, taker = (Cause.GUESSED_FLIP, None) if chance < chances.UNGUESSED else self._astray
        events, before = [], len(match.games)
        # Until their pot is taken, cards that lie plainly on their sides are not swapped by what the piles hold.
        may_mend = now.leader.past is None or now.leader.past.way.owners == belief.owners_in(flip, account.beam)
        if not (match.between_games or (may_mend and now.in_another >= chances.CLEAR_LEAD)):
            events += self._doubt(seen.t, now, cause, taker, is_played_on=True)
        called, self._astray = enter(flip), (None, None)
        must_mend |= bool(match.game.position.outcome or match.game.position.awaiting)
        if mended := self._mend(seen.t, must_mend) if may_mend or must_mend else []:
            called = [event for event in match.game.steps[-1].events if event not in mended]
        elif before < len(match.games):
            called += self._doubt(seen.t, self._belief(), cause)
        return flip, [*events, *called, *mended, *fouls]

    def see_taking(self, taken: inputs.Taken) -> list[Event]:
        game, beam = self._match.game, self._account.beam
        flip = game.steps[-1] if game.steps else None
        if not (flip and isinstance(flip.entry, inputs.Flip) and flip.fits):
            return []  # a question or a correction has come between
        winner, taker = belief.holder_told(flip), taken.takers.index(max(taken.takers))
        is_first = winner is not None and not flip.takings
        chance = belief.chance_of_wrong_taker(beam, taken, flip.entry) if is_first else 0
        self._enter(taken)
        if chance > chances.PLAIN:
            self._astray = Cause.WRONG_TAKER, taker
            return [Foul(taker, FoulKind.WRONG_TAKER, owner=winner)]
        self._astray = (Cause.WRONG_PILE, taker) if chance > chances.LIKELY else (None, None)
        now = self._belief()  # the pot can still be handed over, so a smaller doubt is worth a word
        is_astray = now.in_the_told < chances.RIVAL and now.leader.holder == taker != winner and not self._has_said_so
        return self._mend(taken.t, False) or self._doubt(taken.t, now, Cause.WRONG_PILE if is_astray else None, taker)

    def see_unseen_play(self, unseen: inputs.Unseen) -> list[Event]:
        """A pot goes to whoever was seen to take it. Otherwise the counts are in doubt, and the players are asked."""
        if self._match.game.ahead.outcome:
            return []
        self._enter(unseen)
        now = self._belief()
        if unseen.takers and now.in_another > chances.LIKELY and (mended := self._mend(unseen.t, True)):
            self._has_said_so, taker = True, unseen.takers.index(max(unseen.takers))
            plain = (
                replace(event, cause=None, player=None) if isinstance(event, Correction) else event for event in mended
            )
            return [Unsure(taker, Cause.UNREAD_FLIP), *plain]
        return self._doubt(unseen.t, now, unseen.cause if unseen.cause != Cause.UNREAD_FLIP else Cause.MISSED_FLIP)

    def see_held(self, held: inputs.Held) -> list[Event]:
        """A player who flips is not out, and one whom the others play without is."""
        self._enter(held)
        mended = self._mend(held.t, True, least_doubt=1)
        cause = Cause.NOT_OUT if held.has_cards else Cause.NO_CARD
        return [*mended, *self._doubt(held.t, self._belief(), None if self._has_said_so else cause, held.seats[0])]

    def see_nobody_playing(self, t: float) -> list[Event]:
        """That is to be expected if the game is over, which a battle that went unseen may have made it."""
        over = belief.chances_of(self._account.beam, lambda history: [history.standing.outcome is not None])
        if over.get(True, 0) < chances.RIVAL or self._match.game.ahead.outcome:
            return []
        self._enter(inputs.Held(t, (), has_cards=False))
        return self._mend(t, True, least_doubt=1)

    def before_the_end(self, t: float) -> list[Event]:
        """An ending goes by the likeliest counts, however slight their lead."""
        return self._mend(t, True) if self._match.game.position.doubt else []

    def _mend(self, t: float, must: bool, least_doubt: int = 0) -> list[Event]:
        account, now = self._account, self._belief()
        if now.in_another < chances.CLEAR_LEAD and not (must and now.in_another):
            return []
        revisions, (mishap, player) = revisions_for(account.game, now.leader)
        mishap = mishap if now.in_another > chances.UNGUESSED else Mishap.GUESS
        doubt = max(Belief.of(account.beam, now.leader.standing).doubt, least_doubt)
        self._has_said_so &= bool(doubt)
        return self._enter(inputs.Mend(t, revisions, mishap, player, doubt)) if revisions else []

    def _doubt(
        self, t: float, now: Belief, cause: Cause | None = None, player: int | None = None, is_played_on: bool = False
    ) -> list[Event]:
        """A doubt that the cards raise is only spoken of once they leave little hope for the counts as told."""
        game, events = self._match.game, list[Event]()
        if game.position.outcome:
            return []
        if game.position.doubt and not now.doubt:
            events += [Note(Topic.COUNTS_PROVED_RIGHT)] * self._has_said_so + self._enter(inputs.Doubt(t, 0))
        elif game.position.awaiting and is_played_on:
            self._recount_at = game.position.battles
            events += self._enter(inputs.NoAnswer(t))
        if not (cause or self._has_said_so) and now.in_the_told < chances.BEATEN:
            cause, player = now.trouble()
        if now.doubt > game.position.doubt or (now.doubt and cause):
            a_pass = sum(game.rules.deal) // game.rules.players
            may_ask = self._recount_at is None or game.position.battles > self._recount_at + a_pass
            events += self._enter(inputs.Doubt(t, now.doubt, cause, player, may_ask))
        self._has_said_so = bool(now.doubt and (self._has_said_so or cause))
        return events

    def _open_question(self) -> tuple[int, inputs.Unseen] | None:
        game = self._match.game
        recent = game.steps[-chances.REPLAYED_SIGHTINGS :]
        if game.position.outcome or not any(isinstance(step.entry, inputs.Unseen) for step in recent):
            return None
        account = self._account
        beam, sightings = account.beam, account.sightings
        first = max(beam.histories[0].since, beam.number - chances.REPLAYED_SIGHTINGS)
        for number in reversed(range(first, beam.number)):
            unseen = sightings[number]
            if not (isinstance(unseen, inputs.Unseen) and unseen.by is By.REFEREE):
                continue
            if belief.chance_of_agreement(beam, number) < chances.PLAIN:
                return number, unseen
        return None

    def _takers_in(self, number: int) -> tuple[int, ...]:
        links = (link for history in self._account.beam.histories for link in history.links(number))
        takers = {link.way.player for link in links if link.number == number and link.way.player is not None}
        return tuple(sorted(takers))

    def question(self) -> Question | None:
        """The latest that neither the players nor the cards have settled."""
        if not (asked := self._open_question()):
            return None
        number, unseen = asked
        return Question(unseen.cause, self._takers_in(number))

    def answer(self, t: float, taker: int | None) -> list[Event]:
        """None says that nothing was played."""
        if not (asked := self._open_question()):
            raise InputError("error-settled")
        (number, unseen), account = asked, self._account
        if taker is not None and taker not in self._takers_in(number):
            raise InputError("error-not-in-battle")
        game = account.game
        takers = tuple(float(seat == taker) for seat in range(game.rules.players))
        flips = (1.0,) if taker is None else (0.0, 1.0, chances.TIE)
        answered = replace(unseen, flips=flips, takers=takers, pot_has_left=taker is not None, by=By.PLAYER)
        step = game.steps[[*sightings_in(game)][number][0]]
        account.suppose(number, answered)
        leader = Belief.of(account.beam, Standing.of(game.ahead)).leader
        revisions = {revision.number: revision for revision in revisions_for(game, leader)[0]}
        before = revisions[step.number].before if step.number in revisions else None
        revisions[step.number] = inputs.Revision(step.number, answered, before or ())
        doubt, self._has_said_so = Belief.of(account.beam, leader.standing).doubt, False
        return self._enter(inputs.Mend(t, tuple(revisions.values()), doubt=doubt, by=By.PLAYER))

    def wave_off(self, t: float, number: int) -> list[Event]:
        """The flip of that step was laid and taken as the rules say, whatever was seen."""
        game, self._astray = self._match.game, (None, None)
        place = game.place_of(number)
        if place is None or not isinstance(flip := game.steps[place].entry, inputs.Flip):
            raise InputError("error-battle-gone")
        guesses = [step.entry for step in guesses_before(game, place)]
        before = tuple(guess for guess in guesses if isinstance(guess, Guess))
        revision = inputs.Revision(number, replace(flip, face_down=(), backs=(), taker=None), before)
        self._has_said_so = False
        mended = self._enter(inputs.Mend(t, (revision,), Mishap.NO_FOUL, by=By.PLAYER))
        return [*mended, *self._doubt(t, self._belief())]

    def odds_of_next(self, seat: int) -> dict[Card, float]:
        return {} if self._match.between_games else belief.odds_of_next(self._account.beam, seat)
