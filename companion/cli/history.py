"""`history`: past games, or one of them battle by battle."""

import argparse
from contextlib import closing
from typing import Any

from companion.cli.output import add_table_options, clock_text, counts_text, print_table, warn
from companion.errors import InputError
from companion.folders import data_folder
from companion.store.battles import Call
from companion.store.games import battle_by_battle
from companion.store.journal import Journal
from companion.store.records import winners
from companion.voice.lines import listed

COLUMNS = ("id", "started", "command", "names", "finished", "winner", "reason", "counts", "battles", "wars", "seconds")
BATTLE_COLUMNS = ("event", "cards", "winner", "won", "counts")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="a game in the list, to show battle by battle")
    add_table_options(parser)


def _row_text(game: dict[str, Any]) -> str:
    result = "draw" if game["winner"] is None else f"{listed(winners(game))} won"
    return (
        f"{game['id']:>3}  {game['started'][:16].replace('T', ' ')}  {game['command']:<7}  "
        f"{result if game['finished'] else 'unfinished'}: {counts_text(game['names'], game['counts'])}  "
        f"(battles {game['battles']}, wars {game['wars']}, time {clock_text(game['seconds'])})"
    )


def _cards_text(call: Call) -> str:
    return " v ".join("+".join(play) or "-" for play in call.get("cards", ()))


def _call_text(game: dict[str, Any], call: Call) -> str:
    names = game["names"]
    match call["event"]:
        case "battle":
            what = f"{names[call['winner']]} takes {call['won']}"
        case "unread_battle":
            what = f"not read; {names[call['winner']]} takes it"
        case "game_over":
            what = f"game over ({call['reason']})"
        case kind:
            what = {"war": "WAR!", "reflip": "flipped again"}.get(kind, "counts set")
    return f"{_cards_text(call):<17} {what:<24} [{counts_text(names, call['counts'])}]"


def _show_game(options: argparse.Namespace, journal: Journal) -> None:
    number = options.id.strip().removeprefix("#")
    if not (number.isascii() and number.isdigit() and len(number) < 19):
        raise InputError(f"There is no game {options.id[:40]!r}. Give a number that the history lists.")
    game, calls = journal.read(battle_by_battle, int(number))
    rows = [call | {"cards": _cards_text(call)} for call in calls] if options.csv else calls
    print_table(
        options, rows, BATTLE_COLUMNS, lambda: "\n".join([_row_text(game), *(_call_text(game, call) for call in calls)])
    )


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        if options.id is not None:
            _show_game(options, journal)
        else:
            games = journal.history()
            print_table(options, games, COLUMNS, lambda: "\n".join(map(_row_text, games)))
