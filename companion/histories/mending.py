"""The revisions that make a game's log tell one of its histories, and the one thing to say about them."""

from collections import defaultdict
from dataclasses import replace

from companion.histories.account import guesses_before, sightings_in
from companion.histories.belief import holder_told
from companion.histories.history import Guess, History, Link
from companion.rules import inputs
from companion.rules.game import Game, Step
from companion.rules.reasons import Mishap

Told = tuple[Mishap, int | None]


def _without_time(guess: object) -> object:
    return replace(guess, t=0.0) if isinstance(guess, Guess) else guess


def _what_changed(step: Step, links: list[Link]) -> Told | None:
    """`links` are the history's for that step, the last first."""
    for link in links:
        way, is_a_war = link.way, link.was_at_war
        if way.mishap is Mishap.HIDDEN_BATTLE and way.player is not None:
            return Mishap.HIDDEN_WAR if is_a_war else Mishap.HIDDEN_BATTLE, way.player
        if way.mishap and way.mishap is not Mishap.HIDDEN_BATTLE:
            return way.mishap, way.player
    winner = holder_told(step)
    if links and winner is not None and links[0].holder not in (None, winner):
        return Mishap.WAR if links[0].was_at_war else Mishap.BATTLE, links[0].holder
    return None


def revisions_for(game: Game, history: History) -> tuple[tuple[inputs.Revision, ...], Told]:
    """Back to the last time that the players gave the counts."""
    links = defaultdict[int, list[Link]](list)
    for link in history.links():
        links[link.number].append(link)
    revisions, told = list[inputs.Revision](), list[Told]()
    for number, (place, sighting) in enumerate(sightings_in(game)):
        step = game.steps[place]
        if isinstance(sighting, inputs.Flip | inputs.Unseen | inputs.Held) and number >= history.since:
            turns = [link.way.turn for link in reversed(links[number])]
            flips = [turn for turn in turns if isinstance(turn, inputs.Flip)]
            before = tuple(replace(turn, t=sighting.t) for turn in turns if isinstance(turn, Guess))
            assert isinstance(step.entry, inputs.Flip | inputs.Unseen | inputs.Held)
            entry = flips[0] if flips and flips[0].owners else step.entry
            old = [_without_time(guess.entry) for guess in guesses_before(game, place)]
            if entry != step.entry or old != [*map(_without_time, before)]:
                revisions.append(inputs.Revision(step.number, entry, before))
                told += filter(None, [_what_changed(step, links[number])])
    gains = [new - old for new, old in zip(history.standing.position.counts, game.position.counts, strict=True)]
    return tuple(revisions), told[-1] if told else (Mishap.MISCOUNT, gains.index(max(gains)))
