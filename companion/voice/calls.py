"""How battles and wars are called: the winner first, then what must be said, then whatever there is time for."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from companion.rules.cards import Card, Counts, Plays
from companion.rules.events import Battle, War
from companion.rules.game import Game
from companion.voice import drama, sums
from companion.voice.lines import CHIME, Line, Sound, Urgency
from companion.voice.remarks import Remark, colour, details, news, short_scores
from companion.voice.rotation import Wording
from companion.voice.script import Script
from companion.voice.theme import PLAIN

SHORT_WORDINGS = 10  # however quick the play, a win has so many
BREATH = 0.85  # the share of the room that is filled, unless there is news
GATHERING_SECONDS = 2.0  # a war's pot takes this much longer to pick up
UNHURRIED_SECONDS = 5.0
BROKEN_RUN_BATTLES = 4
SCORE = "standing"


def _name_first(script: Script, name: str, wordings: Sequence[Wording]) -> list[Wording]:
    lead_in = script.words.text("win-name", name=name)
    return [
        each if script.starts_with_a_name(each.text) else replace(each, text=f"{lead_in} {each.text}")
        for each in wordings
    ]


def _wins(script: Script, name: str, occasion: str = "", themed: Sequence[Wording] = ()) -> list[Wording]:
    mood = f"win-{script.plan.style.mood}"
    fitting = [wording for key in (occasion, mood) if script.words.has(key) for wording in script.stock(key, name=name)]
    return [
        *_name_first(script, name, themed),
        *(replace(wording, is_favourite=True) for wording in fitting),
        *script.stock("win", name=name),
    ]


def _themed_wins(script: Script, name: str, worth: str) -> list[Wording]:
    explains = {"comparison", "flipped"} & set(script.mood.extras)
    key = "win-total" if sums.goes_by_numbers(script) else "win"
    return script.themed(key, name=name, card=worth, total=worth) + (
        script.themed("takes", name=name) if explains else []
    )


def _war_wins(script: Script, name: str, pot: int, wars: int) -> list[Wording]:
    blanks = {"name": name, **script.cards(pot)}
    if wars > 1:
        return script.stock("big-win-double" if wars == 2 else "big-win-chain", **blanks)
    return _name_first(script, name, script.wordings("big-win", **blanks))


def likely_calls(script: Script) -> list[Line]:
    """The sentences that open calls, which must be rendered before they are needed. The likeliest come first."""
    names, stock = [script.names([seat]) for seat in range(script.rules.players)], script.stock
    worths = [] if sums.goes_by_numbers(script) else [script.rank(Card(rank)) for rank in script.rules.scoring.values]
    pools = [
        (key, pool)
        for name in names
        for key, pool in (
            ("win", _wins(script, name)),
            (
                "win",
                _name_first(script, name, [w for worth in worths or ["0"] for w in _themed_wins(script, name, worth)]),
            ),
            ("win", stock("win-again", name=name) + stock("win-back", name=name)),
            ("big-win", [wording for wars in (1, 2, 3) for wording in _war_wins(script, name, 0, wars)]),
        )
    ]
    openings = [
        [sentence for wording in pool for sentence in script.plain(wording.text, key=key).sentences[:1]]
        for key, pool in pools
    ]
    shouts = [script.plain(wording.text, Urgency.SHOUT).sentences[0] for wording in script.wordings("war")]
    in_turn = (line for lines in zip_longest(*map(dict.fromkeys, openings)) for line in lines if line)
    return list(dict.fromkeys([*shouts, *in_turn]))


class Caller:
    """Remembers the score that it last read, so as not to read it again."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._score_read: Counts = script.rules.deal
        self._battles_since_score, self._last_call_was_bare = 0, True

    def score_was_read(self, counts: Counts) -> None:
        self._score_read, self._battles_since_score = counts, 0

    def battle(self, battle: Battle, game: Game, room: float) -> list[Line]:
        """`room` is the seconds until the next flip is likely."""
        script, wars = self._script, len(drama.wars_fought_over(game))
        name, key = script.names([battle.winner]), "big-win" if wars else "win"
        wordings = _war_wins(script, name, battle.won, wars) if wars else self._wins(battle, game)
        shortest = min(script.seconds(wording.text) for wording in wordings)
        room += GATHERING_SECONDS * bool(wars)
        lines = [*self._explanation(battle.cards, room - shortest), *self._consequences(battle, game)]
        self._battles_since_score += 1
        if not (game.position.outcome or game.position.awaiting):
            spare = room - shortest - self._seconds(lines)
            remarks = [
                *news(script, battle, game),
                *self._score(battle, game, wars, room),
                *colour(script, battle, game),
            ]
            # Nobody wants to be talked at without a break. But a theme's cards are heard only in the details.
            if self._last_call_was_bare or room >= UNHURRIED_SECONDS or script.plan.style.theme != PLAIN:
                remarks += details(script, battle, game)
            made = self._made(remarks, spare, room)
            self._last_call_was_bare = not made
            lines += made.values()
            if SCORE in made:
                self.score_was_read(battle.counts)
        text = script.choose(key, wordings, BREATH * room - self._seconds(lines), 3 if wars else SHORT_WORDINGS)
        call = script.plain(text, Urgency.CALL, key)
        return [script.with_sound(call, Sound.STING) if wars else call, *lines]

    def war(self, war: War, game: Game) -> list[Line]:
        """The narrator adds the orders, which are heard before any aside."""
        script, position, chain = self._script, game.position, game.highlights.chain
        shout = script.with_sound(script.line("war", Urgency.SHOUT), Sound.DRUMS)
        lines = [replace(shout, spoken=CHIME) if script.mood.chimes and script.plan.style.sounds else shout]
        lines += [script.line("chain", number=chain)] if chain > 1 else []
        lines += [script.plain(sums.flipped(script, war.cards))] if "flipped" in script.mood.extras else []
        lines += self._forfeits(war.players)
        if "comparison" in script.mood.extras:
            return lines + [script.plain(text, Urgency.ASIDE) for text in self._lesson(war.cards, math.inf)]
        is_sparing = script.mood.chimes or "win" in script.mood.unspoken or script.plan.style.countdown
        if not position.at_war or position.awaiting or is_sparing:
            return lines
        pot = position.pot + sum(position.cards_face_down(script.rules)) + sum(position.cards_to_flip(script.rules))
        if chain > 1 or "drama" in script.mood.extras:
            return [*lines, script.line("war-stake", Urgency.ASIDE, **script.cards(pot))]
        return [*lines, script.line("war-cheer", Urgency.ASIDE)]

    def _seconds(self, lines: Sequence[Line]) -> float:
        return sum(self._script.seconds(line.speech) for line in lines if line.speech)

    def _wins(self, battle: Battle, game: Game) -> list[Wording]:
        script, before = self._script, game.steps[-1].highlights
        name, side = script.names([battle.winner]), script.rules.side_of(battle.winner)
        is_a_reply = before.last_winner != side and before.streak >= BROKEN_RUN_BATTLES and not script.mood.chimes
        is_again = before.last_winner == side and not script.rules.teams
        occasion = "" if game.position.outcome else "win-back" if is_a_reply else "win-again" if is_again else ""
        themed = _themed_wins(script, name, sums.worth(script, side, battle.cards)) if any(battle.cards) else []
        return _wins(script, name, occasion, themed)

    def _lesson(self, plays: Plays, spare: float) -> list[str]:
        """The winner's sum is always there, or else the comparison if half of it fits. The rest must fit whole."""
        script = self._script
        worked = [text for side in sums.ranking(script, plays) if (text := sums.worked(script, side, plays))]
        comparisons = sums.comparisons(script, plays)
        if not sums.worked(script, sums.ranking(script, plays)[0], plays):
            if spare < min(map(script.seconds, comparisons), default=0) / 2:
                return []
            worked = worked if spare >= UNHURRIED_SECONDS else []
        lessons = [*([*worked, comparison] for comparison in comparisons), worked, worked[:1] or comparisons[-1:]]
        return next((each for each in lessons if each and sum(map(script.seconds, each)) <= spare), lessons[-1])

    def _explanation(self, plays: Plays, spare: float) -> list[Line]:
        script = self._script
        if len(sums.ranking(script, plays)) < 2:
            return []
        if script.rules.scoring.variant.race:
            return [script.plain(sums.worked(script, 0, plays), key="win")]
        if "comparison" in script.mood.extras:
            return [script.plain(text) for text in self._lesson(plays, spare)]
        return [script.plain(sums.flipped(script, plays))] if "flipped" in script.mood.extras else []

    def _forfeits(self, seats: Sequence[int]) -> list[Line]:
        script, forfeit = self._script, self._script.plan.style.forfeit
        return [script.line("forfeit", name=script.names([seat]), forfeit=forfeit) for seat in seats if forfeit]

    def _consequences(self, battle: Battle, game: Game) -> list[Line]:
        script, rules, position = self._script, game.rules, game.position
        played = [seat for seat, play in enumerate(battle.cards) if play]
        lines = self._forfeits([seat for seat in played if rules.side_of(seat) != rules.side_of(battle.winner)])
        out = [] if position.outcome or position.awaiting else [s for s in played if not position.playable(rules)[s]]
        return lines + [script.line("out", name=script.names([seat])) for seat in out]

    def _score(self, battle: Battle, game: Game, wars: int, room: float) -> list[Remark]:
        script, since, every = self._script, self._battles_since_score, self._script.mood.counts_every
        if script.mood.hides_score or battle.counts == self._score_read or since < (min(3, every) if wars else every):
            return []
        wordings = [Wording((SCORE, 0), script.standing(battle.counts, game.position.doubt), is_favourite=True)]
        is_relied_on = "flipped" in script.mood.extras
        if not game.position.doubt and not (is_relied_on and room >= UNHURRIED_SECONDS):
            wordings += short_scores(script, script.rules.totals(battle.counts))
        return [Remark(SCORE, wordings, is_news=is_relied_on or since >= 2 * every or SCORE in script.mood.unspoken)]

    def _made(self, remarks: Sequence[Remark], spare: float, room: float) -> dict[str, Line]:
        """The first one or two that there is time for."""
        script, made = self._script, dict[str, Line]()
        for remark in remarks:
            is_shown_only = remark.key in script.mood.unspoken
            if not is_shown_only and len(made) >= 1 + (room >= UNHURRIED_SECONDS):
                continue
            within = (
                math.inf
                if is_shown_only
                else spare - (0 if remark.is_news or remark.key == SCORE else (1 - BREATH) * room)
            )
            if text := script.choose(remark.key, remark.wordings, within, at_least=remark.is_news and not made):
                made[remark.key] = script.plain(text, Urgency.ASIDE, remark.key)
                spare -= self._seconds([made[remark.key]])
        return made
