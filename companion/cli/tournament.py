"""`tournament`: make one, show its draw, and put it right. `--tournament NAME` plays its next tie."""

import argparse
import shlex
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

from companion.cli import flags
from companion.cli.confirm import add_yes_option, confirm
from companion.cli.output import add_table_options, print_table, warn
from companion.folders import data_folder
from companion.setup import values
from companion.store import entrants, ties, tournaments
from companion.store.journal import Journal
from companion.store.tournaments import Tournament, WouldUndo
from companion.tournament.draw import Format
from companion.voice.theme import load_theme

TIE_COLUMNS = ("tie", "round", "names", "winner", "winner_name", "drawn", "walkover", "next", "game")
STANDING_COLUMNS = ("place", "name", "won", "drawn", "lost", "cards", "left", "level_cards")
LIST_COLUMNS = ("name", "format", "names", "started", "ties", "settled", "finished", "champions")
NONE_YET = "No tournaments yet. Make one with: war-companion tournament new NAME --names Ana,Ben,Cy"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, text: str) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = actions.add_parser(name, help=text, description=text)
        if name != "list":
            added.add_argument("title", metavar="NAME")
        add_table_options(added)
        added.set_defaults(standings=False)
        return added

    new = action("new", "draw a tournament for 3 to 32 --names")
    new.add_argument("--format", type=values.keyword, choices=[*map(str, Format)], default=Format.KNOCKOUT)
    flags.add_game_options(new)
    action("show", "its ties").add_argument("--standings", action="store_true", help="its table, instead")
    action("list", "every tournament")
    result = action("result", "enter or correct the result of a tie")
    result.add_argument("tie", type=int, metavar="TIE", help="its number in show")
    outcome = result.add_mutually_exclusive_group(required=True)
    outcome.add_argument("--winner", metavar="PLAYER")
    outcome.add_argument("--draw", action="store_true")
    outcome.add_argument("--replay", action="store_true", help="forget its result")
    leave, rejoin = action("leave", "a player leaves, and loses their other ties"), action("rejoin", "they come back")
    for moving in (leave, rejoin, action("remove", "take out a player who has not played, and draw again")):
        moving.add_argument("player", metavar="PLAYER")
    for asking in (result, leave, rejoin, action("delete", "forget a tournament, but not its games")):
        add_yes_option(asking)


def _tie_text(tie: dict[str, Any]) -> str:
    meeting = " v ".join([*tie["names"], "?", "?"][:2])
    result = f"{tie['winner_name']} {'has a walkover' if tie['walkover'] else 'won'}" if tie["winner_name"] else ""
    notes = ", ".join(filter(None, [result, "drawn" * tie["drawn"], "NEXT" * tie["next"]]))
    return f"{tie['tie']:>4}  {meeting}{': ' * bool(notes)}{notes}"


def _standing_text(row: dict[str, Any]) -> str:
    text = "{place:>4}  {name}: won {won}, drawn {drawn}, lost {lost}, cards {cards}".format_map(row)
    text += "" if row["level_cards"] is None else f" ({row['level_cards']} against those who are level)"
    return text + " (left)" * bool(row["left"])


def _state_text(tournament: Tournament) -> str:
    if tie := tournament.draw.next_tie:
        return f"next: {' v '.join(tournament.names(tie.seats))}"
    return f"champion: {', '.join(tournament.champions)}"


def _lines(tournament: Tournament, only_standings: bool) -> Iterator[str]:
    yield f"{tournament.name}: a {tournament.draw.format} of {len(tournament.players)}; {_state_text(tournament)}"
    round_ = 0
    for tie in () if only_standings else tournament.ties():
        if tie["round"] != round_:
            yield f"Round {(round_ := tie['round'])}"
        yield _tie_text(tie)
    if only_standings or tournament.draw.format is Format.ROUND_ROBIN:
        yield from ("Standings", *map(_standing_text, tournament.standings()))
    if tournament.draw.next_tie:
        yield f"Play it with: war-companion play --tournament {shlex.quote(tournament.name)}"


def _show(options: argparse.Namespace, tournament: Tournament) -> None:
    rows, columns = (
        (tournament.standings(), STANDING_COLUMNS) if options.standings else (tournament.ties(), TIE_COLUMNS)
    )
    print_table(options, rows, columns, lambda: "\n".join(_lines(tournament, options.standings)))


def _list(options: argparse.Namespace, every: list[Tournament]) -> None:
    lines = (f"{one.name}: a {one.draw.format} of {len(one.players)}; {_state_text(one)}" for one in every)
    print_table(options, [one.described() for one in every], LIST_COLUMNS, lambda: "\n".join(lines) or NONE_YET)


def _new(options: argparse.Namespace, journal: Journal) -> Tournament:
    names, say, plan = flags.request(options).options.for_a_tournament()
    load_theme(plan.style.theme)
    return journal.write(tournaments.create, options.title, Format(options.format), names, plan, say)


def _asking_first(options: argparse.Namespace, change: Callable[[bool], Tournament]) -> Tournament:
    try:
        return change(False)
    except WouldUndo as warning:
        confirm(options, str(warning))
        return change(True)


def _changed(options: argparse.Namespace, journal: Journal, title: str) -> Tournament:
    if options.action == "result":
        told = (options.tie, options.winner, not options.replay)
        return _asking_first(options, lambda sure: journal.write(ties.correct, title, *told, sure))
    if options.action == "remove":
        return journal.write(entrants.take_out, title, options.player)
    has_left = options.action == "leave"
    return _asking_first(options, lambda sure: journal.write(entrants.set_left, title, options.player, has_left, sure))


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        if options.action == "list":
            return _list(options, journal.read(tournaments.every))
        if options.action == "new":
            return _show(options, _new(options, journal))
        tournament = journal.read(tournaments.named, options.title)
        if options.action == "delete":
            confirm(options, f"This forgets the draw and the results of {tournament.name}.")
            return journal.write(tournaments.delete, tournament.name)
        return _show(options, tournament if options.action == "show" else _changed(options, journal, tournament.name))
