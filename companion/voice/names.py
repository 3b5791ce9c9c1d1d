"""The players' names as they are shown and said."""

from companion.language.catalogue import catalogue
from companion.setup.plan import DEMO_OPTIONS, Plan


def shown_names(plan: Plan) -> tuple[str, ...]:
    """Those that nobody gave are kept in English, and follow the language."""
    text = catalogue(plan.style.language).text
    demo = {name: text(f"page-demo-{name.lower()}") for name in DEMO_OPTIONS["names"]}
    return tuple(
        text("unnamed-player", number=number) if name == f"Player {number}" else demo.get(name, name)
        for number, name in enumerate(plan.names, start=1)
    )
