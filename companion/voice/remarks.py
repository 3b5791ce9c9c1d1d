"""What might be said of a battle after its winner, the most worth saying first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.rules.cards import Counts, sole_leader
from companion.rules.events import Battle
from companion.rules.game import Game
from companion.voice import drama, sums
from companion.voice.rotation import Wording
from companion.voice.script import Script

BIG_POT_CARDS = 12
SMALL_RANKS = ("3", "4", "5")
PASS_ENDING_CARDS = 3


@dataclass(frozen=True)
class Remark:
    """`is_news` if it is made even when there is no time for it."""

    key: str
    wordings: Sequence[Wording]
    is_news: bool = False


def _remark(script: Script, key: str, is_news: bool = False, /, **blanks: object) -> Remark:
    return Remark(key, script.wordings(key, **blanks), is_news)


def _last_cards(script: Script, battle: Battle, game: Game) -> Iterator[Remark]:
    rules, position, before = script.rules, game.position, game.steps[-1].position
    if rules.single_pass:
        left = sorted(position.draw)[-2]  # the game ends when only one player has any
        if left <= rules.cards_per_play:
            yield _remark(script, "pass-final", True)
        elif left == PASS_ENDING_CARDS * rules.cards_per_play:
            yield _remark(script, "pass-ending", **script.cards(left))
        return
    if before.counts[battle.winner] == 1 and not before.at_war:
        yield _remark(script, "survived", True)
    for seat, count in enumerate(position.counts):
        if count == 1 < before.counts[seat]:
            yield _remark(script, "final-card", True, name=script.names([seat]))
        elif count < before.counts[seat] and drama.has_just_run_low(game, seat):
            yield _remark(script, "few-cards", True, name=script.names([seat]), **script.cards(count))


def news(script: Script, battle: Battle, game: Game) -> Iterator[Remark]:
    """A mood that hides the score has none. One that doesn't speak its wins has only changes of lead."""
    if script.mood.hides_score:
        return
    leader, is_terse = drama.new_leader(game), "win" in script.mood.unspoken
    behind = drama.comeback(game) if leader == script.rules.side_of(battle.winner) else 0
    if leader is not None and behind:
        yield _remark(script, "comeback", True, name=script.side(leader), **script.cards(behind))
    elif leader is not None and is_terse:
        yield _remark(script, "lead", True, name=script.side(leader))
    if is_terse:
        return
    if not game.position.doubt:
        yield from _last_cards(script, battle, game)
    if (seat := drama.lost_an_ace(game, battle)) is not None:
        yield _remark(script, "ace-lost", True, name=script.names([seat]))


def details(script: Script, battle: Battle, game: Game) -> Iterator[Remark]:
    """Of the cards, in the moods that don't name them anyway."""
    scoring, plays, mood = script.rules.scoring, battle.cards, script.mood
    is_needless = {"comparison", "flipped"} & set(mood.extras) or "win" in mood.unspoken or scoring.variant.race
    if is_needless or drama.wars_fought_over(game) or len(sums.ranking(script, plays)) < 2:
        return
    best, second, *_ = sums.ranking(script, plays)
    ours, theirs = sums.worth(script, best, plays), sums.worth(script, second, plays)
    if sums.goes_by_numbers(script):
        yield _remark(script, "detail-total", total=ours, other=theirs)
        return
    card, worths = scoring.cards_of(best, plays)[0], scoring.worths(plays)
    is_usual = not (script.is_renamed(card) or scoring.variant.lowest_wins)
    occasions = {
        "detail-upset": is_usual
        and scoring.values_in(plays) != scoring.values
        and any(play and play[0].rank == "A" for play in plays),
        "detail-close": abs(worths[best] - worths[second]) == 1,
        "detail-ace": is_usual and card.rank == "A" and not script.rules.ace_is_low,
        "detail-small": is_usual and card.rank in SMALL_RANKS,
    }
    keys = [key for key, applies in occasions.items() if applies][:1]
    usual = script.stock("detail", other=theirs, **script.card(card))
    special = [wording for key in keys for wording in script.stock(key, **script.card(card))]
    wordings = special + usual[: 2 if scoring.variant.lowest_wins or special else None]
    yield Remark("detail", [each for each in wordings if not (mood.chimes and "!" in each.text)])


def colour(script: Script, battle: Battle, game: Game) -> Iterator[Remark]:
    mood, highlights = script.mood, game.highlights
    if "win" in mood.unspoken:
        return
    is_dramatic, leader = "drama" in mood.extras, drama.new_leader(game)
    if not mood.hides_score:
        if battle.won >= BIG_POT_CARDS:
            yield _remark(script, "big-pot", is_dramatic)
        # Near level the lead changes with every other flip, which is no news.
        is_new = leader is not None and not game.position.doubt and not drama.comeback(game)
        if leader is not None and is_new and drama.steps_led(game) >= (3 if is_dramatic else 8):
            yield _remark(script, "lead", is_dramatic, name=script.side(leader))
        if highlights.streak >= 4 and (highlights.streak % 2 == 0 if is_dramatic else highlights.streak % 3 == 2):
            name = script.side(script.rules.side_of(battle.winner))
            yield _remark(script, "streak", is_dramatic, name=name, number=highlights.streak)


def short_scores(script: Script, totals: Counts) -> list[Wording]:
    leader, high, low = sole_leader(totals), max(totals), min(totals)
    if leader is None:
        return script.stock("score-level", high=high) if high == low else []
    key = "score-lead" if len(totals) == 2 else "score-leader"
    return script.stock(key, high=high, low=low, margin=high - low, **script.team(leader))
