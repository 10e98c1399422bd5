"""The dialog in which the player exports a fall, a whole game or a reel."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.file_names import safe_stem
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
from stacker.replay.clip.request import ClipFormat, ClipKind, ClipShape, ExportRequest
from stacker.replay.timeline import Fall, Timeline
from stacker.turn.match_types import RaftMatch
from stacker.view.scene3d.camera import CameraPose

_LABELS = {ClipFormat.GIF: "GIF", ClipFormat.WEBP: "WebP", ClipFormat.MP4: "MP4", ClipFormat.PNG: "PNG"}


def clips_folder() -> Path:
    return data_folder() / "clips"


def _kind_labels() -> dict[ClipKind, str]:
    return {
        ClipKind.FALL: _("One fall"),
        ClipKind.TIME_LAPSE: _("Whole game"),
        ClipKind.REEL: _("Best moments"),
    }


class ExportDialog(Modal):
    """`camera_pose` is the player's own camera, if they have moved it. With no `fall` it opens on `kind`."""

    def __init__(
        self,
        match: RaftMatch,
        timeline: Timeline,
        fall: Fall | None = None,
        xray: bool = False,
        camera_pose: CameraPose | None = None,
        kind: ClipKind = ClipKind.TIME_LAPSE,
    ) -> None:
        self._match, self._timeline, self._own_camera = match, timeline, camera_pose
        self._kind = ClipKind.FALL if fall else kind
        self._fall = fall or timeline.biggest_fall
        self._format, self._shape = ClipFormat.GIF, ClipShape.WIDE
        self._caption, self._xray, self._uses_own_camera = True, xray, camera_pose is not None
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
        except Refusal as refusal:
            self._error_message = str(refusal)
            self.invalidate()
        except OSError as error:
            message = _("The clip cannot be saved in {folder}: {cause}.")
            self._error_message = message.format(
                folder=printable_path(clips_folder()), cause=describe_error(error)
            )
            self.invalidate()

    def _start(self) -> None:
        self._progress, self._error_message = 0.0, ""
        self._worker.start(export, self._match, self._request(), reports=True)

    def _request(self) -> ExportRequest:
        request = ExportRequest.with_defaults(
            self._fall.number if self._fall else 0, self._format, self._shape
        )
        request = replace(request, kind=self._kind, caption=self._caption)
        if self._kind is not ClipKind.FALL:
            # The X-ray of a whole game would give hints for one that is still going on.
            return request
        return replace(
            request, xray=self._xray, camera_pose=self._own_camera if self._uses_own_camera else None
        )

    def _save(self, content: bytes) -> None:
        names, day = self._timeline.names, self._match.header.date.astimezone().date()
        what = _kind_labels()[self._kind]
        if self._kind is ClipKind.FALL and self._fall:
            names = (names[self._fall.timed_move.seat],)
            what = _("Fall {number}").format(number=self._fall.number)
        # The names come last, where a long list of them is cut off.
        stem = safe_stem(f"{day} {what} - {', '.join(names)}")
        path = unused_path(clips_folder() / f"{stem}{self._format.value}")
        write_atomically(path, content)
        self._saved_path = path

    def _change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._error_message = ""
        if self._kind is not ClipKind.FALL and self._format is ClipFormat.PNG:
            self._format = ClipFormat.GIF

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
        c.text(path.name, name, 21, font="bold", align="centre", ellipsis=True)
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
        is_fall = self._kind is ClipKind.FALL
        toggles = {"_caption": _("Say why it fell") if is_fall else _("Captions")}
        if is_fall:
            toggles["_xray"] = _("X-ray")
            if self._own_camera:
                toggles["_uses_own_camera"] = _("My camera")
        # Its height is the same for every kind, so that no button moves away under the pointer.
        height = 570 + 44 * bool(self._own_camera)
        buttons, room = self._draw_card(c, _("Export a clip"), height).cut_bottom(54, 12)
        row, room = room.cut_top(46, 10)
        kinds = {
            kind: label for kind, label in _kind_labels().items() if self._fall or kind is not ClipKind.FALL
        }
        widgets.segmented(c, row, kinds, self._kind, partial(self._change, "_kind"))
        row, room = room.cut_top(72, 10)
        self._draw_content(c, row)
        row, room = room.cut_top(46, 10)
        formats = {each: label for each, label in _LABELS.items() if is_fall or each is not ClipFormat.PNG}
        widgets.segmented(c, row, formats, self._format, partial(self._change, "_format"))
        row, room = room.cut_top(46, 2)
        shapes = {ClipShape.WIDE: _("Wide"), ClipShape.SQUARE: _("Square"), ClipShape.UPRIGHT: _("Upright")}
        widgets.segmented(c, row, shapes, self._shape, partial(self._change, "_shape"))
        row, room = room.cut_top(52, 2)
        self._draw_note(c, row)
        for name, label in toggles.items():
            row, room = room.cut_top(44)
            widgets.toggle(c, row.inset(8, 0), label, getattr(self, name), partial(self._change, name))
        unavailable = self._format.unavailable_reason
        start = partial(self.app.toast, unavailable) if unavailable else self._start
        self.draw_button_row(
            c,
            buttons,
            [DialogButton(_("Cancel")), DialogButton(_("Save"), start, "primary", "export", stays=True)],
        )

    def _draw_note(self, c: Canvas, row: Rect) -> None:
        notes = {
            ClipFormat.GIF: _("A loop that plays everywhere, {width}×{height}."),
            ClipFormat.WEBP: _("A sharper loop for the web, {width}×{height}."),
            ClipFormat.MP4: _("A video with sound, for phones and players, {width}×{height}."),
            ClipFormat.PNG: _("One picture of the fall, {width}×{height}."),
        }
        request, problem = self._request(), self._format.unavailable_reason or self._error_message
        note = problem or notes[self._format].format(width=request.width, height=request.height)
        c.text(note, row, 16, theme.BAD if problem else theme.MUTED, align="centre", wrap=True, ellipsis=True)

    def _draw_content(self, c: Canvas, row: Rect) -> None:
        c.box(row, None, 16, theme.LINE, 2)
        if self._kind is ClipKind.FALL and self._fall:
            self._draw_fall(c, row.inset(12, 8), self._fall)
            return
        text = _("The whole game in at most 30 seconds. It slows down for falls and saves.")
        if self._kind is ClipKind.REEL:
            text = _("The biggest splashes and the closest calls of this game and the others of its series.")
        c.text(text, row.inset(24, 6), 18, align="centre", wrap=True)

    def _draw_fall(self, c: Canvas, room: Rect, fall: Fall) -> None:
        falls = self._timeline.falls
        for step, icon, label in ((-1, "caret-left", _("Previous fall")), (1, "caret-right", _("Next fall"))):
            if len(falls) > 1:
                choose = partial(self._change, "_fall", falls[(fall.number - 1 + step) % len(falls)])
                widgets.icon_button(c, room.place(44, 44, (step + 1) / 2), icon, label, choose)
        upper, lower = room.inset(52, 0).cut_top(30)
        title = _("Fall {number} of {count}").format(number=fall.number, count=len(falls))
        name = self._timeline.names[fall.timed_move.seat]
        c.text(f"{title} · {name}", upper, 21, font="title", align="centre", ellipsis=True)
        c.text(texts.cost_text(fall), lower, 16, theme.MUTED, "bold", "centre")

    def facts(self) -> dict[str, Json]:
        return {"progress": self._progress, "saved": str(self._saved_path) if self._saved_path else None}
