"""Events in, lines out. Whatever is spoken is also shown."""

from collections.abc import Sequence

from companion.rules import events
from companion.rules.match import Match
from companion.rules.reasons import By, Ending, Topic
from companion.voice import calls, orders
from companion.voice.lines import Line, Urgency, amount, counted, duration, listed
from companion.voice.script import Script

ENDINGS = {Ending.TIME: "time_up", Ending.SINGLE_PASS: "last_card"}
CHANGE_THE_WAR = (events.War, events.Correction, events.Reflip)


class Narrator:
    def __init__(self, script: Script, match: Match) -> None:
        self._script, self._match = script, match

    def lines(self, happened: Sequence[events.Event], cards_were_named: bool = False) -> list[Line]:
        """For the events that led to where the match now stands."""
        script, game = self._script, self._match.game
        lines = [line for event in happened for line in self._lines(event, cards_were_named)]
        if any(isinstance(event, CHANGE_THE_WAR) or event == events.Note(Topic.NO_RECOUNT) for event in happened):
            lines += map(script.plain, orders.war_orders(script, game.position))
        if any(isinstance(event, events.GameOver) for event in happened):
            lines += self._afterwards()
        return lines

    def worded(self, event: events.Event) -> events.Event:
        """For programs, which get a note as its words."""
        return events.Notice(orders.note_text(self._script, event)) if isinstance(event, events.Note) else event

    def _lines(self, event: events.Event, cards_were_named: bool) -> list[Line]:
        script, game = self._script, self._match.game
        match event:
            case events.Battle():
                return calls.battle_lines(script, event, game, cards_were_named)
            case events.War():
                return calls.war_lines(script, event, game, cards_were_named)
            case events.DropOut(player, count):
                key = "too_few" if count else "no_cards"
                return [script.line(key, name=script.names([player]), cards=counted(count, "card"))]
            case events.Reshuffle(player, count):
                whole = count == game.position.draw[player]
                cards = "your pile" if whole else f"{counted(count, 'won card')} under your pile"
                return [script.line("shuffle", name=script.names([player]), cards=cards)]
            case events.Loop():
                return [script.line("loop")]
            case events.TimeWarning(seconds):
                return [script.line("time_left", Urgency.REMINDER, time=duration(seconds))]
            case events.GameOver():
                return [self._ending(event)]
            case events.Tokens(balances):
                return [script.plain(self._tokens(balances))]
            case events.MatchOver(winner):
                return [script.line("match_won", name=script.side(winner))]
            case events.NewRecord(_, value, title, unit):
                return [script.line("record", record=title.capitalize(), value=amount(value, unit))]
            case events.Correction(by, counts):
                standing = "" if script.mood.hides_score else script.standing(counts, game.position.doubt)
                text = f"{script.text('corrected' if by == 'player' else 'mended')} {standing}".strip()
                return [script.plain(text, Urgency.CALL if by == By.PLAYER else Urgency.FOLLOWING)]
            case events.Reflip():
                return [script.line("reflip", Urgency.CALL)]
            case events.Unsure():
                lasts = orders.PLEASE_COUNT in orders.QUESTIONS[event.cause]
                return [script.plain(orders.question(script, event), Urgency.REMINDER if lasts else Urgency.FOLLOWING)]
            case events.Foul():
                return [script.plain(orders.foul_text(script, event), Urgency.REMINDER)]
            case events.TakenBack(what, _, restored):
                return [script.plain(orders.DEEDS[what][restored], Urgency.CALL)]
            case events.Note(topic):
                urgency = Urgency.REMINDER if topic in orders.LASTING_NOTES else Urgency.FOLLOWING
                return [script.plain(orders.note_text(script, event), urgency)]
            case events.Notice(text):
                lasts = isinstance(event, events.LastingNotice)
                return [script.plain(text, Urgency.REMINDER if lasts else Urgency.FOLLOWING)]
        raise ValueError(f"no line for {event}")

    def _ending(self, end: events.GameOver) -> Line:
        script = self._script
        why = [script.text(ENDINGS[end.reason])] if end.reason in ENDINGS else []
        if end.winner is None:
            return script.plain(" ".join([*why, script.text("draw"), script.standing(end.counts)]))
        cards, key = script.rules.totals(end.counts)[end.winner], "team_won" if script.rules.teams else "game_won"
        return script.plain(
            " ".join([*why, script.text(key, name=script.side(end.winner), cards=counted(cards, "card"))])
        )

    def _tokens(self, balances: Sequence[int]) -> str:
        parts = [
            f"{name} is {'up' if balance > 0 else 'down'} {counted(abs(balance), 'token')}"
            for name, balance in zip(self._script.plan.names, balances, strict=True)
            if balance
        ]
        return f"{listed(parts)}." if parts else "Everyone is even on tokens."

    def _afterwards(self) -> list[Line]:
        script, match, stakes = self._script, self._match, self._script.plan.style.stakes
        if match.between_games:
            wins = ", ".join(f"{script.side(side)} {won}" for side, won in enumerate(match.wins))
            return [script.plain(f"Games won: {wins}."), script.line("next_game", number=len(match.games) + 1)]
        winners = range(script.rules.players) if match.winner is None else script.rules.sides[match.winner]
        losers = [name for seat, name in enumerate(script.plan.names) if seat not in winners]
        return [script.line("stakes_due", name=name, stakes=stakes) for name in losers if stakes]
