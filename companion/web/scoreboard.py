"""A game as the page shows it. Nothing that --think holds back, or a calm mood hides, is ever sent."""

from typing import Any

from companion.live.referee import Referee
from companion.rules.cards import Plays
from companion.rules.events import Battle, Reflip, War
from companion.rules.game import Step
from companion.rules.inputs import Flip
from companion.rules.working import working
from companion.session import Session
from companion.store.summary import chart
from companion.voice import orders
from companion.voice.lines import counted, duration

FLIPS_A_PAGE = 30
RECENT_STEPS = 12


def _codes(plays: Plays) -> list[list[str]]:
    return [[*map(str, play)] for play in plays]


def _flip(session: Session, step: Step) -> dict[str, Any]:
    assert isinstance(step.entry, Flip)
    plays, scoring = step.entry.plays, session.plan.rules.scoring
    view = {"step": step.number, "cards": _codes(plays), "fits": step.fits, "seen": bool(step.entry.evidence)}
    if session.secret and step is session.game.steps[-1]:
        return view
    call = next((event for event in step.events if isinstance(event, Battle | War)), None)
    worked = {side: working(scoring, side, plays).shown for side in scoring.worths(plays)}
    return view | {
        "winner": call.winner if isinstance(call, Battle) else None,
        "war": isinstance(call, War),
        "working": [worked.get(session.plan.rules.side_of(seat), "") for seat in range(len(plays))],
    }


def flips(session: Session, before: int) -> list[dict[str, Any]]:
    """The newest first."""
    steps = (step for step in reversed(session.game.steps) if step.number < before and isinstance(step.entry, Flip))
    return [_flip(session, step) for step, _ in zip(steps, range(FLIPS_A_PAGE), strict=False)]


def _on_the_table(session: Session) -> dict[str, Any] | None:
    for step in reversed(session.game.steps[-RECENT_STEPS:]):
        if any(isinstance(event, Reflip) for event in step.events):
            break
        if isinstance(step.entry, Flip) and step.fits:
            return _flip(session, step)
    return None


def _next(referee: Referee) -> str:
    session, position = referee.session, referee.session.game.position
    if session.secret:
        return "Who wins?"
    if session.game.clock.paused:
        return "Paused"
    if position.awaiting:
        return "Count your piles, then set the counts."
    if session.match.between_games:
        return f"Shuffle and deal for game {len(session.match.games) + 1}, then flip."
    if position.at_war:
        return " ".join(orders.war_orders(session.script, position))
    return "" if position.outcome else "Flip!" if position.last_flip else "Deal the cards, then flip."


def _story(session: Session, played: float) -> list[str]:
    game, story, end = session.game, session.game.story, session.game.position.outcome
    comeback = story.deficits[end.winner] if end and end.winner is not None else 0
    lasting = f" in {duration(round(played))}" if played >= 1 else ""
    sentences = {
        f"{counted(game.position.battles, 'battle')} and {counted(game.position.wars, 'war')}{lasting}.": True,
        f"The lead changed hands {counted(story.lead_changes, 'time')}.": story.lead_changes,
        f"The biggest pot was {story.biggest_pot} cards.": game.position.wars and story.biggest_pot,
        f"One battle took {story.longest_chain} wars in a row.": story.longest_chain > 1,
        f"The winner came back from {comeback} cards behind.": comeback > 2,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def _ending(session: Session, played: float) -> dict[str, Any] | None:
    end, match = session.shown.outcome, session.match
    if not end:
        return None
    winner = end.winner if match.winner is None else match.winner
    verb = "win" if session.plan.rules.teams else "wins"
    what = " the match" if match.rules.best_of > 1 and match.winner is not None else ""
    return {
        "title": "It's a draw" if winner is None else f"{session.script.side(winner)} {verb}{what}!",
        "winners": () if winner is None else match.rules.sides[winner],
        "is_final": match.is_over,
        "story": _story(session, played),
    }


def scoreboard(referee: Referee) -> dict[str, Any]:
    session, rules = referee.session, referee.session.plan.rules
    game, shown, now = session.game, session.shown, session.game_time(referee.t)
    hidden = session.script.mood.hides_score and not shown.outcome
    unread = referee.table.proposal and referee.table.proposal.unreadable
    in_the_open = rules.best_of > 1 and not session.secret
    return {
        "names": session.plan.names,
        "teams": rules.teams,
        "ranks": list(rules.scoring.values),
        "counts": None if hidden else shown.counts,
        "chart": [] if hidden else chart(game, len(game.steps) - bool(session.secret)),
        "about": bool(shown.doubt),
        "total": sum(shown.counts) + shown.pot,
        "pot": shown.pot,
        "calm": session.script.mood.chimes,
        "flip": _on_the_table(session),
        "due": () if session.secret else session.match.ahead.cards_to_flip(rules),
        "thinking": bool(session.secret),
        "awaiting": bool(shown.awaiting),
        "unread": unread.seat if unread else None,
        "next": _next(referee),
        "clock": {
            "left": game.clock.left(now) if game.clock.limit else None,
            "played": game.clock.played(now),
            "running": game.clock.running or bool(session.secret),
            "paused": game.clock.paused,
        },
        "number": len(session.match.games),
        "match": {"best_of": rules.best_of, "wins": session.match.wins} if in_the_open else None,
        "tokens": session.match.tokens if rules.ante and not session.secret else None,
        "ending": _ending(session, game.clock.played(now)),
    }
