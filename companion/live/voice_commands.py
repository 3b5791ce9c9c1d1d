"""What a player can ask of the voice."""

from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.live.runner import Runner
from companion.setup.plan import play_off


@dataclass(frozen=True)
class Repeat:
    def run(self, runner: Runner) -> None:
        runner.keeper.announcer.repeat(runner.keeper.when)


@dataclass(frozen=True)
class SayScore:
    def run(self, runner: Runner) -> None:
        runner.keeper.announcer.say_score(runner.keeper.when)


@dataclass(frozen=True)
class PlayOff:
    def run(self, runner: Runner) -> None:
        session = runner.keeper.session
        if not (plan := play_off(session.plan, session.game.position.outcome)):
            raise InputError("There is no draw to settle. A play-off follows a drawn Little kids game.")
        runner.start(plan)


@dataclass(frozen=True)
class InstallVoice:
    def run(self, runner: Runner) -> None:
        if runner.voice:
            runner.voice.fetch()


@dataclass(frozen=True)
class Restyle:
    """For the set-up screens, and for a game under way. None leaves a choice as it is."""

    language: str | None = None
    sounds: bool | None = None

    def run(self, runner: Runner) -> None:
        chosen = {name: value for name, value in vars(self).items() if value is not None}
        runner.lobby.restyle(chosen)
        if runner.is_playing:
            session, announcer = runner.keeper.session, runner.keeper.announcer
            if (style := replace(session.plan.style, **chosen)) == session.plan.style:
                return
            announcer.restyle(plan := replace(session.plan, style=style))  # which may refuse
            session.change_settings(plan)
            if runner.voice:
                runner.voice.begin(style, announcer.script)
        elif runner.voice:
            runner.voice.use(runner.lobby.plan.style)
