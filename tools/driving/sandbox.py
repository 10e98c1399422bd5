"""Makes the program quick and harmless for random input."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from boardgames.core.live_match import LiveMatch
from boardgames.core.storage import data_folder
from stacker.app.library.file_picker import FilePicker
from stacker.replay.clip.request import ExportRequest


def _confined_to_data_folder(
    method: Callable[[FilePicker, Path], None],
) -> Callable[[FilePicker, Path], None]:
    return lambda picker, path: method(picker, path if path.is_relative_to(data_folder()) else data_folder())


@contextmanager
def sandbox(chance: Random) -> Iterator[None]:
    """Keeps the program inside the data folder, and away from the file manager and the clipboard.

    Bots and hints think at the easy level, clips are tiny, and new games are dealt from `chance`.
    """
    think = LiveMatch.think
    with ExitStack() as patches:
        for change in (
            patch.object(LiveMatch, "think", lambda live_match, bot_id=None: think(live_match, "easy")),
            patch.object(
                ExportRequest,
                "with_defaults",
                lambda fall, format, shape=None: ExportRequest(fall, format, 128, 72, 2),
            ),
            patch.object(FilePicker, "_visit", _confined_to_data_folder(FilePicker._visit)),
            patch.object(FilePicker, "_pick", _confined_to_data_folder(FilePicker._pick)),
            patch("boardgames.ui.desktop._launch"),
            patch("copykitten.copy"),
            patch("copykitten.paste", return_value=""),
            patch("secrets.randbelow", chance.randrange),
            patch("os.fsync"),
        ):
            patches.enter_context(change)
        yield
