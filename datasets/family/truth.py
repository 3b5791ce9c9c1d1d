"""What truly happened in a film, as JSON. docs/soak.md describes the form."""

from typing import Any

import cv2
import numpy as np

from companion.rules.events import Battle, GameOver, War
from companion.vision.geometry import Array
from datasets.family.games import FamilyGame
from datasets.family.mishaps import GAPS
from datasets.family.painter import Scene, card_corners, shrinking
from datasets.family.players import Laid, Played
from datasets.family.seating import WIDTH

Json = dict[str, Any]


def corners_in_picture(scene: Scene, t: float, pose: Array) -> Array:
    corners = card_corners(scene.mishap.camera_at(t, scene.camera), pose)
    if (view := scene.mishap.view_at(t)) is not None:
        corners = cv2.transform(corners[None], view)[0]
    corners = cv2.transform(corners[None], shrinking(scene.zoom))[0]
    return np.asarray(corners * [-1, 1] + [WIDTH, 0] if scene.lens.mirrored else corners)


def _is_shown(scene: Scene, played: Played) -> bool:
    frames = np.arange(np.ceil(played.due * scene.rate), played.disturbed * scene.rate) / scene.rate
    return all(
        not all(scene.mishap.hides(t) or any(one.covers(t, laid.pose[:2]) for one in scene.figures) for t in frames)
        for laid in played.faces
    )


def _events(scene: Scene, played: Played) -> list[Json]:
    calls = [event.to_json() for event in played.turn.events if isinstance(event, Battle | War | GameOver)]
    calls[0] |= {
        "landed": round(played.landed, 2),
        "manners": sorted(played.manners),
        "shown": _is_shown(scene, played),
    }
    events = [call | {"t": round(played.due, 2)} for call in calls]
    if foul := played.turn.foul:
        events.append({"event": "foul", "kind": foul.kind, "player": foul.player, "t": round(played.fouled_at, 2)})
    return events


def _laid(scene: Scene, flip: int, laid: Laid) -> Json:
    corners = corners_in_picture(scene, laid.t, laid.pose).round().astype(int).tolist()
    return {
        "flip": flip,
        "card": str(laid.card),
        "seat": laid.seat,
        "arm": laid.arm,
        "t": round(laid.t, 2),
        "corners": corners,
    }


def truth_of(game: FamilyGame) -> Json:
    players, scene = game.players, game.scene
    events = [event for played in players.played for event in _events(scene, played)]
    if players.script.stopped:
        limit = players.played[0].due + (game.plan.rules.time_limit or 0)
        events.append(players.script.stopped.to_json() | {"t": round(limit, 2)})
    truth: Json = {"about": game.about, "flags": game.plan.flags, "seconds": round(players.t, 1), "traits": game.traits}
    if hidden := sum(not event.get("shown", True) for event in events):
        truth["spoilt"] = hidden
    if scene.mishap.kind in GAPS:
        truth["gap"] = [round(scene.mishap.start, 2), round(scene.mishap.end, 2)]
    return truth | {
        "events": events,
        "laid": [_laid(scene, flip, laid) for flip, played in enumerate(players.played) for laid in played.faces],
        "takings": [
            {"t": round(taking.t, 2), "seat": taking.seat, "cards": taking.cards} for taking in players.takings
        ],
    }
