"""Every option, once. The command line, config files and the page all read this table."""

import difflib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from companion.errors import InputError
from companion.language import LANGUAGES
from companion.rules.piles import PICKUPS
from companion.rules.selections import tidy_ranks, tidy_tables
from companion.rules.settings import CHOICES, flag
from companion.setup import values
from companion.setup.style import MOODS, UNTIL_THE_SWEEP

PRESETS: dict[str, dict[str, Any]] = {
    "little-kids": {"single_pass": True, "face_down": 1, "mood": "teach"},
    "quick": {"cards": 26, "face_down": 1, "time_limit": 600.0},
    "classroom": {"variant": "multiply", "faces_ten": True, "think": UNTIL_THE_SWEEP, "time_limit": 600.0},
}


@dataclass(frozen=True)
class Option:
    """One with no `example` is a switch."""

    help: str
    example: str = ""
    parse: Callable[[str], Any] = values.switch


def _choice(text: str, choices: Collection[str]) -> Option:
    return Option(text, "|".join(choices), values.one_of(choices))


def _number(text: str) -> Option:
    return Option(text, "N", values.whole_number)


RULES = {
    "preset": _choice("a set of defaults that other flags override", PRESETS),
    "names": Option("the players, in seat order", "Ana,Ben", values.names),
    "players": _number("2 to 4 (default 2)"),
    "cards": _number("how many are dealt, up to 104 (default 52)"),
    "ranks": Option("the ranks that the deck holds, as a range or a list like 2-6,K", "A-10", tidy_ranks),
    "ace": _choice("low makes it 1 (the default if --ranks starts at the ace)", CHOICES["ace"]),
    "piles": Option("start from these counts", "30,22", values.counts),
    "head_start": Option("the player who is given some of the others' cards, by name or seat", "NAME", values.phrase),
    "jokers": _choice("add two jokers", CHOICES["jokers"]),
    "variant": _choice("what makes the strongest play", CHOICES["variant"]),
    "faces_ten": Option("J, Q and K are 10 in the variants with sums"),
    "tables": Option("the factors in times-table (default 2-10); 6-9/2-5 gives each their own", "6-9", tidy_tables),
    "x": _number("a jack's value in algebra (default 5)"),
    "y": _number("a queen's value in algebra (default 3)"),
    "teams": Option("seats 1 and 3 against 2 and 4"),
    "face_down": _number("cards laid face down in a war, 0 to 9 (default 3)"),
    "war_between": _choice("who is called to a war", CHOICES["war_between"]),
    "running_out": _choice("what a player does who is short of cards in a war", CHOICES["running_out"]),
    "time_limit": Option("like 90s, 1h30m or off (default 30m)", "30m", values.time_limit),
    "at_limit": _choice("what happens when time is up", CHOICES["at_limit"]),
    "tie_break": _choice("what happens if the largest piles are equal then", CHOICES["tie_break"]),
    "single_pass": Option("never replay won cards"),
    "on_loop": _choice("what happens when the game repeats itself", CHOICES["on_loop"]),
    "late": Option("dispute a flip whose cards land further apart than this", "2s", values.seconds),
    "best_of": _number("play a match of this many games, an odd number"),
    "ante": _number("tokens that each player stakes on a game"),
}
STYLE = {
    "language": Option("of the voice and the page (default en)", "|".join(LANGUAGES), values.language),
    "mood": _choice("the pace and what is said", MOODS),
    "theme": Option("knights, space, pirates, or a TOML file", "NAME|FILE", values.file_name),
    "think": Option("hold the answer back, so that a child gives it first", "5s|sweep", values.thinking_time),
    "countdown": Option("call 'one, two, three, flip' before each flip"),
    "fouls": _choice(
        "name the fouls that are plainly seen (default on); strict also disputes a replayed card",
        ("on", "off", "strict"),
    ),
    "play_for": Option("games follow one another for this long, and end with one result", "10m", values.time_limit),
    "stakes": Option("what the loser does, like 'does the dishes'", "TEXT", values.phrase),
    "forfeit": Option("what losing a battle costs, like 'hops on one leg'", "TEXT", values.phrase),
    "say": Option("respell the names for the voice", "Ah-nah,Ben", values.respellings),
    "voice": Option("a voice that doctor lists, or a Piper .onnx file", "NAME|FILE", values.file_name),
    "sounds": Option("drums, ticking and a fanfare (the default)"),
    "rate": _number("words a minute, 80 to 400 (default 175)"),
    "volume": _number("0 to 100"),
    "device": Option("an output device that doctor lists", "NAME", values.phrase),
}
LOOKING = {
    "seats": Option("each player's side of the picture", "left,right", values.seats),
    "deck": Option("french, german, dutch, or a deck that was learned", "NAME", values.phrase),
    "area": Option("look only here: left,top,right,bottom as shares of the picture", "0.2,0,0.8,1", values.area),
}
RUNNING = {
    "json": Option("print JSON Lines"),
    "resume": Option("go on with the last unfinished game"),
    "game": Option("with --resume, the game that history lists under this number", "ID", values.whole_number),
    "tournament": Option("play that tournament's next tie, by its rules", "NAME", values.phrase),
    "mute": Option("don't speak"),
    "speak": Option("say the calls aloud"),
    "realtime": Option("play a file at its own speed, and aloud"),
    "audio_out": Option("write the speech, aligned with the source", "FILE.wav", values.file_name),
    "record": Option("save the video and the calls there, for replay", "DIR", values.file_name),
    "port": _number("the page's port (default 8352, or any that is free)"),
    "browser": Option("open the page in a browser (the default)"),
    "phone": Option("show a QR code, to use a phone as the camera or a scoreboard"),
    "address": Option("the one address that phones connect to (default: all of this computer's)", "IP", values.phrase),
    "setup": Option("begin with the set-up screens, whatever else is given"),
    "games": _number("how many to play, up to 1,000,000 (default 1000)"),
    "seed": _number("the same seed gives the same games (default 0)"),
    "pickup": _choice("how a pot goes under the pile", PICKUPS),
}
OPTIONS = RULES | STYLE | LOOKING | RUNNING


def suggestion(word: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(word[:60], known, n=1, cutoff=0.62)
    return f"Did you mean {close[0]}?" if close else ""


def parsed(name: str, value: object) -> Any:
    """`value` is text, or what TOML or JSON made of it."""
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    try:
        return OPTIONS[name].parse(text)
    except values.BadValue as hint:
        raise InputError("error-cannot-be", flag=flag(name), value=repr(text[:60]), hint=hint) from None


def as_text(name: str, value: object) -> str:
    """The inverse of `parsed`."""
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    if isinstance(value, float):
        return "sweep" if value == UNTIL_THE_SWEEP else f"{value:g}s"
    return "off" if value is None else str(value).lower() if not OPTIONS[name].example else str(value)


def parsed_all(given: Mapping[str, object], known: Collection[str]) -> dict[str, Any]:
    """From keywords, as the page and the Python API give them."""
    for name in given:
        if name not in known:
            raise InputError("error-no-option", name=repr(name[:60]), english=suggestion(name, known) or "See --help.")
    return {name: parsed(name, value) for name, value in given.items()}
