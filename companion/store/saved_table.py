"""The table as it was last calibrated."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from companion.setup.options import parsed
from companion.setup.plan import Plan
from companion.setup.values import name_key
from companion.store.files import Warn, load_json, save_json

FORMAT_VERSION = 2  # format 1 has no names
FILE = "table.json"


@dataclass(frozen=True)
class SavedTable:
    """`light` is the cards' brightness and `glare` the share of them that it hides, both from 0 to 1.

    `names` are those who sat in `seats`, if that is known.
    """

    seats: tuple[str, ...] = ()
    area: tuple[float, ...] = ()
    camera: str = ""
    card_pixels: int = 0
    light: float = 0.0
    glare: float = 0.0
    names: tuple[str, ...] = ()

    def seats_for(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Whoever sat here keeps their side, in whatever order they are named. Newcomers get the sides left over."""
        if len(self.seats) != len(names):
            return ()
        own = dict(zip(map(name_key, self.names), self.seats, strict=False))
        kept = [own.pop(name_key(name), None) for name in names]
        free = (side for side in self.seats if side not in kept)
        return tuple(side or next(free) for side in kept)

    def with_names_changed(self, change: Callable[[dict[str, Any]], None]) -> "SavedTable":
        """`change` is one to a set-up's options, for a player who was renamed or deleted."""
        if not self.names:
            return self
        change(options := {"names": ",".join(self.names)})
        return replace(self, names=tuple(options["names"].split(",")) if "names" in options else ())

    def fill(self, plan: Plan) -> Plan:
        """Flags outrank it, and it says nothing of a game for another number of players."""
        if plan.seats or len(self.seats) not in (0, plan.rules.players):
            return plan
        return replace(plan, seats=self.seats_for(plan.names), area=plan.area or self.area)

    def save(self, folder: Path) -> None:
        save_json(folder / FILE, FORMAT_VERSION, asdict(self))


def _built(content: dict[str, Any]) -> SavedTable:
    seats, area = (parsed(name, content[name]) if content[name] else () for name in ("seats", "area"))
    names = tuple(map(str, content.get("names", ())))
    return replace(SavedTable(**content), seats=seats, area=area, camera=str(content["camera"]), names=names)


def change_saved_names(folder: Path, change: Callable[[dict[str, Any]], None]) -> None:
    table = saved_table(folder, lambda _: None)
    if (changed := table.with_names_changed(change)) != table:
        changed.save(folder)


def saved_table(folder: Path, warn: Warn) -> SavedTable:
    return load_json(folder / FILE, FORMAT_VERSION, _built, warn) or SavedTable()
