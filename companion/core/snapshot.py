"""How things stood at one moment. It never changes, so any thread may read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from companion.core.answering import AnsweringState
from companion.core.fouls import NamedFoul
from companion.core.scorekeeper import Scorekeeper
from companion.core.sitting import Result, Sitting
from companion.histories.judge import Question
from companion.rules.cards import Card, Counts, Plays
from companion.rules.clock import Clock
from companion.rules.events import Event, TakenBack
from companion.rules.game import Step
from companion.rules.highlights import Highlights
from companion.rules.inputs import Input
from companion.rules.position import Position
from companion.setup.plan import Plan, play_off
from companion.setup.style import MOODS
from companion.voice.lines import Line

UNREADABLE_BEFORE_LEARNING = 3


@dataclass(frozen=True)
class ClockReading:
    """It runs on for `runs_for` seconds more unless somebody flips, and for none if it is stopped."""

    left: float | None
    played: float
    runs_for: float
    paused: bool

    @classmethod
    def of(cls, clock: Clock, t: float) -> "ClockReading":
        runs_for = max(clock.lull_begins - t, 0.0) if clock.running else 0.0
        return cls(clock.left(t) if clock.limit else None, clock.played(t), runs_for, clock.paused)

    def in_a(self, sitting: Sitting | None) -> "ClockReading":
        """A sitting's time is shown where it ends first. It runs whether anybody flips or not."""
        if not sitting or (self.left is not None and self.left < sitting.left):
            return self
        left = max(sitting.left, 0.0)
        return ClockReading(left, self.played, left * sitting.is_running, self.paused)

    def after(self, seconds: float) -> "ClockReading":
        run = min(seconds, self.runs_for)
        left = None if self.left is None else self.left - run
        return ClockReading(left, self.played + run, self.runs_for - run, self.paused)


@dataclass(frozen=True)
class MatchScore:
    """`winner` is a side, like the places in `wins`. `tokens` are by seat."""

    wins: Counts
    tokens: Counts
    winner: int | None
    is_over: bool
    between_games: bool


@dataclass(frozen=True)
class GameState:
    """While it is `thinking`, `position` is that before the last step, which is a secret, and there is no `score`.

    `id` is new for each match begun or resumed. `at` changes whenever cards move, so that a command can say which
    position it was made for. `match_id` is the journal's, and `number` counts the match's games.
    """

    id: int
    at: str
    match_id: int | None
    number: int
    plan: Plan
    position: Position
    steps: tuple[Step, ...]
    log: tuple[tuple[Input, Sequence[Event]], ...]
    highlights: Highlights
    clock: ClockReading
    score: MatchScore | None
    due: Counts
    factors: Counts
    thinking: bool
    war_orders: tuple[str, ...]
    rules_told: tuple[str, ...]
    to_take_back: TakenBack | None
    to_redo: TakenBack | None
    question: Question | None
    unread_seat: int | None
    blind: str
    foul: NamedFoul | None
    counting: tuple[int, int] | None
    awaits_a_deal: bool
    sitting: Result | None
    offers_learning: bool
    is_done: bool

    @classmethod
    def of(cls, keeper: Scorekeeper, game_id: int) -> "GameState":
        session, announcer = keeper.session, keeper.announcer
        match, game, thinking = session.match, session.game, bool(announcer.secret)
        score = MatchScore(match.wins, match.tokens, match.winner, match.is_over, match.between_games)
        return cls(
            id=game_id,
            at=f"{game_id}:{session.revision}",
            match_id=session.log.id,
            number=len(match.games),
            plan=session.plan,
            position=announcer.shown,
            steps=tuple(game.steps),
            log=tuple(session.log.entries),
            highlights=game.steps[-1].highlights if thinking else game.highlights,
            clock=ClockReading.of(game.clock, keeper.now).in_a(keeper.sitting),
            score=None if thinking else score,
            due=() if thinking or game.position.race else match.ahead.cards_to_flip(match.rules),
            factors=() if thinking or match.is_over else keeper.factors.due,
            thinking=thinking,
            war_orders=announcer.war_orders,
            rules_told=announcer.rules_told,
            to_take_back=game.to_take_back,
            to_redo=match.to_redo,
            question=keeper.question,
            unread_seat=keeper.unread_seat,
            blind=keeper.blind,
            foul=keeper.foul,
            counting=keeper.counting,
            awaits_a_deal=keeper.awaits_a_deal,
            sitting=keeper.sitting.result if keeper.sitting else None,
            offers_learning=keeper.unreadable_cards >= UNREADABLE_BEFORE_LEARNING,
            is_done=match.is_over and not thinking,
        )

    @property
    def offers_play_off(self) -> bool:
        return play_off(self.plan, self.position.outcome) is not None

    @property
    def hides_score(self) -> bool:
        return MOODS[self.plan.style.mood].hides_score and not self.position.outcome


@dataclass(frozen=True)
class TieState:
    """`stage` has the blanks for its round's name. `next_pair` is empty once the tournament is over."""

    tournament: int
    title: str
    stage: Mapping[str, object]
    next_pair: tuple[str, ...]
    champions: tuple[str, ...]


@dataclass(frozen=True)
class LineupState:
    """Of the people in a game. `rivalry` is seat 0's wins, losses and draws against seat 1, if they have met."""

    pictures: tuple[str, ...]
    rivalry: tuple[int, int, int] | None
    tie: TieState | None


@dataclass(frozen=True)
class Offer:
    """An unfinished game, by its id in the history. It `is_recent` if no game was begun and finished since."""

    game: int
    names: tuple[str, ...]
    counts: Counts
    seconds: float
    is_recent: bool


@dataclass(frozen=True)
class QuizState:
    left: int
    shown: int


@dataclass(frozen=True)
class LobbyState:
    """`plan` is what the forms start from. Until all seat cards are `laid`, `seats` are those that a skip gives."""

    plan: Plan
    is_remembered: bool
    prompt: str
    advice: str
    laid: tuple[Card, ...]
    seats: tuple[str, ...]
    quiz: QuizState | None
    has_language: bool = True  # until one is chosen, a page offers its browser's


@dataclass(frozen=True)
class CameraState:
    choice: str = "none"
    has_phone: bool = False
    area: tuple[float, ...] = ()
    deck: str = Plan.deck


@dataclass(frozen=True)
class Caption:
    id: int
    line: Line


@dataclass(frozen=True)
class NaturalVoice:
    """For the language in use. `percent` is how much has come, while it is being fetched."""

    is_installed: bool = False
    can_be_fetched: bool = False
    percent: int | None = None


@dataclass(frozen=True)
class Snapshot:
    game: GameState | None = None
    lineup: LineupState | None = None
    answering: AnsweringState | None = None
    tapped: Plays = ()  # half a flip
    lobby: LobbyState | None = None
    offer: Offer | None = None
    further_offers: tuple[Offer, ...] = ()
    camera: CameraState = field(default_factory=CameraState)
    captions: tuple[Caption, ...] = ()
    muted: bool = True
    natural_voice: NaturalVoice = field(default_factory=NaturalVoice)
    warnings: tuple[str, ...] = ()
    has_quit: bool = False
