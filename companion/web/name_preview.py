"""What a pasted list of names would add to the roster."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from companion.setup import values
from companion.setup.name_lists import Layout, read_list
from companion.setup.values import name_key
from companion.store.refusal import Refusal

MOST_NAMES, MOST_CHARACTERS = 100, 20_000


def preview(text: str, layout: object, roster: Collection[str]) -> dict[str, Any]:
    """A name's `state` is new, known, twice or bad. The last two must be mended before the list can be saved."""
    chosen = next((one for one in Layout if one == layout), None)
    if len(text) > MOST_CHARACTERS or len((found := read_list(text, chosen)).names) > MOST_NAMES:
        raise Refusal("list-too-long", count=MOST_NAMES)
    known, times = set(map(name_key, roster)), Counter(map(name_key, found.names))

    def state(name: str) -> str:
        try:
            (_,) = values.names(name)
        except ValueError:
            return "bad"
        return "twice" if times[name_key(name)] > 1 else "known" if name_key(name) in known else "new"

    names = [{"name": name, "state": state(name)} for name in found.names]
    return {"names": names, "skipped": found.skipped, "layout": found.layout, "layouts": [*Layout]}
