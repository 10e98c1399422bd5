"""The dialog in which the player exports a fall."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.storage import data_folder, describe_error, printable_path, unused_path, write_atomically
from boardgames.core.worker import Finished, Progressed, Worker, WorkerLost
from boardgames.ui import desktop, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect
from stacker.replay import texts
from stacker.replay.clip.export import export
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.timeline import Fall, Timeline
from stacker.turn.match_types import RaftMatch
from stacker.view.scene3d.camera import CameraPose

_LABELS = {ClipFormat.GIF: "GIF", ClipFormat.WEBP: "WebP", ClipFormat.MP4: "MP4", ClipFormat.PNG: "PNG"}


def clips_folder() -> Path:
    return data_folder() / "clips"


class ExportDialog(Modal):
    """`camera_pose` is the player's own camera, if they have moved it."""

    def __init__(
        self, match: RaftMatch, timeline: Timeline, fall: Fall, xray: bool, camera_pose: CameraPose | None
    ) -> None:
        self._match, self._timeline, self._own_camera = match, timeline, camera_pose
        self._request = replace(
            ExportRequest.with_defaults(fall.number, ClipFormat.GIF), xray=xray, camera_pose=camera_pose
        )
        self._worker = Worker()
        self._progress = 0.0
        self._saved_path: Path | None = None
        self._error_message = ""

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def leave(self) -> None:
        self._worker.close()

    def back(self) -> None:
        if self._worker.busy:
            self._worker.cancel()
        else:
            self.close()

    def update(self, dt: float) -> None:
        try:
            for event in self._worker.poll():
                self.invalidate()
                if isinstance(event, Progressed) and isinstance(event.payload, float):
                    self._progress = event.payload
                elif isinstance(event, WorkerLost):
                    # A lost worker would go on in this process, and spoil the window's OpenGL context.
                    self._worker.close()
                    self._worker = Worker()
                    self._error_message = _(
                        "The export keeps stopping. “stacker doctor” checks the graphics driver."
                    )
                elif isinstance(event, Finished):
                    self._worker.close()
                    self._save(event.result)
        except (OSError, Refusal) as error:
            message = _("The clip cannot be saved in {folder}: {cause}.")
            self._error_message = message.format(
                folder=printable_path(clips_folder()), cause=describe_error(error)
            )
            self.invalidate()

    def _start(self) -> None:
        self._progress, self._error_message = 0.0, ""
        self._worker.start(export, self._match, self._request, reports=True)

    def _save(self, content: bytes) -> None:
        request, day = self._request, self._match.header.date.astimezone().date()
        path = unused_path(clips_folder() / f"raft-{day}-fall-{request.fall_number}{request.format.value}")
        write_atomically(path, content)
        self._saved_path = path

    def _change(self, name: str, value: object) -> None:
        self._request = replace(self._request, **{name: value})  # type: ignore[arg-type]

    def _set_format(self, format: ClipFormat) -> None:
        request = self._request
        self._request = replace(
            ExportRequest.with_defaults(request.fall_number, format),
            caption=request.caption,
            xray=request.xray,
            camera_pose=request.camera_pose,
        )

    def draw(self, c: Canvas) -> None:
        if self._saved_path:
            self._draw_saved(c, self._saved_path)
        elif self._worker.busy:
            room = self._draw_card(c, _("Exporting…"), 250)
            buttons, room = room.cut_bottom(54, 20)
            widgets.progress_bar(c, room.place(room.w, 18), self._progress)
            self.draw_button_row(c, buttons, [DialogButton(_("Cancel"), self._worker.cancel, stays=True)])
        else:
            self._draw_form(c)

    def _draw_card(self, c: Canvas, title: str, height: float) -> Rect:
        """Draws the dialog's card and title, and returns the space below the title."""
        c.prompt = title
        head, room = self.card(c, 680, height).cut_top(44, 14)
        c.text(title, head, 32, font="title", align="centre")
        return room

    def _draw_saved(self, c: Canvas, path: Path) -> None:
        buttons, room = self._draw_card(c, _("Saved"), 300).cut_bottom(54, 20)
        name, folder = room.cut_top(32, 4)
        c.text(path.name, name, 21, font="bold", align="centre")
        c.text(printable_path(path.parent), folder, 16, theme.MUTED, align="centre", wrap=True, ellipsis=True)
        reveal = partial(desktop.show_folder, self.app, path.parent)
        self.draw_button_row(
            c,
            buttons,
            [
                DialogButton(_("Show the folder"), reveal, icon="folder-open"),
                DialogButton(_("Done"), kind="primary"),
            ],
        )

    def _draw_form(self, c: Canvas) -> None:
        request = self._request
        toggles: list[tuple[str, bool, Callable[[bool], None]]] = [
            (_("Say why it fell"), request.caption, partial(self._change, "caption")),
            (_("X-ray"), request.xray, partial(self._change, "xray")),
        ]
        if own := self._own_camera:
            toggles.append(
                (
                    _("My camera"),
                    bool(request.camera_pose),
                    lambda on: self._change("camera_pose", own if on else None),
                )
            )
        buttons, room = self._draw_card(c, _("Export a fall"), 392 + 44 * len(toggles)).cut_bottom(54, 16)
        row, room = room.cut_top(72, 14)
        self._draw_fall(c, row)
        row, room = room.cut_top(46, 6)
        widgets.segmented(c, row, _LABELS, request.format, self._set_format)
        row, room = room.cut_top(56, 4)
        notes = {
            ClipFormat.GIF: _("A loop that plays everywhere, {width}×{height}."),
            ClipFormat.WEBP: _("A sharper loop for the web, {width}×{height}."),
            ClipFormat.MP4: _("A video for phones and players, {width}×{height}."),
            ClipFormat.PNG: _("One picture of the fall, {width}×{height}."),
        }
        problem = request.format.unavailable_reason or self._error_message
        note = problem or notes[request.format].format(width=request.width, height=request.height)
        c.text(note, row, 16, theme.BAD if problem else theme.MUTED, align="centre", wrap=True, ellipsis=True)
        for label, value, change in toggles:
            row, room = room.cut_top(44)
            widgets.toggle(c, row.inset(8, 0), label, value, change)
        start = (
            partial(self.app.toast, request.format.unavailable_reason)
            if request.format.unavailable_reason
            else self._start
        )
        self.draw_button_row(
            c,
            buttons,
            [DialogButton(_("Cancel")), DialogButton(_("Save"), start, "primary", "export", stays=True)],
        )

    def _draw_fall(self, c: Canvas, row: Rect) -> None:
        number, count = self._request.fall_number, len(self._timeline.falls)
        fall = self._timeline.falls[number - 1]
        c.box(row, theme.SAND, 16)
        room = row.inset(12, 8)
        for step, icon, label in ((-1, "caret-left", _("Previous fall")), (1, "caret-right", _("Next fall"))):
            if count > 1:
                choose = partial(self._change, "fall_number", (number - 1 + step) % count + 1)
                widgets.icon_button(c, room.place(44, 44, (step + 1) / 2), icon, label, choose)
        upper, lower = room.inset(52, 0).cut_top(30)
        title = _("Fall {number} of {count}").format(number=number, count=count)
        c.text(
            f"{title} · {self._timeline.names[fall.timed_move.seat]}",
            upper,
            21,
            font="title",
            align="centre",
            ellipsis=True,
        )
        c.text(texts.cost_text(fall), lower, 16, theme.MUTED, "bold", "centre")

    def facts(self) -> dict[str, Json]:
        return {"progress": self._progress, "saved": str(self._saved_path) if self._saved_path else None}
