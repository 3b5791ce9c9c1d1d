"""What a game means beyond itself: the rivalry, a player's bests, and its place in a tournament."""

from collections.abc import Sequence

from companion.rules.cards import Counts, sole_leader
from companion.tournament.draw import Draw, Format, Tie
from companion.tournament.standings import champions
from companion.voice.lines import Line, Sound, Urgency
from companion.voice.orders import key_for
from companion.voice.script import Script


def _rivalry_line(script: Script, key: str, wins: Counts, first: int) -> Line:
    return script.line(key, name=script.names([first]), other=script.names([1 - first]), high=max(wins), low=min(wins))


def rivalry(script: Script, wins: Counts) -> Line:
    """`wins` are those of two seats over each other."""
    leader = sole_leader(wins)
    return _rivalry_line(script, "rivalry-level" if leader is None else "rivalry-leads", wins, leader or 0)


def rivalry_changed(script: Script, before: Counts, wins: Counts) -> Line:
    led, leader, margin = sole_leader(before), sole_leader(wins), abs(wins[0] - wins[1])
    if leader is None:
        return rivalry(script, wins) if led is None else _rivalry_line(script, "rivalry-draws-level", wins, 1 - led)
    if leader != led:
        return _rivalry_line(script, "rivalry-takes-lead", wins, leader)
    if margin == (old_margin := abs(before[0] - before[1])):
        return rivalry(script, wins)
    return _rivalry_line(script, "rivalry-extends" if margin > old_margin else "rivalry-closes-in", wins, leader)


def most_wins(script: Script, wins: Counts) -> list[Line]:
    """For more than two, whose `wins` are over anybody."""
    leader = sole_leader(wins)
    return [] if leader is None else [script.line("rivalry-most-wins", name=script.names([leader]), count=max(wins))]


def new_best(script: Script, seat: int, feat: str, value: int, unit: str) -> Line:
    title, amount = script.words.text(key_for("best", feat)), script.words.counted(value, unit)
    return script.line("best-new", name=script.names([seat]), feat=title, value=amount)


def round_blanks(draw: Draw, tie: Tie) -> dict[str, object]:
    return {"round": tie.round, "left": draw.ties[-1].round - tie.round if draw.format is Format.KNOCKOUT else "many"}


def tie_line(script: Script, key: str, title: str, draw: Draw, tie: Tie, urgency: Urgency = Urgency.FOLLOWING) -> Line:
    """Here and below, the script's names are those of the whole tournament."""
    first, second = (script.names([place]) for place in tie.pair or ())
    return script.line(key, urgency, title=title, first=first, second=second, **round_blanks(draw, tie))


def what_is_next(
    script: Script, title: str, draw: Draw, tie: Tie | None, urgency: Urgency = Urgency.FOLLOWING
) -> Sequence[Line]:
    """Calls the pair of `tie` to the table. With none it crowns the champion, unless others are still playing."""
    if tie:
        return [tie_line(script, "tournament-again" if tie.is_drawn else "tournament-call", title, draw, tie, urgency)]
    if not (winners := champions(draw)):
        return []
    line = script.line("tournament-champion", urgency, name=script.names(winners), people=len(winners), title=title)
    return [script.with_sound(line, Sound.FANFARE)]
