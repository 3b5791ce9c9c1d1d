"""Failures that the user can mend. Each message names the cause and the cure."""


class CompanionError(Exception):
    exit_status = 1


class InputError(CompanionError):
    """A flag, a file or a typed line is wrong."""

    exit_status = 2


class OutputLost(CompanionError):
    """Standard output can take no more, and the command has no other use."""
