"""Puts options from the shared table on a command line, and merges them with a config file's."""

import argparse
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from companion.cli.output import warn
from companion.rules.settings import flag
from companion.setup.config import read_config
from companion.setup.options import OPTIONS, RULES, STYLE, parsed
from companion.setup.plan import Given
from companion.setup.request import Request


def add_options(parser: argparse.ArgumentParser, names: Iterable[str], title: str = "") -> None:
    """One that is not given is absent, so that it can be told from one set to its default."""
    group = parser.add_argument_group(title) if title else parser
    for name in names:
        option = OPTIONS[name]
        kind: dict[str, Any] = {"type": partial(parsed, name), "metavar": option.example}
        kind = kind if option.example else {"action": argparse.BooleanOptionalAction}
        group.add_argument(flag(name), help=option.help, default=argparse.SUPPRESS, **kind)


def add_game_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE.toml", help="the same keys as the flags, which outrank it")
    add_options(parser, RULES, "the rules")
    add_options(parser, STYLE, "the voice")


def request(options: argparse.Namespace, defaults: Given | None = None) -> Request:
    """A config file may hold keys for other commands too. They do no harm."""
    typed = {name: value for name, value in vars(options).items() if name in OPTIONS}
    config = getattr(options, "config", None)
    return Request.of({**(defaults or {}), **(read_config(config, warn) if config else {}), **typed})
