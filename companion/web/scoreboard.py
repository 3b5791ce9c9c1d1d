"""A game as the page shows it. Nothing that --think holds back, or a calm mood hides, is ever sent."""

from dataclasses import asdict
from typing import Any

from companion.core.snapshot import GameState
from companion.language.catalogue import Catalogue, catalogue
from companion.rules.cards import Counts, Plays
from companion.rules.events import Battle, Event, GameOver, Reflip, TakenBack, War
from companion.rules.game import Step
from companion.rules.inputs import Claim, Doubt, Flip, UnreadFlip, Unseen
from companion.rules.reasons import Ending
from companion.rules.working import working
from companion.setup.style import MOODS
from companion.store.summary import chart
from companion.vision.decks import DECKS
from companion.voice.names import shown_names

FLIPS_A_PAGE = 30
RECENT_STEPS = 12


def _codes(plays: Plays) -> list[list[str]]:
    return [[*map(str, play)] for play in plays]


def _with_its_claim(game: GameState, step: Step) -> list[Event]:
    """A flip's events. A race is decided by a later step."""
    later = (other for other in game.steps if other.number > step.number and isinstance(other.entry, Flip | Claim))
    claim = next(later, None) if game.plan.rules.scoring.variant.race else None
    return [*step.events, *(claim.events if claim and isinstance(claim.entry, Claim) else ())]


def _flip(game: GameState, step: Step) -> dict[str, Any]:
    assert isinstance(step.entry, Flip)
    plays, rules = step.entry.plays, game.plan.rules
    view = {"step": step.number, "cards": _codes(plays), "fits": step.fits, "seen": bool(step.entry.evidence)}
    view |= {"factors": step.entry.factors} if step.entry.factors else {}
    if game.thinking and step is game.steps[-1]:
        return view
    call = next((event for event in _with_its_claim(game, step) if isinstance(event, Battle | War)), None)
    worked = {side: working(rules.scoring, side, plays).shown for side in rules.scoring.worths(plays)}
    return view | {
        "winner": call.winner if isinstance(call, Battle) else None,
        "war": isinstance(call, War),
        "working": [worked.get(rules.side_of(seat), "") for seat in range(len(plays))],
    }


def _unread(step: Step) -> dict[str, Any]:
    assert isinstance(step.entry, UnreadFlip)
    winner = step.entry.winner
    return {"step": step.number, "cards": [], "fits": step.fits, "winner": winner, "war": winner is None}


def flips(game: GameState, before: int) -> list[dict[str, Any]]:
    """The newest first, from the one before that step. A battle that was found later has a number out of turn."""
    steps = [step for step in reversed(game.steps) if isinstance(step.entry, Flip | UnreadFlip)]
    first = next((place + 1 for place, step in enumerate(steps) if step.number == before), 0)
    page = steps[first : first + FLIPS_A_PAGE]
    return [_flip(game, step) if isinstance(step.entry, Flip) else _unread(step) for step in page]


def _on_the_table(game: GameState) -> dict[str, Any] | None:
    for step in reversed(game.steps[-RECENT_STEPS:]):
        if isinstance(step.entry, UnreadFlip) or any(isinstance(event, Reflip) for event in step.events):
            break
        if isinstance(step.entry, Flip) and step.fits:
            return _flip(game, step)
    return None


def _words(game: GameState) -> Catalogue:
    return catalogue(game.plan.style.language)


def _next(game: GameState) -> str:
    position, text = game.position, _words(game).text
    if not game.score:
        return text("think")
    if game.clock.paused:
        return text("page-next-paused")
    if game.question and isinstance(game.steps[-1].entry, Unseen | Doubt):  # later, it waits beside the game
        return text("page-next-missed")
    if game.counting:
        return text("page-next-lay-out", name=shown_names(game.plan)[game.counting[0]])
    if game.foul and not (game.foul.flips or position.outcome or position.at_war):
        foul, names = game.foul.foul, shown_names(game.plan)
        blanks = {"name": names[foul.player], "owner": names[foul.owner or 0], "due": foul.due or 0}
        return text(f"page-do-{foul.offence}", **blanks)
    if position.awaiting:
        return text("page-next-count")
    if game.score.between_games:
        return text("page-next-game", number=game.number + 1)
    if position.race:
        return text("race-who-is-first")
    if position.at_war:
        return " ".join(game.war_orders)
    return "" if position.outcome else text("page-next-flip" if position.last_flip else "page-next-deal")


def _story(game: GameState) -> list[str]:
    position, highlights, end, words = game.position, game.highlights, game.position.outcome, _words(game)
    comeback = highlights.deficits[end.winner] if end and end.winner is not None else 0
    played = words.listed([words.counted(position.battles, "battles"), words.counted(position.wars, "wars")])
    played, time = played[0].upper() + played[1:], words.duration(round(game.clock.played))
    sentences = {
        words.text("page-story-length", played=played, time=time) if time else f"{played}.": True,
        words.text("page-story-leads", count=highlights.lead_changes): highlights.lead_changes,
        words.text("page-story-pot", count=highlights.biggest_pot): position.wars and highlights.biggest_pot,
        words.text("page-story-chain", count=highlights.longest_chain): highlights.longest_chain > 1,
        words.text("page-story-comeback", count=comeback): comeback > 2,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def _title(game: GameState, winners: tuple[int, ...], of_the_match: bool, reason: Ending) -> str:
    words = _words(game)
    if winners:
        who = words.listed([shown_names(game.plan)[seat] for seat in winners])
        return words.text("page-match-won" if of_the_match else "page-won", name=who, people=len(winners))
    if of_the_match:
        return words.text("page-match-level")
    return words.text("page-abandoned" if reason is Ending.ABANDONED else "page-draw")


def _why(game: GameState, end: GameOver) -> str:
    """Of a match, it tells how the last game ended."""
    text, is_match = _words(game).text, game.plan.rules.best_of > 1
    if is_match and game.position.ends_match:
        return text("page-why-match-ended")
    why = "" if end.reason is Ending.ABANDONED else text(f"page-why-{end.reason}")
    return text("page-why-last-game", why=why) if why and is_match else why


def _tokens(game: GameState, balances: Counts) -> list[str]:
    words = _words(game)
    told = [
        words.text("token-up" if won > 0 else "token-down", name=name, tokens=words.counted(abs(won), "tokens"))
        for name, won in zip(shown_names(game.plan), balances, strict=True)
        if won
    ]
    return [f"{words.listed(told)}." if told else words.text("tokens-even")]


def _ending(game: GameState) -> dict[str, Any] | None:
    end, score, rules = game.position.outcome, game.score, game.plan.rules
    if not (end and score):
        return None
    of_the_match = rules.best_of > 1 and score.is_over
    winner = score.winner if of_the_match else end.winner
    winners = () if winner is None else rules.sides[winner]
    losers = [name for seat, name in enumerate(shown_names(game.plan)) if winners and seat not in winners]
    stakes = game.plan.style.stakes if score.is_over else ""
    return {
        "title": _title(game, winners, of_the_match, end.reason),
        "why": _why(game, end),
        "winners": winners,
        "is_final": score.is_over,
        "of_the_match": of_the_match,
        "stakes": [_words(game).text("stakes-due", name=name, stakes=stakes) for name in losers if stakes],
        "tokens": _tokens(game, score.tokens) if rules.ante else [],
        "story": _story(game),
        "wins": score.wins,
        "awaits_a_deal": game.awaits_a_deal,
    } | _sitting(game)


def _sitting(game: GameState) -> dict[str, Any]:
    """Its result takes the place of the last game's."""
    if not (result := game.sitting):
        return {}
    winners = sorted(seat for side in result.winners for seat in game.plan.rules.sides[side])
    why, title, *kind_words = result.sentences
    told = {"title": title, "why": why, "story": kind_words, "stakes": []}
    return told | {"winners": winners, "of_the_match": True, "wins": result.wins}


def _sign(game: GameState) -> dict[str, Any] | None:
    """What one player should do now, to be shown as a picture."""
    if game.counting:
        return {"kind": "counting", "player": game.counting[0], "count": game.counting[1]}
    return game.foul.foul.to_json() if game.foul and not game.foul.flips else None


def _deed(deed: TakenBack | None) -> dict[str, Any] | None:
    return {"what": deed.what, "cards": _codes(deed.cards)} if deed else None


def scoreboard(game: GameState) -> dict[str, Any]:
    rules, shown, score, clock = game.plan.rules, game.position, game.score, game.clock
    return {
        "id": game.id,
        "at": game.at,
        "names": shown_names(game.plan),
        "letters": DECKS.get(game.plan.deck, DECKS["standard"]),
        "seats": game.plan.seats,
        "teams": rules.teams,
        "ranks": list(rules.scoring.values),
        "rules": game.rules_told,
        "counts": None if game.hides_score else shown.counts,
        "chart": [] if game.hides_score else chart(game.steps[: len(game.steps) - game.thinking], shown),
        "about": bool(shown.doubt),
        "total": sum(shown.counts) + shown.pot,
        "pot": shown.pot,
        "face_down": shown.cards_face_down(rules),
        "at_war": shown.at_war,
        "calm": MOODS[game.plan.style.mood].chimes,
        "flip": _on_the_table(game),
        "due": game.due,
        "factors": game.factors,
        "thinking": game.thinking,
        "awaiting": bool(shown.awaiting),
        "unread": game.unread_seat,
        "sign": _sign(game),
        "may_wave_off": game.foul is not None,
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
