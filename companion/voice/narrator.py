"""Events in, lines out. Whatever is spoken is also shown."""

from collections.abc import Sequence

from companion.rules import events
from companion.rules.cards import Plays
from companion.rules.match import Match
from companion.rules.position import Position
from companion.rules.reasons import By, Cause, Mishap, Topic
from companion.voice import drama, endings, orders, sums
from companion.voice.calls import Caller
from companion.voice.lines import Line, Sound, Urgency
from companion.voice.pace import Pace
from companion.voice.script import Script

CHANGE_THE_WAR = (events.War, events.Correction, events.Reflip)
TICKING_SECONDS = 10
# These stay true, and unanswered, after the next battle.
LASTING = (
    *(Topic.CAMERA_GONE, Topic.PICTURE_BLACK, Topic.PICTURE_FROZEN, Topic.PICTURE_BACK, Topic.SUDDEN_DEATH),
    *(Cause.MISSED_BATTLE, Cause.WRONG_PILE, Cause.WRONG_TAKER, Cause.MISCOUNT, Cause.NOT_OUT, Cause.PICTURE_GAP),
    Cause.GUESSED_FLIP,
)
STOP_THE_CLOCK = (Topic.PAUSED, Topic.CLOCK_STOPPED, Topic.CAMERA_GONE, Topic.PICTURE_BLACK, Topic.PICTURE_FROZEN)


def _urgency(what: Topic | Cause) -> Urgency:
    return Urgency.REMINDER if what in LASTING else Urgency.FOLLOWING


class Narrator:
    def __init__(self, script: Script, match: Match) -> None:
        self._script, self._match = script, match
        self._caller, self._pace = Caller(script), Pace()

    def lines(self, happened: Sequence[events.Event], t: float | None = None) -> list[Line]:
        """For the events that led to where the match now stands, at `t` seconds into the source."""
        script, game, kinds = self._script, self._match.game, set(map(type, happened))
        if kinds & {events.Battle, events.War}:
            self._pace.note_flip(t, events.War not in kinds and not drama.wars_fought_over(game))
        lines = [line for event in happened for line in self._lines(event)]
        if kinds.intersection(CHANGE_THE_WAR) or events.Note(Topic.NO_RECOUNT) in happened:
            lines += map(script.plain, orders.war_orders(script, game.position))
        if kinds & {events.GameOver, events.MatchOver}:
            lines += endings.afterwards(script, self._match)
        return sorted(lines, key=lambda line: line.urgency is Urgency.ASIDE)

    def worded(self, event: events.Event) -> events.Event:
        """For programs, which get a note as its words."""
        return events.Notice(orders.note_text(self._script, event)) if isinstance(event, events.Note) else event

    def question(self, plays: Plays) -> list[Line]:
        """For a flip whose answer is held back."""
        return [self._script.plain(sums.posed(self._script, plays), Urgency.CALL), self._script.line("think")]

    def score(self, position: Position) -> Line:
        """For one who has asked for it."""
        script = self._script
        if script.mood.hides_score and not position.outcome:
            return script.line("score-hidden", Urgency.CALL)
        self._caller.score_was_read(position.counts)
        return script.plain(script.standing(position.counts, position.doubt), Urgency.CALL)

    def _lines(self, event: events.Event) -> list[Line]:
        script, game, words = self._script, self._match.game, self._script.words
        match event:
            case events.Battle():
                return self._caller.battle(event, game, self._pace.room)
            case events.War():
                return self._caller.war(event, game)
            case events.Race():
                return [script.plain(sums.race_question(script, event.cards), Urgency.CALL)]
            case events.DropOut(player, count):
                return [
                    script.line("too-few" if count else "no-cards", name=script.names([player]), **script.cards(count))
                ]
            case events.Reshuffle(player, count):
                cards = words.text(
                    "shuffle-pile" if count == game.position.draw[player] else "shuffle-won", count=count
                )
                return [script.line("shuffle", name=script.names([player]), cards=cards)]
            case events.Loop():
                return [script.line("loop")]
            case events.TimeWarning(seconds):
                warning = script.line("time-left", Urgency.REMINDER, time=words.duration(seconds))
                return [script.with_sound(warning, Sound.TICKING) if seconds == TICKING_SECONDS else warning]
            case events.GameOver():
                return endings.game_over(script, event, game)
            case events.Tokens(balances):
                return [endings.tokens(script, balances)]
            case events.MatchOver(winner):
                return [script.with_sound(script.line("match-won", name=script.side(winner)), Sound.FANFARE)]
            case events.NewRecord(name, value, _, unit):
                title = words.text(orders.key_for("record", name))
                return [script.line("record", record=title, value=words.amount(value, unit))]
            case events.Correction(_, _, Mishap() as mishap, player):
                return [script.plain(orders.mend_explained(script, mishap, player), Urgency.REMINDER)]
            case events.Correction(by, counts):
                self._caller.score_was_read(counts)
                standing = "" if script.mood.hides_score else script.standing(counts, game.position.doubt)
                text = f"{script.text('corrected' if by is By.PLAYER else 'mended')} {standing}".strip()
                return [script.plain(text, Urgency.CALL if by is By.PLAYER else Urgency.FOLLOWING)]
            case events.Reflip():
                return [script.line("reflip", Urgency.CALL)]
            case events.Unsure(_, cause):
                return [script.plain(orders.question(script, event), _urgency(cause))]
            case events.Foul():
                return [script.plain(orders.foul_text(script, event), Urgency.REMINDER)]
            case events.TakenBack(what, _, restored):
                return [script.line(orders.key_for("redone" if restored else "undone", what), Urgency.CALL)]
            case events.Note(topic):
                note = script.plain(orders.note_text(script, event), _urgency(topic))
                return [script.with_sound(note, Sound.SILENCE) if topic in STOP_THE_CLOCK else note]
            case events.Notice(text):
                lasts = isinstance(event, events.LastingNotice)
                return [script.plain(text, Urgency.REMINDER if lasts else Urgency.FOLLOWING)]
        raise ValueError(f"no line for {event}")
