"""What a player can ask of the voice."""

from dataclasses import dataclass, replace

from companion.core.core import Core
from companion.errors import InputError
from companion.setup.plan import play_off


@dataclass(frozen=True)
class Repeat:
    def run(self, core: Core) -> None:
        core.announcer.repeat(core.keeper.when)


@dataclass(frozen=True)
class SayScore:
    def run(self, core: Core) -> None:
        core.announcer.say_score(core.keeper.when)


@dataclass(frozen=True)
class PlayOff:
    def run(self, core: Core) -> None:
        session = core.session
        if not (plan := play_off(session.plan, session.game.position.outcome)):
            raise InputError("error-no-draw")
        core.start(plan)


@dataclass(frozen=True)
class InstallVoice:
    def run(self, core: Core) -> None:
        core.voice.fetch()


@dataclass(frozen=True)
class Restyle:
    """For the set-up screens, and for a game under way. None leaves a choice as it is."""

    language: str | None = None
    sounds: bool | None = None

    def run(self, core: Core) -> None:
        chosen = {name: value for name, value in vars(self).items() if value is not None}
        core.lobby.restyle(chosen)
        if core.is_playing:
            session, announcer = core.session, core.announcer
            if (style := replace(session.plan.style, **chosen)) == session.plan.style:
                return
            announcer.restyle(plan := replace(session.plan, style=style))  # which may refuse
            session.change_settings(plan)
            core.voice.begin(style, announcer.script)
        else:
            core.voice.use(core.lobby.plan.style)
