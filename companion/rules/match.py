"""Games that follow one another until one side has won most of them. A single game is a match of one."""

from companion.rules import inputs
from companion.rules.cards import Counts, sole_leader
from companion.rules.events import Event, GameOver, MatchOver, Note, TakenBack, Tokens
from companion.rules.game import UNSEEN, Game
from companion.rules.position import Position
from companion.rules.reasons import Topic
from companion.rules.settings import Rules


class Match:
    """The next game begins with its first flip, so until then the last one can still be corrected."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.games = rules, [Game(rules)]
        self._taken_back: list[Game] = []

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def _outcomes(self) -> list[GameOver]:
        return [game.position.outcome for game in self.games if game.position.outcome]

    @property
    def wins(self) -> Counts:
        return tuple(sum(end.winner == side for end in self._outcomes) for side in range(len(self.rules.sides)))

    @property
    def tokens(self) -> Counts:
        """Each game, everyone stakes the ante and the winning side shares it all."""
        rules, wins = self.rules, self.wins
        return tuple(
            rules.ante * (wins[rules.side_of(seat)] * len(rules.sides) - sum(wins)) for seat in range(rules.players)
        )

    @property
    def winner(self) -> int | None:
        if not self.game.position.outcome:
            return None
        if self.game.position.ends_match:
            return sole_leader(self.wins)
        if len(self.games) < self.rules.best_of or self.rules.best_of == 1:
            return sole_leader(self.wins) if 2 * max(self.wins) > self.rules.best_of else None
        held = [self.rules.totals(end.counts) for end in self._outcomes]
        standings = [
            (wins, sum(totals[side] for totals in held), sum(game.highlights.wars_won[side] for game in self.games))
            for side, wins in enumerate(self.wins)
        ]
        return standings.index(max(standings)) if standings.count(max(standings)) == 1 else None

    @property
    def is_over(self) -> bool:
        now = self.game.position
        return now.outcome is not None and (self.rules.best_of == 1 or self.winner is not None or now.ends_match)

    @property
    def between_games(self) -> bool:
        return bool(self.game.position.outcome) and not self.is_over

    @property
    def ahead(self) -> Position:
        """The position that the next flip will meet."""
        return Position.dealt(self.rules) if self.between_games else self.game.ahead

    @property
    def to_redo(self) -> TakenBack | None:
        return self.game.to_redo or (self._taken_back[-1].to_redo if self._taken_back else None)

    def apply(self, entry: inputs.Input) -> list[Event]:
        if isinstance(entry, inputs.EndMatch) and (self.is_over or self.rules.best_of == 1):
            entry = inputs.Stop(entry.t)
        events = self._apply_to_its_game(entry)
        may_be_redone = not entry.final if isinstance(entry, inputs.Undo) else isinstance(entry, (*UNSEEN, inputs.Redo))
        if isinstance(entry, inputs.Turn | inputs.Rework) and not may_be_redone:
            self._taken_back.clear()
        game_ended = any(isinstance(event, GameOver) for event in events)
        if game_ended or isinstance(entry, inputs.EndMatch):
            events += [Tokens(self.tokens)] if self.rules.ante else []
            if self.rules.best_of > 1 and self.is_over:
                events.append(Note(Topic.MATCH_ABANDONED) if self.winner is None else MatchOver(self.winner, self.wins))
        return events

    def _apply_to_its_game(self, entry: inputs.Input) -> list[Event]:
        if self.between_games and isinstance(entry, inputs.Flip | inputs.UnreadFlip | inputs.TimeUp):
            game = Game(self.rules)
            events = game.apply(entry)
            self.game.forget_what_was_taken_back()
            self.games.append(game)
            return events
        if isinstance(entry, inputs.Redo) and self._taken_back and not self.game.to_redo:
            self.games.append(self._taken_back.pop())
        events = self.game.apply(entry)
        if isinstance(entry, inputs.Undo) and not self.game.steps and len(self.games) > 1:
            self._taken_back.append(self.games.pop())
        return events
