"""Knows who is at the table. It opens a match with the rivalry, and closes it with what has changed."""

from contextlib import suppress
from dataclasses import replace

from companion.errors import CompanionError
from companion.live.announcer import Announcement
from companion.live.lesson import Lesson
from companion.live.scorekeeper import Scorekeeper
from companion.live.snapshot import TableState, TieState
from companion.rules.cards import Counts
from companion.rules.events import Correction, GameOver, MatchOver, Note, Reflip
from companion.rules.reasons import Topic
from companion.setup.plan import Plan
from companion.setup.style import Style
from companion.store import rivalries, roster, tournaments
from companion.store.journal import DEMO, Journal
from companion.store.roster import PICTURES, Player
from companion.store.tournaments import Tournament
from companion.tournament.draw import Tie
from companion.voice import occasions
from companion.voice.lines import Line
from companion.voice.script import Script
from companion.voice.theme import PLAIN, load_theme


def script_for(tournament: Tournament, style: Style) -> Script:
    """One that can say the name of everybody in it."""
    names, say = zip(*((player.name, player.say) for player in tournament.players), strict=True)
    plan = replace(tournament.plan, names=names, style=replace(style, say=say))
    return Script(plan, load_theme(PLAIN, style.language))


def with_respellings(plan: Plan, journal: Journal | None) -> Plan:
    """The roster's, for those who have none in the plan."""
    with suppress(CompanionError):  # a journal that can't be used is told of when it is written
        if journal:
            given = plan.style.say or ("",) * len(plan.names)
            known = journal.read(roster.at_the_table, plan.names)
            say = tuple(said or player.say for said, player in zip(given, known, strict=False))
            return replace(plan, style=replace(plan.style, say=say)) if any(say) else plan
    return plan


class Host:
    """For one match. Make it once the announcer has its other listeners, so that it has the last word."""

    def __init__(self, keeper: Scorekeeper, journal: Journal | None) -> None:
        self._keeper, self._session, self.lesson = keeper, keeper.session, Lesson(keeper)
        self._journal = None if keeper.session.log.command == DEMO else journal
        self._players = [Player(0, name, PICTURES[seat]) for seat, name in enumerate(keeper.session.plan.names)]
        self._tally: rivalries.Tally | None = None
        self._wins: Counts = ()
        self._tie: tuple[Tournament, Tie] | None = None
        self.refresh()
        self._wins_before = self._wins
        keeper.announcer.listeners.append(self._hear)

    def refresh(self) -> None:
        with suppress(CompanionError):
            if self._journal:
                self._players = self._journal.read(roster.at_the_table, self._session.plan.names)
                self._count_wins(self._journal)
                self._find_tie(self._journal)

    def _count_wins(self, journal: Journal) -> None:
        if any(roster.is_unnamed(player.name) for player in self._players):
            return
        if len(self._players) == 2:
            self._tally = journal.read(rivalries.head_to_head, self._players[0], self._players[1])
            self._wins = (self._tally.wins, self._tally.losses)
        else:
            self._wins = tuple(journal.read(rivalries.wins_of, player) for player in self._players)

    def _find_tie(self, journal: Journal) -> None:
        """There is none once the draw has been changed from under it."""
        log, self._tie = self._session.log, None
        if fixture := journal.read(tournaments.fixture_of, log.id) if log.id else log.tie:
            tournament = journal.read(tournaments.with_id, fixture.tournament)
            tie = tournament.tie(fixture.number)
            self._tie = (tournament, tie) if tie.pair == fixture.pair and (log.id or not tie.is_settled) else None

    def _tie_state(self, tournament: Tournament, tie: Tie) -> TieState:
        following = tournament.draw.next_tie
        next_pair = tuple(tournament.names(following.seats)) if following else ()
        stage = occasions.round_blanks(tournament.draw, tie)
        return TieState(tournament.id, tournament.name, stage, next_pair, tuple(tournament.champions))

    def state(self) -> TableState:
        pictures, rivalry = tuple(player.picture for player in self._players), self._tally
        tie = self._tie_state(*self._tie) if self._tie else None
        return TableState(pictures, rivalry if rivalry and any(rivalry) else None, tie, self.lesson.state())

    def open(self) -> None:
        script, lines = self._keeper.announcer.script, list[Line]()
        if self._tie:
            tournament, tie = self._tie
            whole = script_for(tournament, script.plan.style)
            lines.append(occasions.tie_line(whole, "tournament-opening", tournament.name, tournament.draw, tie))
        if self._tally and any(self._tally):
            lines.append(occasions.rivalry(script, self._wins))
        elif len(self._wins) > 2:
            lines += occasions.most_wins(script, self._wins)
        self._keeper.announcer.say(self._keeper.when, lines)

    def _hear(self, announcement: Announcement) -> None:
        """It goes by what people are told, so that it gives away nothing that --think holds back."""
        kinds = set(map(type, announcement.told))
        has_ended = kinds & {GameOver, MatchOver} or Note(Topic.MATCH_ABANDONED) in announcement.told
        if has_ended or kinds & {Correction, Reflip}:
            self.refresh()
        if has_ended and self._session.match.is_over:
            with suppress(CompanionError):
                self._keeper.announcer.say(announcement.t, self._closing())

    def _closing(self) -> list[Line]:
        script, match, lines = self._keeper.announcer.script, self._session.match, list[Line]()
        if self._journal and self._session.log.id and self._wins:
            if self._tally and any(self._tally):
                lines.append(occasions.rivalry_changed(script, self._wins_before, self._wins))
            elif len(self._wins) > 2 and match.winner is not None:
                for seat in match.rules.sides[match.winner]:
                    lines.append(script.line("rivalry-total", name=script.names([seat]), count=self._wins[seat]))
            for seat, player in enumerate(self._players):
                for best in self._journal.read(rivalries.new_bests, player, self._session.log.id)[:1]:
                    lines.append(occasions.new_best(script, seat, best.feat, best.value, best.unit))
        if self._tie:
            tournament = self._tie[0]
            lines += occasions.what_is_next(script_for(tournament, script.plan.style), tournament.name, tournament.draw)
        return lines
