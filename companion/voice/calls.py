"""How battles and wars are called."""

from dataclasses import replace

from companion.rules.cards import Card, Plays
from companion.rules.events import Battle, War
from companion.rules.game import Game
from companion.rules.working import Working, working
from companion.voice.lines import CHIME, Line, Urgency, counted, listed
from companion.voice.script import Script

STREAK_BATTLES = 4
COMEBACK_CARDS = 10
BIG_POT_CARDS = 12
SIGNS = {"+": "plus", "\N{MULTIPLICATION SIGN}": "times", "\N{DIVISION SIGN}": "over"}


def answer_said(work: Working) -> str:
    return work.answer.replace("/", " over ")


def working_said(work: Working) -> str:
    return f"{f' {SIGNS[work.sign]} '.join(work.terms)} is {work.answer}" if work.terms else ""


def _leading(lines: list[Line]) -> list[Line]:
    """The first line of a call overtakes what was being said."""
    return [replace(line, urgency=Urgency.CALL) if number == 0 else line for number, line in enumerate(lines)]


def cards_named(script: Script, plays: Plays) -> list[Line]:
    texts = [
        f"{script.names([seat])} has {listed(['the ' + script.in_full(card) for card in play])}."
        for seat, play in enumerate(plays)
        if play
    ]
    return _leading([script.plain(text) for text in texts])


def _comparison(script: Script, plays: Plays) -> list[Line]:
    scoring = script.rules.scoring
    worths = scoring.worths(plays)
    worked = {side: working(scoring, side, plays) for side in worths}
    sums = [script.plain(f"{script.side(side)}: {working_said(work)}.") for side, work in worked.items() if work.terms]
    best, second = sorted(worths, key=worths.__getitem__, reverse=not scoring.variant.lowest_wins)[:2]

    def said(side: int) -> str:
        return answer_said(worked[side]) if _is_a_number(script) else script.rank(scoring.cards_of(side, plays)[0])

    upset = scoring.values_in(plays) != scoring.values
    verb = "is less than" if scoring.variant.lowest_wins else "beats" if upset else "is more than"
    text = f"{said(best)} {'is the same as' if worths[best] == worths[second] else verb} {said(second)}."
    return [*sums, script.plain(text[0].upper() + text[1:])]


def _is_a_number(script: Script) -> bool:
    return script.rules.teams or script.rules.cards_per_play > 1 or script.rules.scoring.variant.ace == 1


def _preamble(script: Script, plays: Plays, already_named: bool) -> list[Line]:
    extras = script.mood.extras if any(plays) else ()
    flipped = ", ".join(" and ".join(map(script.rank, play)) or "no card" for play in plays).capitalize()
    return [
        *(cards_named(script, plays) if "cards" in extras and not already_named else ()),
        *([script.plain(f"{flipped}.")] if "flipped" in extras else ()),
        *(_comparison(script, plays) if "comparison" in extras else ()),
    ]


def _win(script: Script, battle: Battle) -> Line:
    name, scoring = script.names([battle.winner]), script.rules.scoring
    if {"comparison", "flipped"} & set(script.mood.extras):
        return script.line("takes", name=name)
    if _is_a_number(script):
        total = answer_said(working(scoring, script.rules.side_of(battle.winner), battle.cards))
        return script.line("win_total", name=name, total=total)
    return script.line("win", name=name, card=script.rank(battle.cards[battle.winner][0]))


def likely_calls(script: Script) -> list[Line]:
    """Worth rendering before they are needed."""
    cards = [] if _is_a_number(script) else [script.rank(Card(rank)) for rank in script.rules.scoring.values]
    wins = [script.every("win", Urgency.CALL, name=name, card=card) for card in cards for name in script.plan.names]
    by_wording = [line for wording in zip(*wins, strict=True) for line in wording]
    return [line for line in dict.fromkeys([*script.every("war", Urgency.SHOUT), *by_wording]) if line.speech]


def _drama(script: Script, battle: Battle, game: Game) -> list[Line]:
    story, side = game.story, script.rules.side_of(battle.winner)
    took_the_lead, name = story.leader == side and game.steps[-1].story.leader != side, script.side(side)
    behind = counted(story.deficits[side], "card")
    comeback = script.extra(
        "comeback", took_the_lead and story.deficits[side] >= COMEBACK_CARDS, name=name, cards=behind
    )
    is_a_streak = story.streak >= STREAK_BATTLES and story.streak % 2 == 0
    return [
        *script.extra("big_pot", battle.won >= BIG_POT_CARDS),
        *(comeback or script.extra("lead", took_the_lead, name=name)),
        *script.extra("streak", is_a_streak, name=name, number=story.streak),
    ]


def _forfeits(script: Script, seats: list[int]) -> list[Line]:
    forfeit = script.plan.style.forfeit
    return [script.line("forfeit", name=script.names([seat]), forfeit=forfeit) for seat in seats if forfeit]


def battle_lines(script: Script, battle: Battle, game: Game, already_named: bool) -> list[Line]:
    rules, position, flipped = script.rules, game.position, sum(map(len, battle.cards))
    lines = _leading([*_preamble(script, battle.cards, already_named), _win(script, battle)] if flipped else [])
    if battle.won > flipped:
        lines.append(script.line("big_win", name=script.names([battle.winner]), cards=counted(battle.won, "card")))
    played = [seat for seat, play in enumerate(battle.cards) if play]
    lines += _forfeits(script, [seat for seat in played if rules.side_of(seat) != rules.side_of(battle.winner)])
    if position.outcome or position.awaiting:
        return lines
    lines += _drama(script, battle, game)
    lines += [script.line("out", name=script.names([seat])) for seat in played if not position.playable(rules)[seat]]
    if (battle.won > flipped or position.battles % script.mood.counts_every == 0) and not script.mood.hides_score:
        lines.append(script.plain(script.standing(battle.counts, position.doubt), key="standing"))
    return lines


def war_lines(script: Script, war: War, game: Game, already_named: bool) -> list[Line]:
    shout = script.line("war", Urgency.SHOUT)
    return [
        replace(shout, spoken=CHIME) if script.mood.chimes else shout,
        *(replace(line, urgency=Urgency.FOLLOWING) for line in _preamble(script, war.cards, already_named)),
        *script.extra("chain", game.story.chain > 1, number=game.story.chain),
        *_forfeits(script, list(war.players)),
    ]
