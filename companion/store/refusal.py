"""What can't be done to a player or a tournament."""

from companion.errors import InputError


class Refusal(InputError):
    pass
