"""A tournament as it is set up: its players, and the plan that all its ties are played by."""

from dataclasses import dataclass

from companion.errors import InputError
from companion.setup.plan import Given, Plan, new_plan


@dataclass(frozen=True)
class Entry:
    names: tuple[str, ...]
    say: tuple[str, ...]
    plan: Plan

    @classmethod
    def of(cls, given: Given) -> "Entry":
        """`given` are a game's options, with every player in `names`."""
        names, say = given.get("names", ()), given.get("say", ())
        if say and len(say) != len(names):
            raise InputError(f"--say has {len(say)} names, but --names has {len(names)}. Make them agree.")
        if given.get("players", 2) not in (2, len(names)):
            raise InputError(f"--players {given['players']} does not agree with --names. Leave it out.")
        for_two = {name: value for name, value in given.items() if name not in ("names", "say", "players")}
        if given.get("teams") or any(len(for_two[name]) != 2 for name in ("piles", "seats") if name in for_two):
            raise InputError("Each tie is for two players. Leave out --teams, and give --piles or --seats for two.")
        return cls(names, say, new_plan(for_two))
