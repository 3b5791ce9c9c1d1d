"""`players`: who has played and against whom, and changes to the roster."""

import argparse
from contextlib import closing
from typing import Any

from companion.cli.confirm import add_yes_option, confirm
from companion.cli.output import add_table_options, print_table, warn
from companion.folders import data_folder
from companion.store import people, rivalries, roster
from companion.store.erasure import delete_player
from companion.store.journal import Journal

COLUMNS = ("name", "games", "wins", "losses", "draws", "against")
RIVALS_LISTED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_options(parser)
    actions = parser.add_subparsers(dest="action", metavar="ACTION")

    def action(name: str, text: str) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = actions.add_parser(name, help=text, description=text)
        added.add_argument("name", metavar="NAME")
        return added

    add_table_options(action("show", "one player's results, head to head and bests"))
    for editing in (action("add", "add a player before their first game"), action("set", "change a picture or a say")):
        editing.add_argument("--picture", type=str.lower, metavar="|".join(roster.PICTURES))
        editing.add_argument("--say", metavar="Ah-nah", help="respell the name for the voice")
    action("rename", "change a name, in past games too").add_argument("new_name", metavar="NEW_NAME")
    merging = action("merge", "give all of NAME's games to OTHER, who is the same person")
    merging.add_argument("other", metavar="OTHER")
    add_yes_option(merging)
    add_yes_option(action("delete", "remove a player and their games from this computer"))


def _rivals(record: dict[str, Any]) -> list[str]:
    """Those met most often come first."""
    met = sorted(record["against"].items(), key=lambda rival: -sum(rival[1]))
    return [f"{name} {wins}-{losses}-{draws}" for name, (wins, losses, draws) in met]


def _row_text(record: dict[str, Any], most_rivals: int | None = RIVALS_LISTED) -> str:
    rivals = _rivals(record)
    listed = ", ".join(rivals[:most_rivals] + ["\N{HORIZONTAL ELLIPSIS}"] * (rivals[:most_rivals] != rivals))
    return "{name}: played {games}, won {wins}, lost {losses}, drawn {draws}".format_map(record) + (
        f" (against {listed})" if rivals else ""
    )


def _list(options: argparse.Namespace, journal: Journal) -> None:
    player = journal.read(roster.named, options.name) if options.action else None
    records = journal.read(rivalries.records, player)
    bests = journal.read(rivalries.bests, player) if player else []
    if player:
        records[0]["bests"] = {best.feat: best.value for best in bests}

    def text() -> str:
        rows = [_row_text(record, None if player else RIVALS_LISTED) for record in records]
        return "\n".join(
            rows + [f"Best: {best.feat.replace('_', ' ')} {best.value} (game {best.game})" for best in bests]
        )

    rows = [record | {"against": _rivals(record)} for record in records] if options.csv else records
    print_table(options, rows, COLUMNS, text)


def _change(options: argparse.Namespace, journal: Journal) -> str:
    if options.action == "add":
        return f"{journal.write(roster.add, options.name, options.picture, options.say).name} is on the roster."
    name = journal.read(roster.named, options.name).name
    match options.action:
        case "set":
            people.edit(journal, name, None, options.picture, options.say)
            player = journal.read(roster.named, name)
            return f"{name} has the {player.picture}, and is said as {player.say or name}."
        case "rename":
            people.edit(journal, name, options.new_name, None, None)
            return f"{name} is now {roster.tidy(options.new_name)}."
        case "merge":
            other = journal.read(roster.named, options.other).name
            confirm(options, f"This gives all of {name}'s games to {other}, and can't be undone.")
            people.merge(journal, name, other)
            return f"{name}'s games are now {other}'s."
    confirm(options, f"This deletes {name}, every game that they played in, and any copies of damaged files, for good.")
    delete_player(journal, name)
    return f"{name} is deleted."


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        if options.action in (None, "show"):
            _list(options, journal)
        else:
            print(_change(options, journal))
