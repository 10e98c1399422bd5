"""The library: every saved game, to watch, go on with, or tidy away."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _, ngettext
from boardgames.core.json_fields import Json, printable
from boardgames.core.record_store import ListedRecord
from boardgames.core.storage import cause, shown
from boardgames.ui import desktop, keys, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.library import rows
from stacker.app.library.catalogue import Catalogue, Sorting, name_of
from stacker.app.library.dialogs import OpenFileDialog, RenameDialog
from stacker.app.library.file_picker import FilePicker
from stacker.app.library.thumbnails import Thumbnails, cache_path

# Of each frame, while the shelf is being read; and at once, after a change.
_READING_SECONDS, _REREADING_SECONDS = 0.02, 0.1


class Library(MenuPage):
    def __init__(self) -> None:
        self.catalogue = Catalogue()
        self.thumbnails = Thumbnails(may_render=not GameScreen.inline)
        self._in_view: list[ListedRecord] = []
        # Each with its place in the trash folder, the latest last.
        self._deleted: list[tuple[ListedRecord, Path]] = []
        self._scroll: widgets.lists.Scroll | None = None

    @property
    def busy(self) -> bool:
        return self.catalogue.reading or self.thumbnails.busy

    def enter(self) -> None:
        self.catalogue.read(_READING_SECONDS)

    def resume(self) -> None:
        self.catalogue.refresh()
        self.catalogue.read(_REREADING_SECONDS)
        self.invalidate()

    def leave(self) -> None:
        self.thumbnails.close()

    def update(self, dt: float) -> None:
        if self.catalogue.reading:
            self.catalogue.read(_READING_SECONDS)
            self.invalidate()
        if self.thumbnails.fetch(self._in_view):
            self.invalidate()

    def watch(self, entry: ListedRecord) -> None:
        if entry.summary is None:
            self.bring_in(entry.path)
            return
        self.thumbnails.close()
        with self._reported(entry):
            self.app.navigator.review(record_store.load(entry.path, registry.find_game))

    def go_on(self, entry: ListedRecord) -> None:
        with self._reported(entry):
            self.app.navigator.play(record_store.open_match(entry.path, registry.find_game))

    def bring_in(self, path: Path) -> None:
        self.thumbnails.close()
        self.app.push(OpenFileDialog(path))

    def star(self, entry: ListedRecord, starred: bool) -> None:
        with self._reported(entry):
            record_store.star(entry.path, starred)
        self.resume()

    def rename(self, entry: ListedRecord) -> None:
        def keep(title: str) -> None:
            with self._reported(entry):
                record_store.rename(entry.path, title)
            self.resume()

        assert entry.summary is not None
        self.app.push(RenameDialog(entry.summary.header.title, keep))

    def delete(self, entry: ListedRecord) -> None:
        with self._reported(entry):
            self._deleted.append((entry, record_store.discard(entry.path)))
            with suppress(OSError):
                cache_path(entry).unlink()
        self.resume()

    def undo(self) -> None:
        entry, discarded = self._deleted.pop()
        with self._reported(entry):
            record_store.restore(discarded, entry.path)
        self.resume()

    def shortcut(self, key: Key) -> bool:
        undoes = key.ctrl and key.letter == "z" and bool(self._deleted)
        if undoes:
            self.undo()
        return undoes

    @contextmanager
    def _reported(self, entry: ListedRecord) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.app.navigator.report(refusal)
        except OSError as error:
            message = _("{file} cannot be changed: {cause}.")
            self.app.navigator.report(Refusal(message.format(file=shown(entry.path), cause=cause(error))))

    def _arrange(self, sorting: Sorting, game: str | None) -> None:
        self.catalogue.arrange(sorting, game)
        if self._scroll:
            self._scroll.offset = 0

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Replays")
        self.backdrop(c)
        page = widgets.page_heading(c, c.prompt)
        self._draw_file_buttons(c, Rect(page.x, page.y - 66, page.w, 48))
        widgets.panel(c, page, radius=24)
        choices, room = page.inset(18, 16).cut_top(42, 10)
        self._draw_choices(c, choices)
        if self._deleted:
            notice, room = room.cut_bottom(52, 8)
            self._draw_undo(c, notice)
        listed, self._in_view = self.catalogue.rows, []

        def draw_row(c: Canvas, rect: Rect, index: int) -> None:
            self._in_view.append(listed[index])
            rows.draw(c, rect, self, listed[index])

        self._scroll = widgets.scroll_list(c, room, Library, len(listed), rows.HEIGHT, draw_row)
        if not listed and not self.catalogue.reading:
            c.icon("film-strip", room.place(84, 84, ay=0.3), theme.LINE)
            text = _("Nothing here yet. Every game that you play is kept here by itself.")
            c.text(text, room.place(800, 60, ay=0.55), 21, theme.MUTED, "bold", "centre", wrap=True)

    def _draw_file_buttons(self, c: Canvas, rest: Rect) -> None:
        for label, icon, action in (
            (
                _("Show the folder"),
                "folder-open",
                partial(desktop.show_folder, self.app, record_store.folder()),
            ),
            (_("Open a file…"), "download-simple", lambda: self.app.push(FilePicker(self.bring_in))),
        ):
            place, rest = rest.cut_right(widgets.button_width(c, label, rest.h, icon=True), 10)
            widgets.button(c, place, label, action, icon=icon)

    def _draw_choices(self, c: Canvas, rect: Rect) -> None:
        catalogue = self.catalogue
        games: dict[str | None, str] = {None: _("All")}
        games |= {game: _(registry.find_game(game).info.title) for game in registry.GAME_IDS}
        place, rest = rect.cut_left(370, 16)
        widgets.segmented(c, place, games, catalogue.game, partial(self._arrange, catalogue.sorting))
        place, rest = rest.cut_right(590, 16)
        sortings = {sorting: _(sorting.value) for sorting in Sorting}
        widgets.segmented(c, place, sortings, catalogue.sorting, partial(self._arrange, game=catalogue.game))
        count = len(catalogue.rows)
        c.text(
            ngettext("{count} game", "{count} games", count).format(count=count),
            rest,
            16,
            theme.MUTED,
            "bold",
        )

    def _draw_undo(self, c: Canvas, rect: Rect) -> None:
        c.box(rect, theme.INK, 16)
        label = _("Undo")
        button, words = rect.inset(6).cut_right(widgets.button_width(c, label, 40, icon=True), 12)
        text = _("Deleted: {name}").format(name=printable(name_of(self._deleted[-1][0])))
        c.text(text, words.inset(12, 0), 18, theme.WHITE, "bold", ellipsis=True)
        widgets.button(c, button, label, self.undo, "primary", "arrow-u-up-left", key=keys.UNDO)

    def facts(self) -> dict[str, Json]:
        return {
            "count": len(self.catalogue.rows),
            "in_view": [entry.path.name for entry in self._in_view],
            "thumbnails": [entry.path.name for entry in self._in_view if self.thumbnails.get(entry)],
        }
