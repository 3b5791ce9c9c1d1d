"""Answers what a page asks under /api/. A host only carries the question here, and the reply back."""

import json
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from companion.core.core import Command, Core
from companion.errors import BadMessage, CompanionError, worded
from companion.language import LANGUAGES
from companion.language.catalogue import catalogue
from companion.language.page import for_page
from companion.setup.options import parsed
from companion.store import roster
from companion.store.head_starts import last_head_start
from companion.store.journal import Journal
from companion.store.tournaments import WouldUndo
from companion.web import messages, name_preview, people_queries, phone_rights, queries, scoreboard
from companion.web.state import style_of

STATIC = Path(__file__).with_name("static")
LONGEST_COMMAND, LONGEST_LIST = 8_000, 100_000
Json = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    content: bytes
    status: int = 200
    kind: str = "application/json"

    @classmethod
    def of(cls, answer: Json, status: int = 200) -> "Reply":
        return cls(json.dumps(answer).encode(), status)


def longest_body(path: str) -> int:
    """In bytes. A host whose pages come over a network reads no more."""
    return LONGEST_LIST if path == "names" else LONGEST_COMMAND


def message_in(body: bytes) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(body), dict):
            return message
    raise BadMessage("That message is not a JSON object.")


def _blanks(address: str, path: str) -> list[int | str] | None:
    """What `path` has for each `#` (a number) and `*` (any text) in `address`. None if it is another address."""
    found = re.fullmatch(address.replace("*", "([^/]+)").replace("#", "([0-9]{1,99})"), path)
    blanks = zip(re.findall("[#*]", address), found.groups(), strict=True) if found else ()
    return found and [min(int(text), people_queries.LARGEST_ID) if kind == "#" else text for kind, text in blanks]


class Page:
    """A host that asks from other threads than the core's gives a `do` that crosses over, and `open_journal`."""

    def __init__(
        self,
        core: Core,
        do: Callable[[Command, str | None], object] | None = None,
        open_journal: Callable[[], AbstractContextManager[Journal]] | None = None,
    ) -> None:
        self._core, self._do = core, do or core.do
        self._open_journal = open_journal or (lambda: nullcontext(core.journal))
        self._queries: dict[str, Callable[..., Json | Reply]] = {
            "words/*": self._words,
            "view": partial(queries.camera_view, core),
            "flips/#": self._flips,
            "crop/#/#/#": self._crop,
            "sounds": core.voice.choices,
            "players/#/texts": partial(self._read, people_queries.texts_naming, core.folder),
            **{address: partial(self._of_people, query) for address, query in people_queries.BY_ADDRESS.items()},
        }

    def answer(self, path: str, body: bytes | None = None, is_remote: bool = False) -> Reply:
        """`path` is what follows /api/, and a GET has no `body`. A page that `is_remote` has only a phone's rights."""
        try:
            if is_remote and not phone_rights.may_ask(path, body is not None):
                return self._not_for_phones()
            answer = self._get(path, is_remote) if body is None else self._post(path, body, is_remote)
        except CompanionError as error:
            return self.refusal(error)
        if answer is None:
            return self.refusal(BadMessage("There is no such address."), 404)
        return answer if isinstance(answer, Reply) else Reply.of(answer)

    def refusal(self, error: Exception, status: int = 200) -> Reply:
        """A player's slip is an answer to show, so its status is 200: browsers log every error status as a fault."""
        question = {"can_confirm": True} if isinstance(error, WouldUndo) else {}
        return Reply.of({"error": self.worded(error)} | question, status)

    def worded(self, trouble: Exception | str) -> str:
        return worded(trouble, self._language)

    @property
    def _language(self) -> str:
        return style_of(self._core.snapshot).language

    def _not_for_phones(self) -> Reply:
        return Reply.of({"error": catalogue(self._language).text("page-refused-phone")}, 403)

    def _get(self, path: str, is_remote: bool) -> Json | Reply | None:
        if path == "choices":
            return queries.choices(self._core) | {"is_remote": is_remote}
        for address, query in self._queries.items():
            if (blanks := _blanks(address, path)) is not None:
                return query(*blanks)
        return None

    def _post(self, path: str, body: bytes, is_remote: bool) -> Json | Reply | None:
        usual = queries.usual_plan(self._core).style
        match path:
            case "command":
                message = message_in(body)
                if is_remote and not phone_rights.may_send(message, self._core.snapshot):
                    return self._not_for_phones()
                self._do(messages.command_in(message, usual), None if message.get("at") is None else str(message["at"]))
                return {}
            case "estimate":
                plan = messages.plan_from(message_in(body).get("options"), usual)
                return {"text": queries.usual_length(plan.rules, self._language)}
            case "head_start":
                names = parsed("names", message_in(body).get("names", ""))[:4]
                pictures = [player.picture for player in self._read(roster.at_the_table, names)]
                return {"seat": self._read(last_head_start, names), "pictures": pictures}
            case "names":
                message, known = message_in(body), [player.name for player in self._read(roster.everyone)]
                return name_preview.preview(str(message.get("text", "")), message.get("layout"), known)
        return None

    def _words(self, language: str) -> Json | Reply:
        if language not in LANGUAGES:
            return self.refusal(BadMessage("There is no such language."), 404)
        return for_page(language)

    def _flips(self, before: int) -> Json:
        game = self._core.snapshot.game
        return {"flips": scoreboard.flips(game, before) if game else []}

    def _crop(self, number: int, step: int, place: int) -> Reply:
        game = self._core.snapshot.game
        with self._open_journal() as journal:
            jpeg = journal.crop(game.match_id if game else None, number, step, place)
        return Reply(jpeg or b"", 200 if jpeg else 204, "image/jpeg")

    def _read(self, query: Callable[..., Any], *given: object) -> Any:
        with self._open_journal() as journal:
            return journal.read(query, *given)

    def _of_people(self, query: Callable[..., Json], *given: object) -> Any:
        game = self._core.snapshot.game
        return self._read(query, game.match_id if game and not (game.score and game.score.is_over) else None, *given)
