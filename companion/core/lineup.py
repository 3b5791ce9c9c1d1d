"""Knows who is at the table. It opens a match with the rivalry, and closes it with what has changed."""

import sqlite3
from contextlib import suppress
from dataclasses import replace

from companion.core.announcer import Announcement
from companion.core.scorekeeper import Scorekeeper
from companion.core.snapshot import LineupState, TieState
from companion.errors import CompanionError
from companion.rules.cards import Counts
from companion.rules.events import Correction, GameOver, MatchOver, Note, Reflip
from companion.rules.reasons import Topic
from companion.setup.plan import Plan
from companion.setup.style import Style
from companion.store import rivalries, roster, ties, tournaments
from companion.store.journal import DEMO, Journal, Log
from companion.store.refusal import Refusal
from companion.store.roster import PICTURES, Player
from companion.store.tie_locks import TieLocks
from companion.store.tournaments import Fixture, Tournament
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


def free_tie(tournament: Tournament, locks: TieLocks) -> Tie | None:
    """The next whose players are at no other table."""
    fixture = next(filter(locks.is_free, tournament.ready), None)
    return tournament.tie(fixture.number) if fixture else None


def _tie_of(database: sqlite3.Connection, log: Log) -> tuple[Tournament, Fixture] | None:
    """There is none once the tie is settled some other way, or the draw has been changed from under it."""
    with suppress(Refusal):  # the tournament was deleted
        if fixture := ties.fixture_of(database, log.id) if log.id else log.tie:
            tournament = tournaments.with_id(database, fixture.tournament)
            is_theirs = log.id or ties.is_between(tournament, fixture, log.players)
            if is_theirs and ties.counts(database, tournament, fixture, log.id or 0):
                return tournament, fixture
    return None


class Lineup:
    """For one match. Make it once the announcer has its other listeners, so that it has the last word."""

    def __init__(self, keeper: Scorekeeper, journal: Journal | None, locks: TieLocks) -> None:
        self._keeper, self._session = keeper, keeper.session
        self._journal = None if keeper.session.log.command == DEMO else journal
        self._players = [Player(0, name, PICTURES[seat]) for seat, name in enumerate(keeper.session.plan.names)]
        self._tally: rivalries.Tally | None = None
        self._wins: Counts = ()
        self._tie: tuple[Tournament, Tie] | None = None
        self.fixture: Fixture | None = None
        self._locks = locks
        self._following: Tie | None = None
        self._was_said_to_count = bool(keeper.session.log.tie)
        self.refresh()
        self._wins_before: Counts = self._wins
        keeper.announcer.listeners.append(self._hear)
        self._session.renamings.append(keeper.announcer.restyle)

    def refresh(self) -> None:
        with suppress(CompanionError):
            if self._journal:
                self._players = self._journal.read(roster.at_the_table, self._session.plan.names)
                self._count_wins(self._journal)
                self._find_tie(self._journal)

    def begin_again(self) -> None:
        self.refresh()
        self._wins_before = self._wins

    def follow_changes(self) -> None:
        self.refresh()
        self._say_if_it_no_longer_counts()

    def _count_wins(self, journal: Journal) -> None:
        if any(roster.is_unnamed(player.name) for player in self._players):
            self._tally, self._wins = None, ()
            return
        if len(self._players) == 2:
            self._tally = journal.read(rivalries.head_to_head, self._players[0], self._players[1])
            self._wins = (self._tally.wins, self._tally.losses)
        else:
            self._wins = tuple(journal.read(rivalries.wins_of, player) for player in self._players)

    def _find_tie(self, journal: Journal) -> None:
        found = journal.read(_tie_of, self._session.log)
        self._tie, self.fixture = ((found[0], found[0].tie(found[1].number)), found[1]) if found else (None, None)
        self._following = free_tie(found[0], self._locks) if found else None

    def _tie_state(self, tournament: Tournament, tie: Tie) -> TieState:
        following = self._following or tournament.draw.next_tie
        next_pair = tuple(tournament.names(following.seats)) if following else ()
        stage = occasions.round_blanks(tournament.draw, tie)
        return TieState(tournament.id, tournament.name, stage, next_pair, tuple(tournament.champions))

    def state(self) -> LineupState:
        pictures, rivalry = tuple(player.picture for player in self._players), self._tally
        tie = self._tie_state(*self._tie) if self._tie else None
        rivalry = rivalry if rivalry and any(rivalry) else None
        return LineupState(pictures, rivalry, tie)

    @property
    def _tells_rivalry(self) -> bool:
        """A sitting has one result, at its end."""
        return self._keeper.announcer.script.mood.tallies_games and not self._session.plan.style.play_for

    def open(self) -> None:
        script, lines = self._keeper.announcer.script, list[Line]()
        if self._tie:
            tournament, tie = self._tie
            whole = script_for(tournament, script.plan.style)
            lines.append(occasions.tie_line(whole, "tournament-opening", tournament.name, tournament.draw, tie))
        if self._tally and any(self._tally) and self._tells_rivalry:
            lines.append(occasions.rivalry(script, self._wins))
        elif len(self._wins) > 2 and self._tells_rivalry:
            lines += occasions.most_wins(script, self._wins)
        self._keeper.announcer.say(self._keeper.when, lines)
        self._say_if_it_no_longer_counts()

    def _say_if_it_no_longer_counts(self) -> None:
        is_news, self._was_said_to_count = self._was_said_to_count and not self._tie, bool(self._tie)
        if is_news:
            announcer = self._keeper.announcer
            announcer.say(self._keeper.when, [announcer.script.line("tournament-does-not-count")])

    def _say_what_is_set_aside(self, before: Tournament, ours: Tie, now: Tournament) -> None:
        script = script_for(before, self._session.plan.style)
        lines = [
            occasions.tie_line(script, "tournament-set-aside", now.name, before.draw, old)
            for old, new in zip(before.draw.ties, now.draw.ties, strict=False)
            if old.number != ours.number and before.has_begun(old) and not now.has_begun(new)
        ]
        self._keeper.announcer.say(self._keeper.when, lines)

    def _hear(self, announcement: Announcement) -> None:
        """It goes by what people are told, so that it gives away nothing that --think holds back."""
        kinds = set(map(type, announcement.told))
        has_ended = kinds & {GameOver, MatchOver} or Note(Topic.MATCH_ABANDONED) in announcement.told
        if has_ended or kinds & {Correction, Reflip}:
            before = self._tie
            self.follow_changes()
            if before and self._tie:
                self._say_what_is_set_aside(*before, self._tie[0])
        if has_ended and self._session.match.is_over:
            with suppress(CompanionError):
                self._keeper.announcer.say(announcement.t, self._closing())

    def _closing(self) -> list[Line]:
        script, match, lines = self._keeper.announcer.script, self._session.match, list[Line]()
        if self._journal and self._session.log.id and self._wins:
            if self._tally and any(self._tally) and self._tells_rivalry:
                lines.append(occasions.rivalry_changed(script, self._wins_before, self._wins))
            elif len(self._wins) > 2 and match.winner is not None and self._tells_rivalry:
                for seat in match.rules.sides[match.winner]:
                    lines.append(script.line("rivalry-total", name=script.names([seat]), count=self._wins[seat]))
            for seat, player in enumerate(self._players):
                for best in self._journal.read(rivalries.new_bests, player, self._session.log.id)[:1]:
                    lines.append(occasions.new_best(script, seat, best.feat, best.value, best.unit))
        if self._tie:
            tournament = self._tie[0]
            whole = script_for(tournament, script.plan.style)
            lines += occasions.what_is_next(whole, tournament.name, tournament.draw, self._following)
        return lines
