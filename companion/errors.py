"""Failures that the user can mend. Each is a key of companion/language and its blanks, and names cause and cure."""

import errno
import sys
from os import PathLike
from typing import Self, TypeGuard

from companion.language import ENGLISH

POLICY_VIOLATION = 4551  # in Windows' winerror.h


class CompanionError(Exception):
    """As text it is English. What only the terminal can show may give its sentence in place of a key."""

    exit_status = 1

    def __init__(self, key: str = "", /, **blanks: object) -> None:
        super().__init__(key)
        self.key, self.blanks = key, blanks

    @property
    def message(self) -> "Message":
        return Message.of(self.key, **self.blanks)

    def __str__(self) -> str:
        return worded(self, ENGLISH)


class Message(str):
    """A warning, or a part of an error: English text that knows its key and blanks."""

    key: str
    blanks: dict[str, object]

    @classmethod
    def of(cls, key: str, /, **blanks: object) -> Self:
        message = cls(CompanionError(key, **blanks))
        message.key, message.blanks = key, blanks
        return message


class InputError(CompanionError):
    """A flag, a file or a typed line is wrong."""

    exit_status = 2


class BadMessage(InputError):
    """What the page's own script never sends, unless it is out of date."""

    def __init__(self, detail: str) -> None:
        super().__init__("error-bad-message", english=detail)


class OutputLost(CompanionError):
    """Standard output can take no more, and the command has no other use."""


def has_a_key(trouble: object) -> TypeGuard[CompanionError | Message]:
    return isinstance(trouble, CompanionError | Message) and bool(trouble.key) and " " not in trouble.key


def worded(trouble: Exception | str, language: str) -> str:
    """A blank may hold another error or message, an OSError, a path, or a list of those."""
    from companion.language.catalogue import catalogue  # here, since a command that succeeds may need no words

    if has_a_key(trouble):
        blanks = {name: _blank(value, language) for name, value in trouble.blanks.items()}
        return "\n".join(catalogue(language).wordings(trouble.key, **blanks))
    text = trouble.key if isinstance(trouble, CompanionError) else str(trouble)
    return text if language == ENGLISH else catalogue(language).text("page-in-english", text=text)


def _blank(value: object, language: str) -> object:
    if isinstance(value, list):
        return ", ".join(str(_blank(item, language)) for item in value)
    if isinstance(value, OSError):
        code = errno.errorcode.get(value.errno or 0, type(value).__name__)
        value = Message.of("error-system", code=code, english=value.strerror or str(value))
    if isinstance(value, CompanionError | Message):
        return worded(value, language)
    return str(value) if isinstance(value, PathLike) else value


def is_blocked(error: BaseException | None) -> bool:
    """A failed import has no number, but only Windows' words for it, in Windows' language."""
    words = "An Application Control policy has blocked this file"
    if sys.platform == "win32":
        import ctypes

        words = ctypes.FormatError(POLICY_VIOLATION).rstrip(". ")
    return error is not None and (words in str(error) or is_blocked(error.__cause__ or error.__context__))
