"""How a game ends: a cheer for the winner, and something true and kind for everyone else."""

from collections.abc import Sequence

from companion.rules.events import GameOver
from companion.rules.game import Game
from companion.rules.match import Match
from companion.rules.reasons import Ending
from companion.setup.plan import play_off
from companion.voice import drama
from companion.voice.lines import Line, Sound
from companion.voice.script import Script

REASONS = {Ending.TIME: "time-up", Ending.SINGLE_PASS: "last-card"}
CLOSE_CARDS = 4
LONG_RUN_BATTLES = 4


def kind_word(script: Script, game: Game, end: GameOver, side: int) -> Line:
    """The best that is true."""
    rules, highlights, words, totals = script.rules, game.highlights, script.words, script.rules.totals(end.counts)
    won = [battle for battle in drama.battles(game) if rules.side_of(battle.winner) == side]
    pot, wars = max((battle.won for battle in won), default=0), highlights.wars_won[side]
    run, margin = drama.longest_run(game, side), max(totals) - totals[side]
    is_close = 0 < margin <= min(CLOSE_CARDS, totals[side]) and not game.position.doubt
    had_biggest_pot = wars and all(battle.won < pot for battle in drama.battles(game) if battle not in won)
    truths: dict[str, tuple[object, dict[str, object]]] = {
        "kind-close": (is_close, script.cards(margin)),
        "kind-most-wars": (wars > 1 and sorted(highlights.wars_won)[-2] < wars, {"count": wars}),
        "kind-biggest-pot": (had_biggest_pot, script.cards(pot)),
        "kind-streak": (run >= LONG_RUN_BATTLES, {"count": run}),
        "kind-wars": (wars, {"count": wars, "wars": words.counted(wars, "wars")}),
        "kind-battles": (len(won) > 1, {"battles": words.counted(len(won), "battles")}),
        "kind-luck": (True, {}),
    }
    key = next(key for key, (is_true, _) in truths.items() if is_true)
    return script.line(key, **script.team(side), **truths[key][1])


def game_over(script: Script, end: GameOver, game: Game) -> list[Line]:
    if end.reason is Ending.ABANDONED:
        return [script.with_sound(script.line("abandoned"), Sound.SILENCE)]
    why = [script.line(REASONS[end.reason])] if end.reason in REASONS else []
    if end.winner is None:
        offer = play_off(script.plan, end)
        return [
            *why,
            script.with_sound(script.line("draw"), Sound.SILENCE),
            script.plain(script.standing(end.counts)),
            *([script.line("play-off", **script.cards(max(offer.rules.deal)))] if offer else []),
        ]
    key, cards = "team-won" if script.rules.teams else "game-won", script.rules.totals(end.counts)[end.winner]
    return [
        *why,
        script.with_sound(script.line(key, name=script.side(end.winner), **script.cards(cards)), Sound.FANFARE),
        script.line("cheer", **script.team(end.winner)),
        *(kind_word(script, game, end, side) for side in range(len(script.rules.sides)) if side != end.winner),
    ]


def tokens(script: Script, balances: Sequence[int]) -> Line:
    words = script.words
    parts = [
        words.text(
            "token-up" if won > 0 else "token-down", name=script.names([seat]), tokens=words.counted(abs(won), "tokens")
        )
        for seat, won in enumerate(balances)
        if won
    ]
    return script.plain(f"{words.listed(parts)}.") if parts else script.line("tokens-even")


def afterwards(script: Script, match: Match) -> list[Line]:
    if match.between_games:
        wins = ", ".join(f"{script.side(side)} {won}" for side, won in enumerate(match.wins))
        tally = [script.line("games-won", wins=wins)] if script.mood.tallies_games else []
        return [*tally, script.line("next-game", number=len(match.games) + 1)]
    stakes, seats = script.plan.style.stakes, range(script.rules.players)
    losers = [seat for seat in seats if match.winner not in (None, script.rules.side_of(seat))]
    return [script.line("stakes-due", name=script.names([seat]), stakes=stakes) for seat in losers if stakes]
