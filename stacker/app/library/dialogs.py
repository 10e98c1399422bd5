"""The library's dialogs: one to rename a game, and one that waits for a file to open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from boardgames.core import file_warnings, record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import printable
from boardgames.core.match import AnyMatch
from boardgames.core.record import MAX_TITLE
from boardgames.core.storage import describe_error
from boardgames.core.worker import Finished
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton, Modal
from stacker.app import registry


class RenameDialog(Modal):
    def __init__(self, title: str, on_save: Callable[[str], None]) -> None:
        self.title, self._on_save = title, on_save

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Name this game")
        top_row, area = self.card(c, 640, 268).cut_top(44, 18)
        c.text(c.prompt, top_row, 32, font="title", align="centre")
        save = DialogButton(_("Save"), lambda: self._on_save(self.title), "primary")
        widgets.text_field(
            c,
            area.cut_top(52)[0],
            _("With no name, the players’ names are shown"),
            self.title,
            partial(setattr, self, "title"),
            limit=MAX_TITLE,
            on_enter=partial(self.choose, save),
            autofocus=True,
            id="title",
        )
        self.draw_button_row(c, area.cut_bottom(54)[0], [DialogButton(_("Cancel")), save])


class OpenFileDialog(Modal):
    """Opens a record file and copies it to the library. A worker reads it, as it may have to be played."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def busy(self) -> bool:
        return True

    def enter(self) -> None:
        self._worker = self.app.make_worker()
        self._worker.start(_open_with_warnings, self._path)

    def leave(self) -> None:
        self._worker.close()

    def update(self, dt: float) -> None:
        try:
            for event in self._worker.poll():
                if isinstance(event, Finished):
                    match, warnings = event.result
                    self._copy_to_library(match)
                    self.close()
                    self.app.navigator.review(match)
                    for warning in warnings:
                        self.app.toast(f"{printable(self._path.name)}: {warning}")
        except Refusal as refusal:
            self.close()
            self.app.navigator.report(refusal)

    def _copy_to_library(self, match: AnyMatch) -> None:
        try:
            if not record_store.file_of(match).exists():
                record_store.save(match)
        except (OSError, Refusal) as error:
            self.app.toast(_("The library cannot keep a copy: {cause}.").format(cause=describe_error(error)))

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Opening…")
        top_row, area = self.card(c, 560, 236).cut_top(44, 8)
        c.text(c.prompt, top_row, 32, font="title", align="centre")
        c.text(
            printable(self._path.name), area.cut_top(40)[0], 18, theme.MUTED, align="centre", ellipsis=True
        )
        self.draw_button_row(c, area.cut_bottom(54)[0], [DialogButton(_("Cancel"))])


def _open_with_warnings(path: Path) -> tuple[AnyMatch, list[str]]:
    with file_warnings.collected() as warnings:
        return record_store.open_match(path, registry.find_game), warnings
