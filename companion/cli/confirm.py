"""Asks before something that can't be undone."""

import argparse
import sys

from companion.errors import InputError
from companion.setup.values import YES


def add_yes_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--yes", action="store_true", help="don't ask first")


def agrees(question: str, usually: bool = False) -> bool:
    print(f"{question} {'[Y/n]' if usually else '[y/N]'} ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline().strip().lower()
    return answer in YES if answer else usually


def confirm(options: argparse.Namespace, warning: str) -> None:
    """Raises InputError unless the user agrees. Where nobody can be asked, that takes --yes."""
    if options.yes:
        return
    if not (sys.stdin and sys.stdin.isatty()):
        raise InputError(f"{warning}\nNothing was changed. Add --yes to go ahead.")
    if not agrees(f"{warning} Go ahead?"):
        raise InputError("Nothing was changed.")
