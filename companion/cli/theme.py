"""`theme`: print a theme, to be copied and edited."""

import argparse

from companion.cli import flags
from companion.language import ENGLISH
from companion.voice.theme import THEMES, as_toml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=str.lower, choices=THEMES, help="plain lists every line that can be rewritten")
    flags.add_options(parser, ["language"])


def run(options: argparse.Namespace) -> None:
    print(as_toml(options.name, getattr(options, "language", ENGLISH)))
