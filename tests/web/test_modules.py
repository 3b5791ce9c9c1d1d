"""The page's scripts, which no import contract covers."""

import re
from graphlib import TopologicalSorter

from companion.web.page import STATIC


def test_no_script_imports_itself_by_way_of_others():
    imports = {
        script.name: re.findall(r'(?:from|import)[ (]"\./([^"]+)"', script.read_text(encoding="utf-8"))
        for script in STATIC.glob("*.js")
    }
    order = list(TopologicalSorter(imports).static_order())  # which names any circle
    assert sorted(order) == sorted(imports)
    assert order.index("words.js") < order.index("setup-rules.js") < order.index("people.js") < order.index("main.js")
