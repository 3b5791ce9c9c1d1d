"""`players`: who has played and against whom, and changes to the roster."""

import argparse
from contextlib import closing
from typing import Any

from companion.cli.confirm import add_yes_option, agrees, confirm
from companion.cli.output import add_table_options, print_table, warn
from companion.errors import InputError
from companion.folders import data_folder
from companion.store import people, rivalries, roster
from companion.store.erasure import Text, delete_player, texts_naming
from companion.store.journal import Journal

COLUMNS = ("name", "games", "wins", "losses", "draws", "against")
RIVALS_LISTED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_options(parser)
    actions = parser.add_subparsers(dest="action", metavar="ACTION")

    def action(name: str, text: str) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = actions.add_parser(name, help=text, description=text)
        added.add_argument("name", metavar="NAME")
        form = added.add_mutually_exclusive_group()  # with no default, which would hide one given before the action
        form.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON Lines")
        form.add_argument("--csv", action="store_true", default=argparse.SUPPRESS, help="print CSV, for a spreadsheet")
        return added

    action("show", "one player's results, head to head and bests")
    for editing in (action("add", "add a player before their first game"), action("set", "change a picture or a say")):
        editing.add_argument("--picture", type=str.lower, metavar="|".join(roster.PICTURES))
        editing.add_argument("--say", metavar="Ah-nah", help="respell the name for the voice")
    action("rename", "change a name, in past games too").add_argument("new_name", metavar="NEW_NAME")
    merging = action("merge", "give all of NAME's games to OTHER, who is the same person")
    merging.add_argument("other", metavar="OTHER")
    add_yes_option(merging)
    add_yes_option(deleting := action("delete", "remove a player from this computer; the others keep their games"))
    for flag, meaning in (("--keep", "does not mean them"), ("--blank", "means them")):
        text = f"a tournament's name, stake or forfeit that has the name in it, and {meaning}"
        deleting.add_argument(flag, action="append", default=[], metavar="TEXT", help=text)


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


def _list(options: argparse.Namespace, journal: Journal, name: str | None) -> None:
    player = None if name is None else journal.read(roster.named, name)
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


def _texts_to_blank(options: argparse.Namespace, name: str, texts: list[Text]) -> list[Text]:
    """Asks about each, unless the flags have answered."""
    for said in (*options.keep, *options.blank):
        if said not in (one.text for one in texts):
            listed = ", ".join(f'"{one.text}"' for one in texts) or "none"
            raise InputError(f'No text with the name {name} reads "{said}". Those that have it: {listed}.')

    def is_them(one: Text) -> bool:
        if one.text in (*options.keep, *options.blank):
            return one.text not in options.keep
        question = f'Does "{one.text}" mean {name}? It would become "{one.blanked}".'
        return one.is_likely_them if options.yes else agrees(question, one.is_likely_them)

    return [*filter(is_them, texts)]


def _delete(options: argparse.Namespace, journal: Journal) -> tuple[dict[str, Any], str]:
    if not journal.read(roster.find, name := roster.tidy(options.name)) and journal.finished_a_deletion:
        return {"name": name, "deleted": True}, f"The deletion that was cut short is finished. Nobody is called {name}."
    player = journal.read(roster.named, name)
    name, texts = player.name, journal.read(texts_naming, journal.folder, player)
    found = ", ".join(f'"{one.text}"' for one in texts)
    confirm(
        options,
        f"This deletes {name} with their answers and bests, and any copies of damaged files, for good."
        + f" The name is also in {found}; --keep TEXT leaves one as it is." * bool(texts),
    )
    chosen = _texts_to_blank(options, name, texts)
    blanked, kept = [one.text for one in chosen], [one.text for one in texts if one not in chosen]
    delete_player(journal, name, blanked)
    told = [f'The name is taken out of "{text}".' for text in blanked] + [f'"{text}" is kept.' for text in kept]
    return {"name": name, "deleted": True, "blanked": blanked, "kept": kept}, "\n".join([f"{name} is deleted.", *told])


def _change(options: argparse.Namespace, journal: Journal) -> tuple[str, str]:
    """The name that the player has afterwards, and what to say."""
    if options.action == "add":
        name = journal.write(roster.add, options.name, options.picture, options.say).name
        return name, f"{name} is on the roster."
    name = journal.read(roster.named, options.name).name
    if options.action == "set":
        people.edit(journal, name, None, options.picture, options.say)
        player = journal.read(roster.named, name)
        return name, f"{name} has the {player.picture}, and is said as {player.say or name}."
    if options.action == "rename":
        people.edit(journal, name, options.new_name, None, None)
        return options.new_name, f"{name} is now {roster.tidy(options.new_name)}."
    other = journal.read(roster.named, options.other).name
    confirm(options, f"This gives all of {name}'s games to {other}, and can't be undone.")
    people.merge(journal, name, other)
    return other, f"{name}'s games are now {other}'s."


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        if options.action in (None, "show"):
            _list(options, journal, options.name if options.action else None)
        elif options.action == "delete":
            record, told = _delete(options, journal)
            print_table(options, [record], ("name", "deleted", "blanked", "kept"), lambda: told)
        else:
            name, told = _change(options, journal)
            _list(options, journal, name) if options.json or options.csv else print(told)
