"""The library: the list of saved games, which can be watched, continued, sent, renamed and deleted."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json, printable
from boardgames.core.record_store import ListedRecord
from boardgames.core.storage import describe_error, printable_path
from boardgames.ui import desktop, keys, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.library import rows
from stacker.app.library.committed_moves import CommittedMoves
from stacker.app.library.dialogs import OpenFileDialog, RenameDialog
from stacker.app.library.file_picker import FilePicker
from stacker.app.library.filter_bar import FilterBar
from stacker.app.library.labels import record_name
from stacker.app.library.record_list import RecordList
from stacker.app.library.thumbnails import Thumbnails, cache_path

# The time for reading records: in each frame while some are unread, and once after a change.
_READING_SECONDS, _REREADING_SECONDS = 0.02, 0.1


class Library(MenuPage):
    thumbnails: Thumbnails

    def __init__(self) -> None:
        self.records = RecordList()
        self._filter_bar = FilterBar(self.records, self._scroll_to_top, lambda screen: self.app.push(screen))
        self._row_actions = rows.RowActions(
            self.watch,
            self.continue_game,
            self.set_starred,
            self.rename,
            self.delete,
            self.send,
            self.records.toggle,
        )
        self._in_view: list[ListedRecord] = []
        # Each deleted record with its path in the trash folder, in the order of deletion.
        self._deleted: list[tuple[ListedRecord, Path]] = []
        self._scroll: widgets.lists.Scroll | None = None

    @property
    def busy(self) -> bool:
        return self.records.reading or self.thumbnails.busy or self._committed_moves.busy

    def enter(self) -> None:
        self.thumbnails = Thumbnails(self.app.make_worker())
        self._committed_moves = CommittedMoves(self.app.make_worker())
        self.records.read(_READING_SECONDS)

    def resume(self) -> None:
        self.records.refresh()
        self.records.read(_REREADING_SECONDS)
        self.invalidate()

    def leave(self) -> None:
        self.thumbnails.close()
        self._committed_moves.close()

    def update(self, dt: float) -> None:
        if self.records.reading:
            self.records.read(_READING_SECONDS)
            self.invalidate()
        if self._committed_moves.update(self._in_view):
            self.resume()
        if self.thumbnails.update(self._in_view):
            self.invalidate()

    def watch(self, record: ListedRecord) -> None:
        if record.summary is None:
            self.import_file(record.path)
            return
        self.thumbnails.close()
        with self._reporting_errors(record):
            self.app.navigator.review(record_store.load(record.path, registry.find_game))

    def continue_game(self, record: ListedRecord) -> None:
        with self._reporting_errors(record):
            self.app.navigator.play(record_store.open_match(record.path, registry.find_game))

    def send(self, record: ListedRecord) -> None:
        with self._reporting_errors(record):
            self.app.navigator.send(record_store.load(record.path, registry.find_game))

    def import_file(self, path: Path) -> None:
        self.thumbnails.close()
        self.app.push(OpenFileDialog(path))

    def set_starred(self, record: ListedRecord, starred: bool) -> None:
        with self._reporting_errors(record):
            record_store.star(record.path, starred)
        self.resume()

    def rename(self, record: ListedRecord) -> None:
        def save_title(title: str) -> None:
            with self._reporting_errors(record):
                record_store.rename(record.path, title)
            self.resume()

        assert record.summary is not None
        self.app.push(RenameDialog(record.summary.header.title, save_title))

    def delete(self, record: ListedRecord) -> None:
        with self._reporting_errors(record):
            self._deleted.append((record, record_store.discard(record.path)))
            with suppress(OSError):
                cache_path(record).unlink()
        self.resume()

    def undo_delete(self) -> None:
        record, discarded = self._deleted.pop()
        with self._reporting_errors(record):
            record_store.restore(discarded, record.path)
        self.resume()

    def shortcut(self, key: Key) -> bool:
        undoes = key.ctrl and key.letter == "z" and bool(self._deleted)
        if undoes:
            self.undo_delete()
        return undoes

    @contextmanager
    def _reporting_errors(self, record: ListedRecord) -> Iterator[None]:
        """Shows a refusal or a file error from the block in a dialog."""
        try:
            yield
        except Refusal as refusal:
            self.app.navigator.report(refusal)
        except OSError as error:
            message = _("{file} cannot be changed: {cause}.")
            self.app.navigator.report(
                Refusal(message.format(file=printable_path(record.path), cause=describe_error(error)))
            )

    def _scroll_to_top(self) -> None:
        if self._scroll:
            self._scroll.offset = 0

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Replays")
        self.backdrop(c)
        page = widgets.page_heading(c, c.prompt)
        self._draw_file_buttons(c, Rect(page.x, page.y - 66, page.w, 48))
        widgets.panel(c, page, radius=24)
        area = self._filter_bar.draw(c, page.inset(18, 16))
        if self._deleted:
            notice, area = area.cut_bottom(52, 8)
            self._draw_undo(c, notice)
        listed, self._in_view = self.records.rows, []

        def draw_row(c: Canvas, rect: Rect, index: int) -> None:
            record = rows.pictured_record(listed[index])
            if record not in self._in_view:
                self._in_view.append(record)
            rows.draw(c, rect, listed[index], self.thumbnails.get(record), self._row_actions)

        self._scroll = widgets.scroll_list(c, area, Library, len(listed), rows.HEIGHT, draw_row)
        if not listed and not self.records.reading:
            self._draw_nothing(c, area)

    def _draw_nothing(self, c: Canvas, area: Rect) -> None:
        icon, text = "film-strip", _("Nothing here yet. Every game that you play is kept here by itself.")
        if self.records.entries:
            icon, text, label = "magnifying-glass", _("No game matches."), _("Show all games")
            button = area.place(widgets.button_width(c, label), 52, ay=0.72)
            widgets.button(c, button, label, self._filter_bar.clear, "primary")
        c.icon(icon, area.place(84, 84, ay=0.3), theme.LINE)
        c.text(text, area.place(800, 60, ay=0.55), 21, theme.MUTED, "bold", "centre", wrap=True)

    def _draw_file_buttons(self, c: Canvas, rest: Rect) -> None:
        for label, icon, action in (
            (
                _("Show the folder"),
                "folder-open",
                partial(desktop.show_folder, self.app, record_store.folder()),
            ),
            (_("Open a file…"), "download-simple", lambda: self.app.push(FilePicker(self.import_file))),
        ):
            slot, rest = rest.cut_right(widgets.button_width(c, label, rest.h, icon=True), 10)
            widgets.button(c, slot, label, action, icon=icon)

    def _draw_undo(self, c: Canvas, rect: Rect) -> None:
        c.box(rect, theme.INK, 16)
        label = _("Undo")
        button, text_area = rect.inset(6).cut_right(widgets.button_width(c, label, 40, icon=True), 12)
        text = _("Deleted: {name}").format(name=printable(record_name(self._deleted[-1][0])))
        c.text(text, text_area.inset(12, 0), 18, theme.WHITE, "bold", ellipsis=True)
        widgets.button(c, button, label, self.undo_delete, "primary", "arrow-u-up-left", key=keys.UNDO)

    def facts(self) -> dict[str, Json]:
        return {
            "count": self.records.count,
            "rows": len(self.records.rows),
            "in_view": [record.path.name for record in self._in_view],
            "thumbnails": [record.path.name for record in self._in_view if self.thumbnails.get(record)],
        }
