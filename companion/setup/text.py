"""The one place where the bytes of a user's file become text."""

import io
from collections.abc import Iterator
from pathlib import Path

from companion.errors import InputError

SAMPLE_BYTES = 1 << 20


class NotText(InputError):
    def __init__(self, name: object) -> None:
        super().__init__(f"{name} is not text. Save it as plain text, in UTF-8.")


def lines_of(source: Path | int, name: object, longest: int) -> Iterator[str]:
    """Of a file, or of a pipe as they come. A line over `longest` characters is refused."""
    import ftfy  # here, since it is slow to load and most commands read no file

    with io.BufferedReader(io.FileIO(source, closefd=isinstance(source, Path)), SAMPLE_BYTES) as file:
        try:
            # With no line feed in sight, ftfy would take Windows' letters for those of a 1990s Mac.
            text = io.TextIOWrapper(file, ftfy.guess_bytes(file.peek() + b"\n\n")[1], errors="replace")
            for number, line in enumerate(iter(lambda: text.readline(longest + 1), ""), start=1):
                if len(line) > longest:
                    raise InputError(f"{name}, line {number}, is over {longest} characters. Give a plain text file.")
                if "\0\0" in line:
                    raise NotText(name)
                yield line.replace("\0", "")  # all that is left of UTF-16 that had no byte-order mark
        except UnicodeError:
            raise NotText(name) from None
