"""The dialog for choosing a record file anywhere on the computer."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import platformdirs

from boardgames.core import record_file
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json, printable
from boardgames.core.storage import describe_error, printable_path
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect

_ROW_HEIGHT = 42
_LONGEST_PATH = 1000


class FolderItem(NamedTuple):
    path: Path
    is_folder: bool


def list_folder(folder: Path) -> list[FolderItem]:
    """Returns the subfolders, then the files that are named like records. Raises OSError."""
    items = []
    with os.scandir(folder) as found:
        for file in found:
            with suppress(OSError):
                is_record = file.is_file() and file.name.lower().endswith(
                    (record_file.SUFFIX, ".json", ".zip")
                )
                if not file.name.startswith(".") and (is_record or file.is_dir()):
                    items.append(FolderItem(Path(file.path), not is_record))
    return sorted(items, key=lambda item: (not item.is_folder, item.path.name.casefold()))


def standard_folders() -> list[tuple[str, str, Path]]:
    """Returns the label, icon and path of each of the user's standard folders that exists."""
    usual = (
        (_("Downloads"), "download-simple", platformdirs.user_downloads_path()),
        (_("Desktop"), "desktop", platformdirs.user_desktop_path()),
        (_("Documents"), "file-fill", platformdirs.user_documents_path()),
        (_("Home folder"), "house", Path(os.path.expanduser("~"))),
    )
    return [folder for folder in usual if os.path.isdir(folder[2])]


class FilePicker(Modal):
    _last_folder: ClassVar[Path | None] = None

    def __init__(self, on_pick: Callable[[Path], None]) -> None:
        self._on_pick, self._standard_folders = on_pick, standard_folders()
        first = self._last_folder if self._last_folder and os.path.isdir(self._last_folder) else None
        self._visit(first or (self._standard_folders[0][2] if self._standard_folders else Path.cwd()))

    def _visit(self, folder: Path) -> None:
        self._folder, self.typed_path, self._problem = folder, printable_path(folder), ""
        try:
            self._items = list_folder(folder)
        except OSError as error:
            self._items = []
            self._problem = _("This folder cannot be read: {cause}.").format(cause=describe_error(error))

    def _pick(self, path: Path) -> None:
        if os.path.isdir(path):
            self._visit(path)
        elif os.path.isfile(path):
            FilePicker._last_folder = path.parent
            self.close()
            self._on_pick(path)
        else:
            self.app.toast(_("There is no file or folder {file}.").format(file=printable_path(path)))

    def _pick_typed_path(self) -> None:
        # File managers put quotes around a copied path.
        self._pick(
            Path(os.path.normpath(self._folder / os.path.expanduser(self.typed_path.strip().strip("\"'"))))
        )

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Open a record")
        top_row, area = self.card(c, 900, 650).cut_top(44, 14)
        c.text(c.prompt, top_row, 32, font="title", align="centre")
        buttons, area = area.cut_bottom(54, 14)
        address, area = area.cut_top(48, 12)
        up, field = address.cut_left(48, 8)
        at_root = _("There is no folder above this one.") if self._folder.parent == self._folder else ""
        widgets.icon_button(
            c,
            up,
            "arrow-up",
            _("Folder above"),
            partial(self._visit, self._folder.parent),
            disabled=at_root,
        )
        change = partial(setattr, self, "typed_path")
        widgets.text_field(
            c,
            field,
            _("Folder or file"),
            self.typed_path,
            change,
            limit=_LONGEST_PATH,
            on_enter=self._pick_typed_path,
        )
        side, area = area.cut_left(200, 12)
        for label, icon, path in self._standard_folders:
            rect, side = side.cut_top(_ROW_HEIGHT, 2)
            self._draw_item(c, rect, label, icon, path)
        c.box(area, theme.WHITE, 14, theme.LINE, 1.5)
        widgets.scroll_list(c, area.inset(8), self._folder, len(self._items), _ROW_HEIGHT, self._draw_row)
        if not self._items:
            text = self._problem or _("No record is in this folder.")
            c.text(text, area.inset(24), 18, theme.MUTED, align="centre", wrap=True)
        self.draw_button_row(c, buttons, [DialogButton(_("Cancel"))])

    def _draw_row(self, c: Canvas, rect: Rect, index: int) -> None:
        path, is_folder = self._items[index]
        self._draw_item(c, rect, printable(path.name), "folder-fill" if is_folder else "film-strip", path)

    def _draw_item(self, c: Canvas, rect: Rect, label: str, icon: str, path: Path) -> None:
        if c.hotspot(rect, label, partial(self._pick, path)).hover or path == self._folder:
            c.box(rect, theme.alpha(theme.SEA, 0.2), 10)
        icon_area, text_area = rect.inset(10, 0).cut_left(24, 10)
        c.icon(icon, icon_area, "#e9a400" if icon == "folder-fill" else theme.DEEP)
        c.text(label, text_area, 18, font="bold", ellipsis=True)

    def facts(self) -> dict[str, Json]:
        return {"folder": printable_path(self._folder)}
