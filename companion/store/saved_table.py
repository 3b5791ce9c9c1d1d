"""The table as it was last calibrated."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from companion.setup.options import parsed
from companion.setup.plan import Plan
from companion.store.files import Warn, load_json, save_json

FORMAT_VERSION = 1


@dataclass(frozen=True)
class SavedTable:
    """`light` is the cards' brightness and `glare` the share of them that it hides, both from 0 to 1."""

    seats: tuple[str, ...] = ()
    area: tuple[float, ...] = ()
    camera: str = ""
    card_pixels: int = 0
    light: float = 0.0
    glare: float = 0.0

    def fill(self, plan: Plan) -> Plan:
        """Flags outrank it, and it says nothing of a game for another number of players."""
        if plan.seats or len(self.seats) not in (0, plan.rules.players):
            return plan
        return replace(plan, seats=self.seats, area=plan.area or self.area)

    def save(self, folder: Path) -> None:
        save_json(folder / "table.json", FORMAT_VERSION, asdict(self))


def _built(content: dict[str, Any]) -> SavedTable:
    checked = {name: parsed(name, content[name]) if content[name] else () for name in ("seats", "area")}
    return replace(SavedTable(**content), seats=checked["seats"], area=checked["area"], camera=str(content["camera"]))


def saved_table(folder: Path, warn: Warn) -> SavedTable:
    return load_json(folder / "table.json", FORMAT_VERSION, _built, warn) or SavedTable()
