"""A snapshot as the JSON that pages get."""

from dataclasses import asdict
from typing import Any

from companion.core.snapshot import Caption, LobbyState, Snapshot
from companion.errors import worded
from companion.setup.style import Style
from companion.web.scoreboard import scoreboard


def _lobby(lobby: LobbyState) -> dict[str, Any]:
    return {
        "options": lobby.plan.options,
        "is_remembered": lobby.is_remembered,
        "has_language": lobby.has_language,
        "prompt": lobby.prompt,
        "advice": lobby.advice,
        "laid": [*map(str, lobby.laid)],
        "seats": lobby.seats,
        "quiz": lobby.quiz and asdict(lobby.quiz),
    }


def _table(now: Snapshot) -> dict[str, Any] | None:
    answering, tapped = now.answering and asdict(now.answering), [[*map(str, play)] for play in now.tapped]
    return asdict(now.lineup) | {"answering": answering, "tapped": tapped or None} if now.lineup else None


def _caption(caption: Caption) -> dict[str, Any]:
    line = caption.line
    return {"id": caption.id, "text": line.text, "urgency": line.urgency.name.lower(), "spoken": bool(line.speech)}


def style_of(snapshot: Snapshot) -> Style:
    now = snapshot.game or snapshot.lobby
    return now.plan.style if now else Style()


def page_state(snapshot: Snapshot) -> dict[str, Any]:
    style = style_of(snapshot)
    return {
        "game": snapshot.game and scoreboard(snapshot.game),
        "table": _table(snapshot),
        "lobby": snapshot.lobby and _lobby(snapshot.lobby),
        "unfinished": snapshot.offer and asdict(snapshot.offer),
        "also_unfinished": [*map(asdict, snapshot.further_offers)],
        "camera": asdict(snapshot.camera),
        "captions": [*map(_caption, snapshot.captions)],
        "muted": snapshot.muted,
        "natural_voice": asdict(snapshot.natural_voice),
        "offers_play_off": bool(snapshot.game and snapshot.game.offers_play_off),
        "language": style.language,
        "sounds": style.sounds,
        "warnings": [worded(warning, style.language) for warning in snapshot.warnings],
        "has_quit": snapshot.has_quit,
    }
