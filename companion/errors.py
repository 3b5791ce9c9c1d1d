"""Failures that the user can mend. Each message names the cause and the cure."""

import sys

POLICY_VIOLATION = 4551  # in Windows' winerror.h
BLOCKED = (
    "Windows blocks a library that War Companion needs. In Windows Security, under App & browser control, turn Smart "
    "App Control off. On a school's computer, ask whoever manages it."
)


class CompanionError(Exception):
    exit_status = 1


class InputError(CompanionError):
    """A flag, a file or a typed line is wrong."""

    exit_status = 2


class OutputLost(CompanionError):
    """Standard output can take no more, and the command has no other use."""


def is_blocked(error: BaseException | None) -> bool:
    """A failed import has no number, but only Windows' words for it, in Windows' language."""
    words = "An Application Control policy has blocked this file"
    if sys.platform == "win32":
        import ctypes

        words = ctypes.FormatError(POLICY_VIOLATION).rstrip(". ")
    return error is not None and (words in str(error) or is_blocked(error.__cause__ or error.__context__))
