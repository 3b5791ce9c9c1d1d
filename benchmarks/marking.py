"""Marks what a referee said about a film against what truly happened. Both are events, as JSON."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from companion.rules.cards import Card

Json = dict[str, Any]
CALLS = ("battle", "war", "game_over")
EARLIEST_SECONDS, LATE_SECONDS, LATEST_SECONDS = -0.5, 2.5, 10.0  # from the true time
STUCK_FLIPS = 5


@dataclass
class Marks:
    """`by_manner` has the tally of the flips that had each manner, or whose game had that trait."""

    tally: Counter[str] = field(default_factory=Counter)
    by_manner: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    delays: list[float] = field(default_factory=list)
    differences: list[tuple[float, str]] = field(default_factory=list)

    @property
    def faults(self) -> int:
        return self.tally["wrong"] + self.tally["lost"]

    def add(self, other: "Marks") -> None:
        self.tally.update(other.tally)
        self.delays += other.delays
        for manner, tally in other.by_manner.items():
            self.by_manner[manner].update(tally)


def _ranks(event: Json) -> list[list[str]]:
    return [sorted(Card.from_code(code).rank for code in play) for play in event.get("cards", [])]


def _names_cards(event: Json) -> bool:
    return event["event"] in CALLS and any(event.get("cards", []))


def _gist(call: Json) -> str:
    """Two calls agree if these do. Suits decide nothing."""
    cards = " ".join("+".join(play) or "-" for play in _ranks(call))
    return f"{call['event']} {cards or call['reason']} to {call.get('players', call.get('winner'))}"


def _of_kind(events: list[Json], *kinds: str) -> list[Json]:
    return [event for event in events if event["event"] in kinds]


class _Marker:
    """Events are known by their `id`, since two can be equal."""

    def __init__(self, truth: Json, told: list[Json]) -> None:
        self.marks, self._truth, self._told = Marks(), truth, told
        self._wanted = _of_kind(truth["events"], *CALLS)
        self._flips = [call for call in self._wanted if _names_cards(call)]
        self._true_of: dict[int, Json] = {}
        waiting = self._wanted
        for call in _of_kind(told, *CALLS):
            for place, true in enumerate(waiting):
                if EARLIEST_SECONDS <= call["t"] - true["t"] <= LATEST_SECONDS and _gist(call) == _gist(true):
                    self._true_of[id(call)], waiting = true, waiting[place + 1 :]
                    break
        self._called = {id(true) for true in self._true_of.values()}

    def _flip_at(self, t: float) -> Json:
        return next((flip for flip in reversed(self._flips) if flip["t"] + EARLIEST_SECONDS <= t), self._flips[0])

    def _count(self, name: str, flip: Json, amount: int = 1) -> None:
        self.marks.tally[name] += amount
        for manner in (*(flip.get("manners") or ["tidy"]), *self._truth.get("traits", ())):
            self.marks.by_manner[manner][name] += amount

    def _fault(self, name: str, t: float, text: str) -> None:
        flip = self._flip_at(t)
        self._count(name, flip)
        self.marks.differences.append((t, f"{name}: {text} [{', '.join(flip.get('manners', ()))}]"))

    def calls(self) -> None:
        """A flip that got a wrong call is not lost as well."""
        answered = set(self._called)
        for call in filter(_names_cards, self._told):
            true = self._true_of.get(id(call)) or self._flip_at(call["t"])
            if id(call) in self._true_of:
                self.marks.delays.append(call["t"] - true["t"])
                self._count("late", true, call["t"] - true["t"] > LATE_SECONDS)
            else:
                self._fault("wrong", call["t"], f"{_gist(call)}, where the table had {_gist(true)}")
                answered.add(id(true))
            self._owners(call, true)
        shown = [flip for flip in self._flips if flip.get("shown", True)]
        for flip in shown:
            self._count("flips", flip)
            if id(flip) not in answered:
                self._fault("lost", flip["t"], _gist(flip))
        runs = groupby(id(flip) not in answered for flip in shown)
        self.marks.tally["stuck"] += any(is_lost and len(list(run)) >= STUCK_FLIPS for is_lost, run in runs)

    def _owners(self, call: Json, true: Json) -> None:
        """Only where every rank was read, and they differ, does a call show who was thought to have laid each."""
        given, owned = (
            Counter((seat, rank) for seat, play in enumerate(_ranks(event)) for rank in play) for event in (call, true)
        )
        read, laid = (sorted(rank for _, rank in cards.elements()) for cards in (given, owned))
        if read == laid and len(set(laid)) > 1:
            self._count("cards read", true, owned.total())
            self._count("cards misplaced", true, (owned - given).total())

    def _is_right(self, call: Json) -> bool:
        true = self._true_of.get(id(call))
        return true is not None and all(call.get(key) == true.get(key) for key in ("counts", "won"))

    def silence(self) -> None:
        """A call that is wrong in anything is a silent fault, unless there was a question since the last right one."""
        has_asked = is_in_run = False
        for event in self._told:
            if event["event"] == "unsure":
                has_asked = True
                self._fault("questions", event["t"], f"{event['cause']}, of seat {event['player']}")
            elif self._is_right(event):
                has_asked = is_in_run = False
            elif event["event"] in CALLS and not has_asked:
                self.marks.tally["silent faults"] += 1
                if not is_in_run:
                    true_counts = self._true_of.get(id(event), self._flip_at(event["t"]))["counts"]
                    self._fault("silent runs", event["t"], f"{_gist(event)}, {event['counts']} for {true_counts}")
                is_in_run = True
        if not (self.marks.tally["silent faults"] or has_asked or id(self._wanted[-1]) in self._called):
            self.marks.tally["silent faults"] += 1
            self._fault("silent runs", self._wanted[-1]["t"], f"never said {_gist(self._wanted[-1])}")

    def ending(self) -> None:
        """A film ends before a recount is given up on, so a referee that waits for one is judged by its counts."""
        true = self._wanted[-1]
        counts = next((event["counts"] for event in reversed(self._told) if "counts" in event), None)
        last = [{}, *_of_kind(self._told, *CALLS, "unsure")][-1]
        is_over = last.get("event") == "game_over" and last["winner"] == true["winner"]
        is_right = counts == true["counts"] and (is_over or last.get("cause") == "recount")
        is_whole = not self._truth.get("spoilt")
        self.marks.tally.update({"games": 1, "games right": is_right})
        self.marks.tally.update({"games all shown": is_whole, "games all shown right": is_whole and is_right})
        if not is_right:
            self.marks.differences.append((true["t"], f"ending: {counts} for {true['counts']}; over: {is_over}"))

    def wars(self) -> None:
        """The size of each pot that was called, where every player laid the right number of cards."""
        miscounts = [foul["t"] for foul in _of_kind(self._truth["events"], "foul") if foul["kind"] == "face-down"]
        said, began = {id(self._true_of[id(call)]): call for call in self._told if id(call) in self._true_of}, math.inf
        for true in self._wanted:
            if true["event"] == "war":
                began = min(began, true["t"])
                continue
            is_rightly_laid = began < true["t"] and not any(began <= t <= true["t"] + LATE_SECONDS for t in miscounts)
            if is_rightly_laid and "won" in true and (call := said.get(id(true))):
                self._count("wars", true)
                if call["won"] != true["won"]:
                    self._fault("wars miscounted", call["t"], f"{call['won']} cards for {true['won']}")
            began = math.inf

    def fouls(self) -> None:
        """A true foul that is named late is missed, but is no false accusation."""
        unnamed = _of_kind(self._truth["events"], "foul")
        self.marks.tally["fouls"] += len(unnamed)
        for said in _of_kind(self._told, "foul"):
            same = [foul for foul in unnamed if (foul["kind"], foul["player"]) == (said["kind"], said["player"])]
            true = next((foul for foul in same if abs(said["t"] - foul["t"]) <= LATEST_SECONDS), None)
            if true is None:
                self._fault("false accusations", said["t"], f"{said['kind']} by {said['player']}")
            elif abs(said["t"] - true["t"]) <= LATE_SECONDS:
                self.marks.tally["fouls named"] += 1
                unnamed.remove(true)
        for foul in unnamed:
            self._fault("fouls missed", foul["t"], f"{foul['kind']} by {foul['player']}")


def marked(truth: Json, told: list[Json]) -> Marks:
    marker = _Marker(truth, told)
    marker.calls()
    marker.silence()
    marker.ending()
    marker.wars()
    marker.fouls()
    marker.marks.differences.sort()
    return marker.marks
