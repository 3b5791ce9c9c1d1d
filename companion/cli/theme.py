"""`theme`: print a theme, to be copied and edited."""

import argparse

from companion.voice.theme import THEMES, theme_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=str.lower, choices=THEMES, help="plain lists every line that can be rewritten")


def run(options: argparse.Namespace) -> None:
    print(theme_file(options.name).read_text(encoding="utf-8"), end="")
