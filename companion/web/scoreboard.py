"""A game as the page shows it. Nothing that --think holds back, or a calm mood hides, is ever sent."""

from dataclasses import asdict
from typing import Any

from companion.live.snapshot import GameState
from companion.rules.cards import Plays
from companion.rules.events import Battle, Reflip, TakenBack, War
from companion.rules.game import Step
from companion.rules.inputs import Flip, UnreadFlip
from companion.rules.reasons import Ending
from companion.rules.working import working
from companion.setup.style import MOODS
from companion.store.summary import chart
from companion.voice.lines import counted, duration, listed

FLIPS_A_PAGE = 30
RECENT_STEPS = 12


def _codes(plays: Plays) -> list[list[str]]:
    return [[*map(str, play)] for play in plays]


def _flip(game: GameState, step: Step) -> dict[str, Any]:
    assert isinstance(step.entry, Flip)
    plays, rules = step.entry.plays, game.plan.rules
    view = {"step": step.number, "cards": _codes(plays), "fits": step.fits, "seen": bool(step.entry.evidence)}
    if game.thinking and step is game.steps[-1]:
        return view
    call = next((event for event in step.events if isinstance(event, Battle | War)), None)
    worked = {side: working(rules.scoring, side, plays).shown for side in rules.scoring.worths(plays)}
    return view | {
        "winner": call.winner if isinstance(call, Battle) else None,
        "war": isinstance(call, War),
        "working": [worked.get(rules.side_of(seat), "") for seat in range(len(plays))],
    }


def flips(game: GameState, before: int) -> list[dict[str, Any]]:
    """The newest first."""
    steps = (step for step in reversed(game.steps) if step.number < before and isinstance(step.entry, Flip))
    return [_flip(game, step) for step, _ in zip(steps, range(FLIPS_A_PAGE), strict=False)]


def _on_the_table(game: GameState) -> dict[str, Any] | None:
    for step in reversed(game.steps[-RECENT_STEPS:]):
        if isinstance(step.entry, UnreadFlip) or any(isinstance(event, Reflip) for event in step.events):
            break
        if isinstance(step.entry, Flip) and step.fits:
            return _flip(game, step)
    return None


def _next(game: GameState) -> str:
    position = game.position
    if not game.score:
        return "Who wins?"
    if game.clock.paused:
        return "Paused"
    if game.question:
        return "Did I miss a battle?"
    if position.awaiting:
        return "Count your piles, then set the counts."
    if game.score.between_games:
        return f"Shuffle and deal for game {game.number + 1}, then flip."
    if position.at_war:
        return " ".join(game.war_orders)
    return "" if position.outcome else "Flip!" if position.last_flip else "Deal the cards, then flip."


def _story(game: GameState) -> list[str]:
    position, story, end, played = game.position, game.story, game.position.outcome, game.clock.played
    comeback = story.deficits[end.winner] if end and end.winner is not None else 0
    lasting = f" in {duration(round(played))}" if played >= 1 else ""
    sentences = {
        f"{counted(position.battles, 'battle')} and {counted(position.wars, 'war')}{lasting}.": True,
        f"The lead changed hands {counted(story.lead_changes, 'time')}.": story.lead_changes,
        f"The biggest pot was {story.biggest_pot} cards.": position.wars and story.biggest_pot,
        f"One battle took {story.longest_chain} wars in a row.": story.longest_chain > 1,
        f"The winner came back from {comeback} cards behind.": comeback > 2,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def _title(game: GameState, winners: tuple[int, ...], of_the_match: bool, reason: Ending) -> str:
    who = listed([game.plan.names[seat] for seat in winners])
    if not winners and of_the_match:
        return "The match ends level"
    if not winners:
        return "No cards were played" if reason is Ending.ABANDONED else "It's a draw"
    if of_the_match:
        return f"{who} win the match!" if len(winners) > 1 else f"{who} wins the match!"
    return f"{who} win!" if len(winners) > 1 else f"{who} wins!"


def _ending(game: GameState) -> dict[str, Any] | None:
    end, score, rules = game.position.outcome, game.score, game.plan.rules
    if not (end and score):
        return None
    of_the_match = rules.best_of > 1 and score.is_over
    winner = score.winner if of_the_match else end.winner
    winners = () if winner is None else rules.sides[winner]
    losers = [name for seat, name in enumerate(game.plan.names) if winners and seat not in winners]
    stakes = game.plan.style.stakes
    return {
        "title": _title(game, winners, of_the_match, end.reason),
        "winners": winners,
        "is_final": score.is_over,
        "of_the_match": of_the_match,
        "stakes": [f"{name} {stakes}!" for name in losers if stakes and score.is_over],
        "story": _story(game),
    }


def _deed(deed: TakenBack | None) -> dict[str, Any] | None:
    return {"what": deed.what, "cards": _codes(deed.cards)} if deed else None


def scoreboard(game: GameState) -> dict[str, Any]:
    rules, shown, score, clock = game.plan.rules, game.position, game.score, game.clock
    return {
        "id": game.id,
        "at": game.at,
        "names": game.plan.names,
        "teams": rules.teams,
        "ranks": list(rules.scoring.values),
        "rules": game.rules_told,
        "counts": None if game.hides_score else shown.counts,
        "chart": [] if game.hides_score else chart(game.steps[: len(game.steps) - game.thinking], shown),
        "about": bool(shown.doubt),
        "total": sum(shown.counts) + shown.pot,
        "pot": shown.pot,
        "calm": MOODS[game.plan.style.mood].chimes,
        "flip": _on_the_table(game),
        "due": game.due,
        "thinking": game.thinking,
        "awaiting": bool(shown.awaiting),
        "unread": game.unread_seat,
        "blind": game.blind,
        "question": game.question and asdict(game.question),
        "offers_learning": game.offers_learning,
        "undo": _deed(game.to_take_back),
        "redo": _deed(game.to_redo),
        "next": _next(game),
        "clock": asdict(clock) | {"running": clock.runs_for > 0},
        "number": game.number,
        "match": {"best_of": rules.best_of, "wins": score.wins} if score and rules.best_of > 1 else None,
        "tokens": score.tokens if score and rules.ante else None,
        "ending": _ending(game),
    }
