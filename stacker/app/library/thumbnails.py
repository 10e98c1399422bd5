"""A small picture of each record, rendered in a worker when its row is first seen, and kept on disk."""

from __future__ import annotations

import io
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PIL import Image

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.match import AnyMatch
from boardgames.core.record import Summary, standing_json
from boardgames.core.record_store import ListedRecord
from boardgames.core.storage import data_folder, write_atomically
from boardgames.core.worker import Finished, Worker, WorkerLost
from boardgames.ui.offscreen import offscreen_app, render_frame
from boardgames.ui.review_screen import ReviewScreen
from stacker.app import gui, registry

SIZE = 384, 216
_MEMORY_LIMIT = 120


class Thumbnails:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._pictures: dict[tuple[Path, bytes], Image.Image | None] = {}
        self._rendering: ListedRecord | None = None
        # Rendering needs its own process, because a second OpenGL context would disturb the window's.
        self._can_render = not worker.inline

    @property
    def busy(self) -> bool:
        return self._rendering is not None

    def get(self, record: ListedRecord) -> Image.Image | None:
        return self._pictures.get(_key(record))

    def update(self, wanted: Iterable[ListedRecord]) -> bool:
        """Loads or renders the pictures of `wanted`. Call it every tick; it returns whether one arrived."""
        arrived = self._collect()
        for record in wanted:
            if record.summary is None or _key(record) in self._pictures or record is self._rendering:
                continue
            if may_show(record.summary) and (picture := _read_cached(record)):
                self._remember(record, picture)
                arrived = True
            elif not (may_show(record.summary) and self._can_render):
                self._remember(record, None)
            elif self._rendering is None:
                self._rendering = record
                self._worker.start(render, record.path, play_checksum(record))
        return arrived

    def close(self) -> None:
        self._rendering = None
        self._worker.close()

    def _collect(self) -> bool:
        record, picture = self._rendering, None
        if record is None:
            return False
        # A record that cannot be drawn keeps its game's cover. Opening it shows what is wrong.
        with suppress(Refusal, OSError, RuntimeError):
            for event in self._worker.poll():
                if isinstance(event, WorkerLost):
                    self._can_render = False
                    self._worker.close()
                elif isinstance(event, Finished):
                    picture = Image.open(io.BytesIO(event.result))
                    write_atomically(cache_path(record), event.result)
        if self._worker.busy:
            return False
        self._rendering = None
        self._remember(record, picture)
        return True

    def _remember(self, record: ListedRecord, picture: Image.Image | None) -> None:
        if len(self._pictures) >= _MEMORY_LIMIT:
            del self._pictures[next(iter(self._pictures))]
        self._pictures[_key(record)] = picture


def may_show(summary: Summary) -> bool:
    """Returns False where a picture could give away a secret, or while a move has yet to be played out."""
    if summary.committed:
        return False
    return summary.status.over or not registry.find_game(summary.header.game).info.has_secrets


def cache_path(record: ListedRecord) -> Path:
    return data_folder() / "thumbnails" / f"{record.path.name}.jpg"


def _key(record: ListedRecord) -> tuple[Path, bytes]:
    return record.path, play_checksum(record)


def play_checksum(record: ListedRecord) -> bytes:
    """Returns a checksum that changes when a move is made, but not with the title or the star."""
    summary = record.summary
    play = summary and (summary.header.id, standing_json(summary.moves, summary.status))
    return b"%08x" % zlib.crc32(repr(play).encode())


def _read_cached(record: ListedRecord) -> Image.Image | None:
    with suppress(OSError, ValueError), Image.open(cache_path(record), formats=["JPEG"]) as picture:
        if picture.size == SIZE and picture.info.get("comment") == play_checksum(record):
            return picture.convert("RGB")
    return None


def render(path: Path, comment: bytes) -> bytes:
    """Returns the thumbnail of the record at `path`, as a JPEG that carries `comment`."""
    match = record_store.load(path, registry.find_game)
    picture = registry.find_presenter(match.header.game).thumbnail(match, SIZE) or _last_position(match)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88, comment=comment)
    return file.getvalue()


def _last_position(match: AnyMatch) -> Image.Image:
    with offscreen_app(2 * SIZE[0], 2 * SIZE[1]) as app:
        gui.build_launcher(app)
        app.navigator.review(match)
        if isinstance(app.top, ReviewScreen):
            app.top.seek(len(match.history))
        app.lay_out()
        app.top.motion.skip()
        return render_frame(app).reduce(2)
