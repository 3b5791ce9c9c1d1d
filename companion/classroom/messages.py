"""What the teacher and the tablets may ask of the room. Whatever is not named here is refused."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.classroom.lesson import Phase
from companion.classroom.room import Room
from companion.classroom.table import Table
from companion.core.camera_choices import NONE, PHONE
from companion.core.core import Core
from companion.errors import BadMessage
from companion.rules.selections import tidy_tables
from companion.rules.settings import check_range
from companion.store import roster, tournaments
from companion.store.refusal import Refusal
from companion.web import messages, people_messages, phone_rights
from companion.web.name_preview import MOST_NAMES

Message = Mapping[str, Any]
LONGEST_MINUTES = 240
AT_THE_DESK = {*people_messages.COMMANDS, "new_tournament", "restyle", "rest", "hear", "install_voice", "quit"}
AT_A_TABLE = phone_rights.PLAYING - {"mute", "restyle"}


def _pass_on(core: Core, message: Message) -> None:
    at = message.get("at")
    core.do(messages.command_in(message, core.lobby.plan.style), None if at is None else str(at))


def _one_set(tables: str) -> str:
    if "/" in tables:
        raise Refusal("class-one-set")
    return tidy_tables(tables)


def _between_lessons(room: Room) -> None:
    if room.lesson.is_under_way:
        raise Refusal("class-ring-first")


def _choose(room: Room, variant: str, tables: str, minutes: int, tournament: int) -> None:
    _between_lessons(room)
    check_range("minutes", minutes, 0, LONGEST_MINUTES)
    lesson = room.lesson
    options = {name: text for name, text in lesson.options.items() if name != "tables"} | {"variant": variant}
    options |= {"tables": _one_set(tables)} if tables.strip() else {}
    replace(lesson, options=options).check()
    if tournament != lesson.tournament:
        lesson.tournament = tournament and room.journal.read(tournaments.with_id, tournament).id
        for table in room.tables.values():
            table.clear()
    lesson.options, lesson.minutes = options, minutes


def obey_teacher(room: Room, message: Message) -> None:
    lesson = room.lesson
    match message:
        case {"do": "class_list", "names": list(names)} if len(names) <= MOST_NAMES:
            lesson.pupils = [pupil.id for pupil in room.journal.write(roster.add_all, [*map(str, names)])]
        case {"do": "class_choose", "variant": str(), "tables": str(), "minutes": int(), "tournament": int()}:
            _choose(room, *(message[key] for key in ("variant", "tables", "minutes", "tournament")))
        case {"do": "class_own_tables", "pupil": int(pupil), "tables": str(tables)}:
            _between_lessons(room)
            if tables.strip():
                lesson.own_tables[pupil] = _one_set(tables)
            else:
                lesson.own_tables.pop(pupil, None)
        case {"do": "class_speaks", "speaks": bool(speaks)}:
            lesson.speaks = speaks
        case {"do": "class_start"}:
            room.start()
        case {"do": "play_tie", "title": str(title)}:
            _between_lessons(room)
            lesson.tournament = room.journal.read(tournaments.named, title).id
            room.start()
        case {"do": "class_pause", "paused": bool(paused)}:
            room.pause(paused)
        case {"do": "class_bell"}:
            room.ring()
        case {"do": "class_helped", "table": int(number)} if number in room.tables:
            room.tables[number].wants_help = False
        case {"do": "class_clear", "table": int(number)} if number in room.tables:
            room.tables[number].clear()
        case {"do": "class_remove", "table": int(number)} if number in room.tables:
            room.remove(room.tables[number])
        case {"do": "resume"}:
            raise Refusal("class-no-game-here")
        case {"do": str(name)} if name in AT_THE_DESK:
            _pass_on(room.desk, message)
        case _:
            raise BadMessage("The board has no such command.")
    room.go_round()


def _sit(room: Room, table: Table, ids: list[object]) -> None:
    listed = {pupil.id: pupil for pupil in room.players(room.lesson.pupils)}
    pupils = [listed[one] for one in ids if isinstance(one, int) and one in listed]
    if table.core.is_playing or room.lesson.tournament or not 2 <= len(set(pupils)) == len(ids) <= 3:
        raise Refusal("class-two-or-three")
    for other in room.tables.values():
        for pupil in set(pupils) & set(room.players(other.place.pupils)) if other is not table else ():
            raise Refusal("class-sits-elsewhere", name=pupil.name, number=other.number)
    room.lesson.plan_for(pupils, room.language)  # which may refuse three
    table.place.pupils = [pupil.id for pupil in pupils]


def obey_tablet(room: Room, table: Table, message: Message) -> None:
    """No message can name a table: `table` is the one whose key came with it."""
    is_on, is_a_tournament = room.lesson.phase is Phase.PLAYING, bool(room.lesson.tournament)
    match message:
        case {"do": "help", "wanted": bool(wanted)}:
            table.wants_help = wanted
        case {"do": "sit", "pupils": list(ids)}:
            _sit(room, table, ids)
        case {"do": "camera", "choice": choice} if choice in (PHONE, NONE):
            _pass_on(table.core, message)
        case {"do": "lobby" | "rematch" | "play_tie"} if table.is_in_mid_game:
            raise Refusal("class-finish-first")
        case {"do": "lobby"}:
            table.clear()
        case {"do": "play_tie"} if is_on and is_a_tournament:
            room.give_a_tie(table)
        case {"do": str(name)} if is_on and name in AT_A_TABLE and not (is_a_tournament and name == "rematch"):
            return _pass_on(table.core, message)
        case _:
            raise Refusal("class-ask-the-teacher")
    return room.go_round()
