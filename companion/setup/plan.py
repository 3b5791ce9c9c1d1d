"""A game as it is set up, from the options that were given."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from companion.errors import InputError, Message
from companion.rules.events import GameOver
from companion.rules.reasons import Ending
from companion.rules.settings import Rules, flag
from companion.rules.variants import VARIANTS
from companion.setup.options import OPTIONS, PRESETS, as_text
from companion.setup.style import Style
from companion.setup.values import name_key

Given = Mapping[str, Any]
PLAY_OFF_CARDS = 5  # an odd number of battles is seldom level
DEMO_OPTIONS: Given = {"cards": 14, "names": ("Left", "Right"), "seats": ("left", "right")}


@dataclass(frozen=True)
class Plan:
    """With no `seats`, the first flip decides them. With no `area`, the whole picture is looked at."""

    rules: Rules
    names: tuple[str, ...]
    seats: tuple[str, ...] = ()
    style: Style = field(default_factory=Style)
    deck: str = "standard"
    area: tuple[float, ...] = ()

    @property
    def options(self) -> dict[str, str]:
        """Those that would set this game up again, as text."""
        chosen = _chosen(self.rules, Rules()) | _chosen(self.style, Style())
        chosen |= {"time_limit": self.rules.time_limit} if self.style.mood == "calm" or self.style.play_for else {}
        chosen |= {"mood": self.style.mood} if self.style.think else {}
        chosen |= {name: getattr(self, name) for name in ("names", "seats", "area") if getattr(self, name)}
        chosen |= {"deck": self.deck} if self.deck != Plan.deck else {}
        if self.rules.piles:  # those of a play-off
            chosen.pop("head_start", None)
        return {name: as_text(name, value) for name, value in chosen.items()}

    @property
    def flags(self) -> list[str]:
        return [flag(name) + (f"={text}" if OPTIONS[name].example else "") for name, text in self.options.items()]


def _chosen(actual: Rules | Style, default: Rules | Style) -> dict[str, Any]:
    values = {part.name: getattr(actual, part.name) for part in fields(actual)}
    return {name: value for name, value in values.items() if value != getattr(default, name)}


def _only(kind: type[Rules | Style], given: Given) -> dict[str, Any]:
    return {part.name: given[part.name] for part in fields(kind) if part.name in given}


def _players(given: Given) -> dict[str, int]:
    implied: dict[str, int] = {name: len(given[name]) for name in ("names", "piles", "seats", "say") if name in given}
    implied |= {"teams": 4} if given.get("teams") else {}
    implied |= {"players": given["players"]} if "players" in given else {}
    said = [Message.of("error-flag-means", flag=flag(name), count=str(count)) for name, count in implied.items()]
    if len(set(implied.values())) > 1:
        raise InputError("error-players-differ", said=said)
    if not all(2 <= count <= 4 for count in implied.values()):
        raise InputError("error-two-to-four", said=said)
    return {"players": max(implied.values())} if implied else {}


def _with_defaults(given: Given) -> dict[str, Any]:
    """A preset gives way wherever it would clash with a flag."""
    preset = dict(PRESETS.get(given.get("preset", ""), {}))
    clashes = {
        "faces_ten": "variant" in given and "faces_ten" not in VARIANTS[given["variant"]].goes_with,
        "cards": "ranks" in given or bool(VARIANTS[given.get("variant", Rules.variant)].ranks),
        "single_pass": given.get("running_out") == "reshuffle",
        "think": given.get("mood") == "speed",
    }
    chosen = {name: value for name, value in preset.items() if not clashes.get(name)} | dict(given)
    if chosen.get("think"):
        chosen.setdefault("mood", "teach")
    if chosen.get("mood") == "calm" or chosen.get("play_for"):
        chosen.setdefault("time_limit", None)
    return chosen | _players(given)


def _head_start(given: Given, names: tuple[str, ...]) -> dict[str, int]:
    """A seat's number comes before a name that is a number, since saved options hold the seat."""
    if not (who := str(given.get("head_start", ""))):
        return {"head_start": 0} if "head_start" in given else {}
    seats = {str(seat): seat for seat in range(1, len(names) + 1)} | {"off": 0}
    seats = {name_key(name): seat for seat, name in enumerate(names, start=1)} | seats
    if name_key(who) not in seats:
        raise InputError("error-head-start-who", name=who, names=", ".join(names))
    return {"head_start": seats[name_key(who)]}


def new_plan(given: Given) -> Plan:
    chosen = _with_defaults(given)
    names = chosen.get("names", tuple(f"Player {seat + 1}" for seat in range(chosen.get("players", Rules.players))))
    chosen |= _head_start(chosen, names)
    if chosen.get("head_start") and "piles" in chosen:
        raise InputError("error-head-start-and-piles")
    if chosen.get("play_for") and chosen.get("best_of", 1) > 1:
        raise InputError("error-play-for-and-best-of")
    rules = Rules(**_only(Rules, chosen))
    if "cards" in chosen:
        rules.check_cards(chosen["cards"])
    style = Style(**_only(Style, chosen))
    return Plan(rules, names, chosen.get("seats", ()), style, chosen.get("deck", Plan.deck), chosen.get("area", ()))


def resumed_plan(saved: Plan, given: Given) -> Plan:
    """The rules and names stay as they were. The voice and the camera may have changed."""
    asked = _only(Rules, dict(PRESETS.get(given.get("preset", ""), {})) | dict(given) | _players(given))
    asked |= _head_start(given, saved.names)
    changed = [name for name, value in asked.items() if value != getattr(saved.rules, name)]
    changed += ["names"] * (given.get("names", saved.names) != saved.names)
    if changed:
        raise InputError("error-resume-differs", flag=flag(changed[0]))
    looking = {name: given[name] for name in ("seats", "deck", "area") if name in given}
    return replace(saved, style=replace(saved.style, **_only(Style, given)), **looking)


def play_off(plan: Plan, end: GameOver | None) -> Plan | None:
    """The short game that is offered to little children who have drawn. Only those who drew take part."""
    rules = plan.rules
    if not (end and end.winner is None and end.reason is Ending.SINGLE_PASS and _is_for_little_kids(plan)):
        return None
    totals, cards = rules.totals(end.counts), PLAY_OFF_CARDS * rules.cards_per_play
    piles = tuple(cards * (totals[rules.side_of(seat)] == max(totals)) for seat in range(rules.players))
    return replace(plan, rules=replace(rules, piles=piles))


def rematch(plan: Plan) -> Plan:
    """After a play-off, the whole game again."""
    cards = PLAY_OFF_CARDS * plan.rules.cards_per_play
    was_a_play_off = _is_for_little_kids(plan) and set(plan.rules.piles or ()) - {0} == {cards}
    return replace(plan, rules=replace(plan.rules, piles=None)) if was_a_play_off else plan


def _is_for_little_kids(plan: Plan) -> bool:
    return plan.rules.single_pass and plan.rules.best_of == 1 and plan.style.mood == "teach"
