"""The settings screen. A setting applies as soon as it is changed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core.i18n import LANGUAGES, N_, _
from boardgames.ui import keys, prefs, sound, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from boardgames.ui.window import first_size
from stacker.app import key_settings

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

_WINDOW_SIZES = ((1024, 600), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
_QUALITIES = {"auto": N_("Automatic"), "low": N_("Low"), "medium": N_("Medium"), "high": N_("High")}


@dataclass(frozen=True)
class SettingRow:
    """`label` and `note` are untranslated."""

    pref: prefs.Pref[Any]
    label: str
    note: str = ""


@dataclass(frozen=True)
class SettingsPage:
    title: str
    icon: str
    rows: Sequence[SettingRow] = ()


KEYS_PAGE = SettingsPage(N_("Keys"), "keyboard")
PAGES = (
    SettingsPage(N_("Display"), "monitor", (
        SettingRow(prefs.LANGUAGE, N_("Language")),
        SettingRow(prefs.FULL_SCREEN, N_("Full screen")),
        SettingRow(prefs.WINDOW_SIZE, N_("Window size"), N_("Or drag the window’s edge.")),
        SettingRow(prefs.SCALE, N_("Interface scale"), N_("Above 100%, text grows where there is room.")),
        SettingRow(prefs.QUALITY, N_("3D quality"), N_("Automatic picks what runs smoothly.")),
    )),
    SettingsPage(N_("Sound"), "speaker-high", (
        SettingRow(prefs.MUTE, N_("Mute")),
        SettingRow(prefs.VOLUME, N_("Volume")),
        SettingRow(prefs.EFFECTS_VOLUME, N_("Effects"), N_("Wood, water, cards and clicks.")),
        SettingRow(prefs.SEA_VOLUME, N_("The sea"), N_("The waves around the raft.")),
        SettingRow(prefs.QUIET_IN_BACKGROUND, N_("Quiet in the background"),
                   N_("No sound while you are in another window.")),
    )),
    SettingsPage(N_("Motion"), "film-strip", (
        SettingRow(prefs.ANIMATION_SPEED, N_("Animation speed")),
        SettingRow(prefs.REDUCED_MOTION, N_("Reduced motion"),
                   N_("Things jump into place, and nothing sways.")),
        SettingRow(prefs.INSTANT_REPLAY, N_("Instant replay"), N_("Shows each fall again in slow motion.")),
    )),
    SettingsPage(N_("Controls"), "game-controller", (
        SettingRow(prefs.AIM_HELP, N_("Aiming help"), N_("In Raft, a piece slides and turns to fit.")),
        SettingRow(prefs.TWO_PRESSES, N_("Two presses instead of holding"),
                   N_("With the live hand, one press takes hold and the next lets go.")),
        SettingRow(prefs.CAMERA_SPEED, N_("Camera speed")),
        SettingRow(prefs.INVERT_X, N_("Invert the camera left and right")),
        SettingRow(prefs.INVERT_Y, N_("Invert the camera up and down")),
    )),
    KEYS_PAGE,
)  # fmt: skip


class SettingsScreen(MenuPage):
    def __init__(self) -> None:
        self.page = PAGES[0]
        # The scale while its slider is dragged. Applying it at once would move the slider under the pointer.
        self._dragged_scale: float | None = None
        # For each page that was reset, the values from before.
        self._before_reset: dict[str, dict[prefs.Pref[Any], Any]] = {}

    def update(self, dt: float) -> None:
        if self._dragged_scale is not None and not self.focus_state.dragging:
            prefs.SCALE.set(self._dragged_scale)
            self._dragged_scale = None

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Settings")
        self.backdrop(c)
        area = widgets.page_heading(c, c.prompt)
        tabs, panel = area.place(area.w, 610, ay=0).cut_left(260, 18)
        for index, page in enumerate(PAGES):
            kind: widgets.ButtonKind = "primary" if page is self.page else "secondary"
            slot = tabs.cut_top(60)[0].moved(0, 70 * index)
            widgets.button(
                c, slot, _(page.title), partial(setattr, self, "page", page), kind, page.icon, id=page.icon
            )
        widgets.panel(c, panel, radius=24)
        footer, panel = panel.inset(36, 20).cut_bottom(46, 8)
        if self.page is KEYS_PAGE:
            key_settings.draw(c, panel, self.app.push)
        for row in self.page.rows:
            slot, panel = panel.cut_top(84)
            self._draw_row(c, slot.inset(0, 12), row)
            c.box(slot.cut_bottom(1.5)[0], theme.SAND)
        reset, footer = footer.cut_right(280, 12)
        widgets.button(c, reset, _("Reset this page"), self._reset, icon="arrow-counter-clockwise")
        if self.page.title in self._before_reset:
            undo = footer.cut_right(280)[0]
            widgets.button(
                c, undo, _("Undo the reset"), self._undo_reset, "primary", "arrow-u-up-left", key=keys.UNDO
            )

    def _draw_row(self, c: Canvas, rect: Rect, row: SettingRow) -> None:
        pref, label, note = row.pref, _(row.label), _(row.note) if row.note else ""
        if isinstance(pref.get(), bool):
            widgets.toggle(c, rect, label, pref.get(), pref.set, note=note, id=pref.setting.name)
            return
        control, text_area = rect.cut_right(470, 16)
        widgets.caption(c, text_area, label, note)
        control = control.place(control.w, 46)
        if isinstance(pref, prefs.NumberPref):
            value = self._dragged_scale if pref is prefs.SCALE and self._dragged_scale else pref.get()
            percent_area, track = control.cut_right(70, 8)
            slide = partial(self._slide, pref)
            widgets.slider(c, track, label, value, slide, pref.low, pref.high, id=pref.setting.name)
            c.text(
                _("{percent}%").format(percent=round(100 * value)),
                percent_area,
                18,
                font="bold",
                align="right",
            )
        else:
            choices, value, choose = self._choices(pref)
            widgets.segmented(c, control, choices, value, choose, id=pref.setting.name)

    def _choices(self, pref: prefs.Pref[Any]) -> tuple[Mapping[Any, str], Any, Callable[[Any], object]]:
        if pref is prefs.LANGUAGE:
            return {"auto": _("Automatic"), **LANGUAGES}, pref.get(), pref.set
        if pref is prefs.QUALITY:
            return {name: _(label) for name, label in _QUALITIES.items()}, pref.get(), pref.set
        width, height = self.app.window.screen_size
        fitting = [size for size in _WINDOW_SIZES if size[0] <= width and size[1] <= height] or _WINDOW_SIZES[
            :2
        ]
        return {size: "{}×{}".format(*size) for size in fitting[-4:]}, self.app.window.size, self._resize

    def _resize(self, size: tuple[int, int]) -> None:
        prefs.FULL_SCREEN.set(False)
        prefs.WINDOW_SIZE.set(size)
        self.app.window.set_size(size)

    def _slide(self, pref: prefs.NumberPref, value: float) -> None:
        if pref is prefs.SCALE:
            self._dragged_scale = value
        elif value != pref.get():
            pref.set(value)
            if pref in (prefs.VOLUME, prefs.EFFECTS_VOLUME):
                sound.play("wood")

    def _reset(self) -> None:
        window = self.app.window
        values = {pref: pref.get() for pref in [row.pref for row in self.page.rows] or [prefs.KEYS]}
        if prefs.WINDOW_SIZE in values and window.windowed_size != first_size(None, window.screen_size):
            # A window that was dragged to its size has no stored one yet.
            values[prefs.WINDOW_SIZE] = window.windowed_size
        changed = {pref: value for pref, value in values.items() if value != pref.setting.default}
        if changed:
            self._before_reset[self.page.title] = self._before_reset.get(self.page.title, {}) | changed
            self._apply({pref: pref.setting.default for pref in changed})

    def _undo_reset(self) -> None:
        self._apply(self._before_reset.pop(self.page.title))

    def _apply(self, values: Mapping[prefs.Pref[Any], Any]) -> None:
        for pref, value in values.items():
            pref.set(value)
            if pref is prefs.WINDOW_SIZE:
                self.app.window.set_size(first_size(value, self.app.window.screen_size))
