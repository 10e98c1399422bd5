"""The editor's screen. It connects the input, the builder, the draft's file and the drawing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from functools import partial

from boardgames.core import scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Json
from boardgames.core.storage import printable_path
from boardgames.ui import keys, prefs, solo_player, sound, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.events import Key, Pointer
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from boardgames.ui.unsaved_game import confirm_leaving
from stacker.codes.scenario import MAX_TITLE, Scenario
from stacker.game import GAME
from stacker.solo.buoys import buoy_bounds
from stacker.solo.editor import driver_facts, hud, panel_pages
from stacker.solo.editor.aiming_input import AimingInput
from stacker.solo.editor.builder import Builder
from stacker.solo.editor.buoy_placing import BuoyPlacer
from stacker.solo.editor.draft import Draft
from stacker.solo.editor.draft_file import DraftFile
from stacker.solo.editor.scene import EditorScene
from stacker.solo.shelf import solving, store
from stacker.view.code_copying import copy_code
from stacker.view.hud.labels import Anchors
from stacker.view.hud.layout import MARGIN
from stacker.view.picking import Projection
from stacker.view.viewport import Viewport

_PANEL_WIDTH, _PANEL_HEIGHT = 312, 636
# The shares of the window that the raft may fill, which keep it clear of the panel.
_FILL = 0.5, 0.68


class Page(Enum):
    BASE = N_("Base")
    PIECES = N_("Pieces")
    GOAL = N_("Goal")


class UnsavedDraftDialog(Dialog):
    def __init__(self, cause: str, leave: Callback, copy: Callback) -> None:
        text = _(
            "It cannot be written to {folder}: {cause}. Mend that first, or keep its code somewhere safe."
        )
        choices = (
            DialogButton(_("Leave"), leave, "danger"),
            DialogButton(_("Copy code"), copy, icon="copy", stays=True),
            DialogButton(_("Back"), kind="primary"),
        )
        folder = printable_path(store.folder())
        super().__init__(_("The puzzle is not saved"), text.format(folder=folder, cause=cause), choices)


class EditorScreen(Screen):
    background = theme.SEA

    def __init__(self, file: DraftFile) -> None:
        self.file = file
        self.page = Page.BASE if file.draft.is_bare else Page.PIECES
        self._error_told = ""

    @property
    def busy(self) -> bool:
        return bool(self.builder.release) or self._scene.animating or self.viewport.camera.moving

    @property
    def published(self) -> Scenario | None:
        # The draft's scenario keeps its fingerprint, while the file makes a new scenario at every call.
        solved = solving.published(self.file.draft.scenario, self._runs)
        return solved and replace(self.file.scenario, par=solved.par)

    @property
    def refusal(self) -> str:
        """Why the aimed piece or buoy cannot go where it is."""
        builder = self.builder
        aims = self.page is Page.PIECES and builder.piece is not None and not builder.release
        return (builder.ghost.reason or "") if aims and builder.ghost else self.buoys.refusal

    def enter(self) -> None:
        self._worker = self.app.make_worker(GAME.warm_up)
        self.builder = Builder(self.file, self._worker, self.app.toast)
        self.buoys = BuoyPlacer(self.file)
        self.aiming = AimingInput(self.builder, self.buoys, self._projection, lambda: self.app.pointer)
        self._open_viewport()
        self.resume()

    def resume(self) -> None:
        self._runs = scores.load(GAME).runs
        self.viewport.renderer.set_camera(self.viewport.camera.camera_pose)
        sound.loop("sea")

    def leave(self) -> None:
        try:
            self.builder.finish()
        finally:
            self._worker.close()
            self.file.close()
            self.viewport.close()
            sound.loop(None)

    def back(self) -> None:
        confirm_leaving(self.app, [self], self.close)

    def unsaved_dialog(self, leave: Callback) -> Dialog | None:
        self.builder.finish()
        if self.file.error:
            self.file.save()
        copy = partial(copy_code, self.file.scenario, self.app.toast)
        return UnsavedDraftDialog(self.file.error, leave, copy) if self.file.error else None

    def update(self, dt: float) -> None:
        builder, speed = self.builder, prefs.ANIMATION_SPEED.get()
        release = builder.release
        moves = self._scene.advance(dt * speed, builder, self.page is Page.PIECES) or bool(release)
        builder.advance(dt * speed)
        if release and not builder.release and release.outcome.fallen:
            self._scene.glide_to(builder)
        self._follow_draft()
        if self.viewport.update(dt) or (release and not builder.release):
            self.aiming.refresh()
        if self.aiming.advance(dt, self.app.router.at(*self.app.pointer) is not None) or moves:
            self.invalidate()
        if self.file.error != self._error_told:
            self._error_told = self.file.error
            if self.file.error:
                self.app.warn(_("The puzzle cannot be saved: {cause}.").format(cause=self.file.error))

    def on_pointer(self, event: Pointer) -> None:
        if not self.viewport.on_pointer(event) and self.page is not Page.BASE:
            self.aiming.on_pointer(event)

    def on_key(self, key: Key) -> bool:
        focus = self.focus_state
        on_panel = focus.by_keyboard and focus.focus is not None
        if key.ctrl and key.letter in ("y", "z"):
            self._step(self.file.redo if key.letter == "y" or key.shift else self.file.undo)
        elif key.name == "escape" and on_panel:
            focus.focus = None
        elif key.name == "escape" and (self.builder.has_loose_piece or self.buoys.carried is not None):
            self._empty_hands()
        else:
            aims = self.page is not Page.BASE and not on_panel
            return (aims and self.aiming.on_key(key)) or self.viewport.on_key(key)
        return True

    def show_page(self, page: Page) -> None:
        self._empty_hands()
        self.page, self.aiming.on_buoys = page, page is Page.GOAL

    def solve(self) -> None:
        self._empty_hands()
        self.file.save()
        self.app.navigator.play_on_top(
            solving.try_by_author(self.published or self.file.scenario, solo_player.current())
        )

    def draw(self, c: Canvas) -> None:
        builder, page, with_hands = self.builder, c.rect.inset(MARGIN), self.page is Page.PIECES
        self.viewport.fit()
        self._scene.show(builder, self.buoys.goal, self.aiming.pointed, with_hands)
        anchors = Anchors(builder.state.kit, self._scene.poses, self.viewport.project)
        hud.draw_tags(c, builder, self.refusal, self.aiming.pointed if with_hands else None, anchors)
        column, beside = page.cut_left(_PANEL_WIDTH, MARGIN)
        self._draw_panel(c, column._replace(h=min(column.h, _PANEL_HEIGHT)))
        corner, middle = beside.cut_right(Viewport.BUTTONS_SIZE[0], MARGIN)
        bar = middle.place(min(middle.w, 640), 54, ay=0)
        widgets.prompt_bar(c, bar, self._prompt())
        hud.draw_goal_line(c, bar.moved(0, 62), self.file.draft.state)
        self._draw_undo_buttons(c, corner.place(100, 46, 1, 0))
        camera_pad = corner.place(*Viewport.BUTTONS_SIZE, ay=1)
        self.viewport.draw_buttons(c, camera_pad)
        if with_hands:
            pad, fine = camera_pad.moved(0, -camera_pad.h - 10), self.aiming.fine or "shift" in self.app.held
            hud.draw_aim_buttons(c, pad, builder, self.aiming, self.refusal, fine)
            hud.draw_key_hints(c, middle.cut_bottom(36)[0])

    def facts(self) -> Mapping[str, Json]:
        facts = driver_facts.facts(self.file.draft, self.builder, self.viewport.renderer.camera_pose)
        return {**facts, "refused": self.refusal or None, "published": self.published is not None}

    def spots(self) -> Mapping[str, tuple[float, float]]:
        return driver_facts.spots(self.builder.state, self._projection())

    def _prompt(self) -> str:
        if self.page is Page.BASE:
            return _("Choose a base, and then go on to the pieces.")
        if self.page is Page.PIECES:
            return hud.pieces_prompt(self.builder)
        if self.published and self.buoys.carried is None:
            return _("Your puzzle is ready!")
        return hud.goal_prompt(self.file.draft.state, self.buoys)

    def _draw_panel(self, c: Canvas, rect: Rect) -> None:
        draft = self.file.draft
        widgets.panel(c, rect)
        top, room = rect.inset(14).cut_top(46, 10)
        back, name = top.cut_left(46, 8)
        widgets.icon_button(c, back, "arrow-left", _("Back"), self.back)
        widgets.text_field(c, name, _("Name of the puzzle"), self.file.title, self._rename, limit=MAX_TITLE)
        tabs, room = room.cut_top(44, 12)
        widgets.segmented(c, tabs, {page: _(page.value) for page in Page}, self.page, self.show_page)
        foot, room = room.cut_bottom(108, 6)
        if self.page is Page.BASE:
            panel_pages.draw_base(c, room, draft, self._choose_option)
        elif self.page is Page.PIECES:
            panel_pages.draw_pieces(c, room, self.builder)
        else:
            panel_pages.draw_goal(c, room, draft, self.buoys, self._change)
        self._draw_foot(c, foot)

    def _draw_foot(self, c: Canvas, rect: Rect) -> None:
        """Says how the draft stands, above the button for the next step."""
        draft, published = self.file.draft, self.published
        button, line = rect.cut_bottom(54, 8)
        ink, note = theme.MUTED, _("Solve it yourself to get its code.")
        if published:
            ink, note = theme.GOOD, _("Solved and ready to send. Its par is {par}.").format(par=published.par)
            again, button = button.cut_right(54, 8)
            copy = partial(copy_code, published, self.app.toast)
            widgets.button(c, button, _("Copy code"), copy, "primary", "copy")
            widgets.icon_button(c, again, "play-fill", _("Play again"), self.solve)
        elif draft.state.goal is None and self.page is not Page.GOAL:
            note = _("Every change is saved.")
            label, following = (
                (_("Place pieces"), Page.PIECES) if self.page is Page.BASE else (_("Set a goal"), Page.GOAL)
            )
            widgets.button(c, button, label, partial(self.show_page, following), "primary", "arrow-right")
        else:
            why_not = draft.why_not_playable
            note = why_not or note
            widgets.button(c, button, _("Solve it"), self.solve, "primary", "play-fill", disabled=why_not)
        if self.file.error:
            ink, note = theme.BAD, _("The puzzle is not saved")
        c.text(note, line, 15, ink, "bold", "centre", "bottom", wrap=True)

    def _draw_undo_buttons(self, c: Canvas, rect: Rect) -> None:
        file, (undo, redo) = self.file, rect.columns(2, 8)
        no_undo = "" if file.can_undo or self.builder.has_loose_piece else _("There is nothing to undo.")
        press = partial(self._step, file.undo)
        widgets.icon_button(c, undo, "arrow-u-up-left", _("Undo"), press, disabled=no_undo, key=keys.UNDO)
        no_redo = "" if file.can_redo else _("There is nothing to redo.")
        widgets.icon_button(
            c, redo, "arrow-clockwise", _("Redo"), partial(self._step, file.redo), disabled=no_redo
        )

    def _step(self, step: Callback) -> None:
        """Undoes or redoes. A piece in the hand is put back instead."""
        self.builder.finish()
        if not self.builder.has_loose_piece:
            step()
        self._empty_hands()
        self._scene.glide_to(self.builder)

    def _choose_option(self, name: str, value: str | bool) -> None:
        draft = self.file.draft
        change = partial(self._change, draft.with_option(name, value))
        if name != "base" or value == draft.base or draft.is_bare:
            change()
            return
        choices = (
            DialogButton(_("Cancel"), kind="primary"),
            DialogButton(_("Change the base"), change, "danger"),
        )
        text = _("Another base begins bare, with no pieces and no goal. Undo brings this raft back.")
        self.app.push(Dialog(_("Begin again on another base?"), text, choices))

    def _change(self, draft: Draft) -> None:
        self.file.change(draft)
        self._empty_hands()

    def _rename(self, title: str) -> None:
        try:
            self.file.rename(title)
        except Refusal as refusal:
            self.app.toast(str(refusal))

    def _empty_hands(self) -> None:
        self.builder.put_back()
        self.buoys.carried = None
        self._follow_draft()
        self.aiming.refresh()

    def _follow_draft(self) -> None:
        """Fits the view to a draft that has changed. The renderer is built for one kit and its rules."""
        state, shown = self.file.draft.state, self._framed.state
        if state.kit is not shown.kit or state.advanced != shown.advanced:
            self.viewport.close()
            self._open_viewport()
        elif state is not shown and not self.builder.release:
            self._frame()

    def _open_viewport(self) -> None:
        self.viewport = Viewport(self.app, self.file.draft.state, self.region_3d())
        self._scene = EditorScene(self.viewport.renderer)
        camera = self.viewport.camera
        camera.fill = _FILL
        self._frame()
        camera.home_view()
        camera.jump_to(camera.target_pose)
        self.viewport.renderer.set_camera(camera.camera_pose)

    def _frame(self) -> None:
        self._framed = draft = self.file.draft
        self.viewport.camera.keep_in_frame(draft.state.poses, buoy_bounds(draft.state.kit, draft.goal))

    def _projection(self) -> Projection:
        return Projection(self.viewport.renderer.camera_pose, self.app.size)
