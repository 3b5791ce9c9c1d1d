"""A flip's cards, sums and comparison, in words."""

from companion.rules.cards import Plays
from companion.rules.working import Working, race_working, working
from companion.voice.script import Script

SIGNS = {
    "+": "sum-plus",
    "\N{MULTIPLICATION SIGN}": "sum-times",
    "\N{DIVISION SIGN}": "sum-divided",
    "\N{MINUS SIGN}": "sum-minus",
}


def goes_by_numbers(script: Script) -> bool:
    return script.rules.teams or script.rules.cards_per_play > 1 or script.rules.scoring.variant.ace == 1


def ranking(script: Script, plays: Plays) -> list[int]:
    """The sides that flipped, the strongest first."""
    scoring = script.rules.scoring
    worths = scoring.worths(plays)
    return sorted(worths, key=worths.__getitem__, reverse=not scoring.variant.lowest_wins)


def _working(script: Script, side: int, plays: Plays) -> Working:
    scoring = script.rules.scoring
    return race_working(scoring, plays) if scoring.variant.race else working(scoring, side, plays)


def worth(script: Script, side: int, plays: Plays) -> str:
    if not goes_by_numbers(script):
        card = script.rules.scoring.cards_of(side, plays)[0]
        is_one = card.rank == "A" and script.rules.ace_is_low and not script.is_renamed(card)
        return script.words.text("card-low-ace") if is_one else script.rank(card)
    answer = _working(script, side, plays).answer
    if "/" in answer:
        return script.words.text("sum-fraction", first=answer.split("/")[0], second=answer.split("/")[1])
    if "." in answer:
        return script.words.text("decimal", whole=answer.split(".")[0], fraction=answer.split(".")[1])
    return answer


def _sum(script: Script, work: Working) -> str:
    first, *others = work.terms
    return script.words.text(SIGNS[work.sign], first=first, second=others[0]) if others else first


def worked(script: Script, side: int, plays: Plays) -> str:
    """Empty where the cards need no working."""
    work = _working(script, side, plays)
    if not work.terms:
        return ""
    return script.text("sum-is", sum=_sum(script, work), answer=worth(script, side, plays))


def comparisons(script: Script, plays: Plays) -> list[str]:
    """Ways to compare the best play with the next, the fullest first."""
    scoring, (best, second, *_) = script.rules.scoring, ranking(script, plays)
    worths = scoring.worths(plays)
    if worths[best] == worths[second]:
        keys = ["compare-same"]
    elif scoring.values_in(plays) != scoring.values and not scoring.variant.lowest_wins:
        keys = ["compare-beats"]  # where an ace has fallen, "more than" would teach the wrong thing
    else:
        keys = ["compare-less" if scoring.variant.lowest_wins else "compare-more", "compare-beats"]
    return [script.text(key, first=worth(script, best, plays), second=worth(script, second, plays)) for key in keys]


def posed(script: Script, plays: Plays) -> str:
    """The flip as a question, with no answer in it."""
    scoring = script.rules.scoring
    works = {side: working(scoring, side, plays) for side in scoring.worths(plays)}
    *first, last = (_sum(script, work) if work.terms else worth(script, side, plays) for side, work in works.items())
    return script.text("think-choice", first=", ".join(first), last=last)


def race_question(script: Script, plays: Plays) -> str:
    return script.text("race-question", sum=_sum(script, race_working(script.rules.scoring, plays)))


def flipped(script: Script, plays: Plays) -> str:
    """In seat order."""
    words = script.words
    said = (words.listed([script.rank(card) for card in play]) or words.text("card-none") for play in plays)
    return script.capitalised(", ".join(said) + ".")
