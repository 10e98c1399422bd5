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
from boardgames.core.record import Summary, standing_json
from boardgames.core.record_store import ListedRecord
from boardgames.core.storage import home, write_atomically
from boardgames.core.worker import Finished, Worker, WorkerLost
from stacker.app import registry

SIZE = 384, 216
_MOST_KEPT = 120


class Thumbnails:
    def __init__(self, may_render: bool = True) -> None:
        """Rendering takes a second process: a second OpenGL context would spoil the window's."""
        self._worker = Worker()
        self._pictures: dict[tuple[Path, bytes], Image.Image | None] = {}
        self._in_hand: ListedRecord | None = None
        self._can_render = may_render

    @property
    def busy(self) -> bool:
        return self._in_hand is not None

    def get(self, entry: ListedRecord) -> Image.Image | None:
        return self._pictures.get(_key(entry))

    def fetch(self, wanted: Iterable[ListedRecord]) -> bool:
        """Call every tick with the rows in view. Says whether a picture has arrived."""
        arrived = self._collect()
        for entry in wanted:
            if entry.summary is None or _key(entry) in self._pictures or entry is self._in_hand:
                continue
            if may_show(entry.summary) and (picture := _cached(entry)):
                self._keep(entry, picture)
                arrived = True
            elif not (may_show(entry.summary) and self._can_render):
                self._keep(entry, None)
            elif self._in_hand is None:
                self._in_hand = entry
                self._worker.start(render, entry.path, stamp(entry))
        return arrived

    def close(self) -> None:
        self._in_hand = None
        self._worker.close()

    def _collect(self) -> bool:
        entry, picture = self._in_hand, None
        if entry is None:
            return False
        # A record that cannot be drawn keeps its game's cover. Opening it tells what is wrong.
        with suppress(Refusal, OSError, RuntimeError):
            for news in self._worker.poll():
                if isinstance(news, WorkerLost):
                    self._can_render = False
                    self._worker.close()
                elif isinstance(news, Finished):
                    picture = Image.open(io.BytesIO(news.result))
                    write_atomically(cache_path(entry), news.result)
        if self._worker.busy:
            return False
        self._in_hand = None
        self._keep(entry, picture)
        return True

    def _keep(self, entry: ListedRecord, picture: Image.Image | None) -> None:
        if len(self._pictures) >= _MOST_KEPT:
            del self._pictures[next(iter(self._pictures))]
        self._pictures[_key(entry)] = picture


def may_show(summary: Summary) -> bool:
    return summary.status.over or not registry.find_game(summary.header.game).info.has_secrets


def cache_path(entry: ListedRecord) -> Path:
    return home() / "thumbnails" / f"{entry.path.name}.jpg"


def _key(entry: ListedRecord) -> tuple[Path, bytes]:
    return entry.path, stamp(entry)


def stamp(entry: ListedRecord) -> bytes:
    """It changes with the play, and not with a name or a star."""
    summary = entry.summary
    facts = summary and (summary.header.id, standing_json(summary.moves, summary.status))
    return b"%08x" % zlib.crc32(repr(facts).encode())


def _cached(entry: ListedRecord) -> Image.Image | None:
    with suppress(OSError, ValueError), Image.open(cache_path(entry), formats=["JPEG"]) as picture:
        if picture.size == SIZE and picture.info.get("comment") == stamp(entry):
            return picture.convert("RGB")
    return None


def render(path: Path, comment: bytes) -> bytes:
    """A JPEG of Raft's biggest fall, or of any other game's last position."""
    from boardgames.ui.review_screen import ReviewScreen
    from stacker.app import gui
    from stacker.game import GAME
    from stacker.replay.clip import export, renderer

    match = record_store.load(path, registry.find_game)
    if match.game is GAME:
        picture = export.poster(match, SIZE)
    else:
        with renderer.offscreen_app(2 * SIZE[0], 2 * SIZE[1]) as app:
            gui.build_launcher(app)
            app.navigator.review(match)
            if isinstance(app.top, ReviewScreen):
                app.top.seek(len(match.history))
            app.lay_out()
            app.top.motion.skip()
            picture = renderer.render_frame(app).reduce(2)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88, comment=comment)
    return file.getvalue()
