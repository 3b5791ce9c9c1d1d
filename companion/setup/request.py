"""What a command line asks for, parsed once: the game, and how to run it."""

from dataclasses import dataclass, field, fields

from companion.errors import InputError
from companion.setup.options import LOOKING, RULES, STYLE, parsed_all
from companion.setup.plan import DEMO_OPTIONS, Given, Plan, new_plan, resumed_plan
from companion.setup.style import Style

GAME_OPTIONS = RULES | STYLE | LOOKING


@dataclass(frozen=True)
class GameOptions:
    """Only those that were named, since the rest may come from a preset, the last game or the one resumed."""

    _named: Given = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self._named

    @property
    def language(self) -> str:
        return str(self._named.get("language", Style.language))

    @property
    def describe_a_game(self) -> bool:
        return any(name in RULES for name in self._named)

    def new_plan(self) -> Plan:
        return new_plan(self._named)

    def resumed_plan(self, saved: Plan) -> Plan:
        return resumed_plan(saved, self._named)

    def plan_after(self, last: Plan) -> Plan:
        """The last game's choices, but for its seats, unless these options describe a game or clash with them."""
        if self.describe_a_game:
            return self.new_plan()
        old = {name: value for name, value in parsed_all(last.options, GAME_OPTIONS).items() if name != "seats"}
        try:
            return new_plan(old | dict(self._named))
        except InputError:
            return self.new_plan()

    def for_a_tournament(self) -> tuple[tuple[str, ...], tuple[str, ...], Plan]:
        """The entrants' names, how to say them, and the plan of a tie between any two."""
        rest = dict(self._named)
        if "names" not in rest:
            raise InputError("A tournament needs its players. Add --names, like --names Ana,Ben,Cy.")
        names, say = rest.pop("names"), rest.pop("say", ())
        if say and len(say) != len(names):
            raise InputError(f"--say has {len(say)} names, but --names has {len(names)}. Make them agree.")
        if rest.pop("players", 2) not in (2, len(names)):
            raise InputError("--players does not agree with --names. Leave it out.")
        return names, say, new_plan(rest)

    def demo_plan(self, only_the_voice: bool = False) -> Plan:
        """The demo's film is of one game, so `only_the_voice` leaves out whatever might not suit it."""
        named = {
            name: value
            for name, value in self._named.items()
            if not only_the_voice or (name in STYLE and name != "say")
        }
        return new_plan({**DEMO_OPTIONS, **named})


@dataclass(frozen=True)
class Request:
    """Each field but `options` is the flag of the same name."""

    options: GameOptions = field(default_factory=GameOptions)
    json: bool = False
    resume: bool = False
    game: int | None = None
    tournament: str | None = None
    mute: bool = False
    speak: bool = False
    realtime: bool = False
    audio_out: str | None = None
    record: str | None = None
    port: int | None = None
    browser: bool = True
    phone: bool = False
    address: str = ""
    setup: bool = False
    games: int = 1000
    seed: int = 0
    pickup: str = "shuffled"

    @classmethod
    def of(cls, given: Given) -> "Request":
        running = {part.name: given[part.name] for part in fields(cls) if part.name in given}
        running |= {"resume": True} if "game" in given else {}
        return cls(GameOptions({name: given[name] for name in given if name in GAME_OPTIONS}), **running)
