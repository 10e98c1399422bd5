"""The page of the settings on which keys are rebound."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.keys import KeyAction
from stacker.app.registry import frontends

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key
    from boardgames.ui.rect import Rect

_ROW_HEIGHT = 50


def actions_by_heading() -> dict[str, list[KeyAction]]:
    """Returns the key actions by translated heading: the common ones first, then each game's."""
    found = {_("Everywhere"): list(keys.COMMON)}
    for frontend in frontends():
        if own := [action for action in frontend.actions if action not in keys.COMMON]:
            found[_(frontend.game.info.title)] = own
    return found


def conflicting_actions(action: KeyAction) -> list[KeyAction]:
    """Returns the actions that can apply on the same screen as `action`, and so cannot share its key."""
    common, *games = actions_by_heading().values()
    return common + [other for own in games if action in own or action in common for other in own]


class KeyCaptureDialog(Dialog):
    takes_all_keys = True

    def __init__(self, action: KeyAction) -> None:
        text = _("Press the new key for “{action}”.").format(action=_(action.label))
        super().__init__(_("Press a key"), text, [DialogButton(_("Cancel"))])
        self._action = action

    def on_key(self, key: Key) -> bool:
        if key.name == "escape":
            self.close()
        elif key.name in keys.RESERVED:
            self.app.toast(
                _("{key} is needed to move through the menus.").format(key=keys.key_label(key.name))
            )
        elif not key.repeat:
            for other in keys.rebind(self._action, key.name, conflicting_actions(self._action)):
                self.app.toast(_("“{action}” is now on {key}.").format(action=_(other.label), key=other.hint))
            self.close()
        return True


def draw(c: Canvas, rect: Rect, open_dialog: Callable[[Dialog], None]) -> None:
    rows: list[str | list[KeyAction]] = []
    for heading, actions in actions_by_heading().items():
        rows += [heading, *(actions[index : index + 2] for index in range(0, len(actions), 2))]

    def draw_row(c: Canvas, slot: Rect, index: int) -> None:
        row = rows[index]
        if isinstance(row, str):
            c.text(row, slot.inset(0, 6), 24, theme.DEEP, "title", valign="bottom")
            return
        for action, cell in zip(row, slot.inset(0, 4).columns(2, 40), strict=False):
            key_area, text_area = cell.cut_right(120, 10)
            c.text(_(action.label), text_area, 18, font="bold", wrap=True)
            capture_key = partial(open_dialog, KeyCaptureDialog(action))
            icon = f"arrow-{action.key.removeprefix('arrow_')}" if action.key in keys.ARROWS else None
            if icon:
                widgets.icon_button(c, key_area, icon, action.hint, capture_key, id=action.id)
            else:
                widgets.button(c, key_area, action.hint, capture_key, id=action.id)

    widgets.scroll_list(c, rect, "keys", len(rows), _ROW_HEIGHT, draw_row)
