"""What can't be done to a player or a tournament, in any language."""

from companion.errors import InputError


class Refusal(InputError):
    """`key` is in the catalogue. As text it is English."""

    def __init__(self, key: str, /, **blanks: object) -> None:
        self.key, self._blanks = key, blanks
        super().__init__(self.worded("en"))

    def worded(self, language: str) -> str:
        from companion.language.catalogue import catalogue  # here, since a list that succeeds needs no words

        return catalogue(language).text(self.key, **self._blanks)
