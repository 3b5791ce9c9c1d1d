"""Films of children with no grown-up, each with what a referee should make of it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

import numpy as np

from companion.rules.cards import Counts
from companion.rules.events import Battle, GameOver
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.reasons import Ending
from companion.rules.settings import Rules
from companion.setup.plan import Plan, new_plan, play_off
from datasets.canvas import Camera
from datasets.family.art import drawn_art
from datasets.family.children import Children
from datasets.family.games import FamilyGame, any_camera, any_scene, plain_scene
from datasets.family.manners import Manners, random_manners
from datasets.family.mishaps import Mishap
from datasets.family.script import Script, Turn, write_script
from datasets.family.seating import HEIGHT, WIDTH, seated

PAIR: dict[str, Any] = {"names": ("Ana", "Ben"), "seats": ("left", "right")}
SHORT = PAIR | {"preset": "little-kids", "ranks": "2-7"}  # twelve flips
HALF_DECK = PAIR | {"cards": 26}
GIVE_UP_SECONDS, LISTENING_SECONDS = 183.0, 7.0
Result = tuple[int | None, str, Counts]


@dataclass(frozen=True)
class Scenario:
    """`endings` are the winner, reason and counts of each game as it is ended. The flips of `hidden` can't be seen."""

    game: FamilyGame
    endings: tuple[Result, ...]
    hidden: tuple[Turn, ...] = ()
    called_back: str = ""
    is_recounted: bool = False


def _scripts(rules: Rules, flips: int = 99) -> Iterator[Script]:
    return (write_script(rules, Random(seed), {}, flips) for seed in count())


def _end(script: Script) -> GameOver:
    return script.stopped or next(event for event in script.turns[-1].events if isinstance(event, GameOver))


def _ending(script: Script, reason: str = "") -> Result:
    end = _end(script)
    return end.winner, reason or end.reason, end.counts


def _winner(turn: Turn) -> int | None:
    """Of a plain battle."""
    first = turn.events[0]
    return first.winner if isinstance(first, Battle) and not any(turn.face_down) else None


def _is_plain(script: Script) -> bool:
    """Somebody wins, and no war is cut short."""
    return _end(script).winner is not None and all(_winner(turn) is not None for turn in script.turns[-3:])


class _Set:
    """Room 0 is in the project's own art, in good light. Each other has its own deck, camera, light and hands."""

    def __init__(self, room: int, script: Script, pause: float = 0.8) -> None:
        self._room, self._dice = room, np.random.default_rng(1 + room)
        dice, manners = self._dice, Manners(pause=pause)
        self._camera = camera = Camera((WIDTH / 2, HEIGHT / 2), 100, math.radians(12), 0, 10)
        if room:
            self._camera = camera = any_camera(dice)
            manners = replace(random_manners(dice, "tidy", None), chances={}, pause=pause, deals=False)
        seats = [seated(dice, camera, side, manners.reach, room % 2 == 1, True, ()) for side in PAIR["seats"]]
        self.children = Children(dice, script, seats, manners, camera)

    def game(self, plan: Plan, closing_seconds: float, gap: Mishap | None = None) -> FamilyGame:
        dice, mishap = self._dice, gap or Mishap()
        if self._room:
            scene, deck = any_scene(dice, self._room, self._camera, mishap)
        else:
            scene, deck = plain_scene(dice, drawn_art(dice), self._camera, mishap, 2), plan.deck
        return FamilyGame(replace(plan, deck=deck), self.children.finish(closing_seconds), scene, (), "An animation.")


def _recount(room: int, stuck: int | None = None, twice: int | None = None) -> Scenario:
    """The picture is black while Ben wins two battles, so he seems to trail when the time runs out."""
    rules = new_plan(HALF_DECK).rules
    script = next(
        script
        for script in _scripts(rules, 9)
        if None not in (winners := [*map(_winner, script.turns)]) and winners[5:7] == [1, 1]
        if _end(script).counts == (12, 14)
    )
    children = (stage := _Set(room, script)).children
    start = children.flip(script.turns[:5]).wait(1).t
    gap = Mishap("black", start, children.flip(script.turns[5:7]).wait(0.3).t)
    children.wait(2).flip(script.turns[7:]).wait(8)
    limit = children.t - children.played[0].due - (gap.end - gap.start)
    pile = [*script.turns[-1].left[1], *(sum(script.turns[-1].plays, ()) if _winner(script.turns[-1]) == 1 else ())]
    children.wait(LISTENING_SECONDS).lay_out(1, pile, stuck, twice).wait(11).pick_up(1, pile)
    plan = new_plan(HALF_DECK | {"time_limit": float(round(limit))})
    return Scenario(stage.game(plan, 3, gap), (_ending(script),), script.turns[5:7], is_recounted=True)


def _recount_of_winnings(room: int) -> Scenario:
    """In a single pass, from a heap that lies face up."""
    plan = new_plan(SHORT)
    script = next(
        script
        for script in _scripts(plan.rules)
        if _is_plain(script) and [*map(_winner, script.turns[3:7])] == [0, 1, 1, 0] and _end(script).counts == (10, 14)
    )
    children = (stage := _Set(room, script)).children
    start = children.flip(script.turns[:4]).wait(1).t
    gap = Mishap("black", start, children.flip(script.turns[4:6]).wait(0.3).t)
    children.wait(2).flip(script.turns[6:]).wait(30 + LISTENING_SECONDS).lay_out(0, children.won_by(0))
    return Scenario(stage.game(plan, 11, gap), (_ending(script),), script.turns[4:6], is_recounted=True)


def _leaving(room: int, who: tuple[int, ...], come_back: bool = False) -> Scenario:
    plan = new_plan(PAIR | {"preset": "little-kids"})
    whole = next(script for script in _scripts(plan.rules) if None not in map(_winner, script.turns[:7]))
    begun = next(event for event in whole.turns[4].events if isinstance(event, Battle))
    children = (stage := _Set(room, whole)).children.flip(whole.turns[:5]).go_away(*who)
    if len(who) == 1:
        children.flip_alone(1 - who[0], whole.turns[5].plays[1 - who[0]][0])
    children.wait(GIVE_UP_SECONDS)
    endings: list[Result] = [(begun.counts.index(max(begun.counts)), "stopped", begun.counts)]
    if come_back:
        children.wait(10).flip(whole.turns[5:])
        endings.append(_ending(whole))
    names = " and ".join(plan.names[seat] for seat in who)
    return Scenario(stage.game(plan, 3), tuple(endings), called_back=names)


def _empty_early(room: int, piles: Counts) -> Scenario:
    """The deal was not twelve each. Nobody knows where the cards are that the deck lacks, so each keeps theirs."""
    plan = new_plan(SHORT)
    script = next(
        script
        for script in _scripts(replace(plan.rules, piles=piles))
        if _is_plain(script) and _end(script).counts[0] >= 16
    )
    children = (stage := _Set(room, script)).children.flip(script.turns)
    if left := script.turns[-1].left[0]:
        children.flip_alone(0, left[0])
    lacking = (sum(plan.rules.deal) - sum(piles)) // 2
    return Scenario(stage.game(plan, 34), ((0, "single-pass", tuple(n + lacking for n in _end(script).counts)),))


def _play_off_from(children: Children, rules: Rules) -> Script:
    """Played with the cards that each has on top."""
    deal = tuple(tuple(children.won_by(seat)[::-1][:size]) for seat, size in enumerate(rules.deal))
    game, left, turns = Game(rules), deal, []
    while not (now := game.position).outcome:
        down = now.cards_face_down(rules)
        face_down = tuple(pile[:size] for pile, size in zip(left, down, strict=True))
        plays = tuple(pile[size : size + 1] for pile, size in zip(left, down, strict=True))
        left = tuple(pile[size + 1 :] for pile, size in zip(left, down, strict=True))
        turns.append(Turn(face_down, plays, left, tuple(game.apply(Flip(0, plays))), ((), ()), None))
    return Script(rules, deal, tuple(turns), None)


def _draw(room: int) -> Scenario:
    plan = new_plan(SHORT)
    script = next(s for s in _scripts(plan.rules) if _end(s).winner is None and _winner(s.turns[-1]) is not None)
    children, following = (stage := _Set(room, script)).children.flip(script.turns), play_off(plan, _end(script))
    assert following
    decider = _play_off_from(children, following.rules)
    children.wait(LISTENING_SECONDS).take_for_a_play_off(decider).flip(decider.turns)
    return Scenario(stage.game(plan, 3), (_ending(script), _ending(decider)))


def _in_a_row(room: int) -> Scenario:
    plan = new_plan(SHORT)
    scripts = [script for script, _ in zip(filter(_is_plain, _scripts(plan.rules)), range(3), strict=False)]
    children = (stage := _Set(room, scripts[0])).children.flip(scripts[0].turns)
    for script, seconds in zip(scripts[1:], (2, 10), strict=True):
        children.wait(seconds).deal_again(script).flip(script.turns)
    return Scenario(stage.game(plan, 3), tuple(map(_ending, scripts)))


def _sitting(room: int) -> Scenario:
    """Ten minutes of Little kids with a whole deck, at a small child's pace. They play until they are told to stop."""
    plan, scripts = new_plan(PAIR | {"preset": "little-kids", "play_for": 600.0}), list[Script]()
    following = (script for script in _scripts(plan.rules) if _is_plain(script))
    children = (stage := _Set(room, first := next(following), pause=2.2)).children.wait(25)
    last_flip = children.t + 600
    while children.t < last_flip - 45:
        scripts.append(script := next(following) if scripts else first)
        if len(scripts) > 1:
            children.wait(14).deal_again(script)
        for number, turn in enumerate(script.turns):
            children.flip([turn])
            if children.t > last_flip - 4 and isinstance(last := turn.events[-1], Battle):
                leader = last.counts.index(max(last.counts))
                scripts[-1] = replace(
                    script, turns=script.turns[: number + 1], stopped=GameOver(leader, Ending.TIME, last.counts)
                )
                break
    return Scenario(stage.game(plan, 35), tuple(map(_ending, scripts)))


SCENARIOS: dict[str, Callable[[int], Scenario]] = {
    "recount": _recount,
    "recount-card-missed": lambda room: _recount(room, stuck=6),
    "recount-card-twice": lambda room: _recount(room, twice=4),
    "recount-of-winnings": _recount_of_winnings,
    "both-leave": lambda room: _leaving(room, (0, 1)),
    "one-leaves": lambda room: _leaving(room, (1,)),
    "come-back": lambda room: _leaving(room, (0, 1), come_back=True),
    "both-empty-early": lambda room: _empty_early(room, (11, 11)),
    "one-empty-early": lambda room: _empty_early(room, (13, 11)),
    "play-off": _draw,
    "three-games": _in_a_row,
    "sitting": _sitting,
}
