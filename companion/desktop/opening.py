"""Opens a table on this computer's data folder, and closes all that it was given."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from companion.core.core import Core
from companion.core.warnings import Warnings
from companion.folders import data_folder
from companion.store.journal import Journal

# These bring in NumPy and OpenCV, which typed games do without.
if TYPE_CHECKING:
    from companion.core.camera import Camera
    from companion.core.lobby import Lobby
    from companion.desktop.speaking import DesktopVoice


@contextmanager
def open_core(
    command: str,
    warn: Warnings,
    voice: "DesktopVoice | None" = None,
    camera: "Camera | None" = None,
    lobby: "Lobby | None" = None,
) -> Iterator[Core]:
    """The last lines are heard out, unless something failed or the player quit."""
    with ExitStack() as stack:
        journal = stack.enter_context(closing(Journal(data_folder(), warn)))
        core = Core(command, journal.folder, warn, journal=journal, voice=voice, camera=camera, lobby=lobby)
        if voice:
            stack.push(lambda failure, *_: voice.close(not (failure or core.has_quit)))
        yield stack.enter_context(core)
