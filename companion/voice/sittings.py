"""How a sitting of several games ends: one result, and something true and kind for each child."""

from collections.abc import Sequence

from companion.rules.cards import Counts
from companion.rules.game import Game
from companion.voice import drama
from companion.voice.endings import LONG_RUN_BATTLES
from companion.voice.lines import Line, Sound
from companion.voice.script import Script


def _kind_word(script: Script, games: Sequence[Game], side: int, wins: int) -> Line:
    """The best that is true."""
    rules, words = script.rules, script.words
    battles = sum(rules.side_of(battle.winner) == side for game in games for battle in drama.battles(game))
    wars = sum(game.highlights.wars_won[side] for game in games)
    run = max(drama.longest_run(game, side) for game in games)
    truths: dict[str, tuple[object, dict[str, object]]] = {
        "kind-games": (wins, {"games": words.counted(wins, "games")}),
        "kind-streak": (run >= LONG_RUN_BATTLES, {"count": run}),
        "kind-wars": (wars, {"count": wars, "wars": words.counted(wars, "wars")}),
        "kind-battles": (battles > 1, {"battles": words.counted(battles, "battles")}),
        "kind-luck": (True, {}),
    }
    key = next(key for key, (is_true, _) in truths.items() if is_true)
    return script.line(key, **script.team(side), **truths[key][1])


def closing(script: Script, games: Sequence[Game], winners: Sequence[int], wins: Counts) -> list[Line]:
    """Those who did not win are spoken to last."""
    seats = sorted(seat for side in winners for seat in script.rules.sides[side])
    won = script.line("sitting-won", name=script.names(seats), people=len(seats))
    sides = sorted(range(len(wins)), key=lambda side: side not in winners)
    kind_words = [_kind_word(script, games, side, wins[side]) for side in sides]
    return [script.line("sitting-over"), script.with_sound(won, Sound.FANFARE), *kind_words]
