"""The controls for a person's colour and way of playing, and the dialog that set-up shows them in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core import people
from boardgames.core.i18n import N_, _
from boardgames.ui import prefs, theme, widgets
from boardgames.ui.dialogs import DialogButton, Modal

if TYPE_CHECKING:
    from boardgames.core.person import Person
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect

HEIGHT = 190
_COLOUR_LABELS = (N_("Red"), N_("Blue"), N_("Yellow"), N_("Green"), N_("Purple"), N_("Black"))
# The name of each setting is also that of the field of `Person`.
_SWITCHES = (
    (prefs.AIM_HELP, N_("Aiming help"), N_("In Raft, a piece slides and turns to fit.")),
    (
        prefs.TWO_PRESSES,
        N_("Two presses instead of holding"),
        N_("With the live hand, one press takes hold and the next lets go."),
    ),
)


def draw_own_way(c: Canvas, rect: Rect, person: Person, change: Callable[[str, Any], object]) -> None:
    """`change` gets the name of a field of `Person`, and its new value."""
    colours, rest = rect.cut_top(52, 8)
    swatches = colours.place(min(colours.w, 6 * 60), colours.h).columns(len(theme.PLAYERS))
    for style, (slot, label) in enumerate(zip(swatches, _COLOUR_LABELS, strict=True)):
        disc = slot.place(52, 52)
        spot = c.hotspot(disc, _(label), partial(change, "style", style), tooltip=_(label), radius=26)
        spot.value = chosen = style == person.style
        if chosen or spot.hover:
            c.circle(*disc.centre, 26, theme.WHITE, theme.INK if chosen else theme.SEA, 3)
        c.style_emblem(theme.PLAYERS[style], disc.inset(6))
    for (pref, label, note), row in zip(_SWITCHES, rest.rows(len(_SWITCHES)), strict=True):
        own = getattr(person, pref.setting.name)
        switch = partial(change, pref.setting.name)
        widgets.toggle(c, row, _(label), pref.get() if own is None else own, switch, note=_(note))


class OwnWayDialog(Modal):
    def __init__(self, person: Person) -> None:
        self._person = person

    def draw(self, c: Canvas) -> None:
        c.prompt = self._person.shown_name
        title, area = self.card(c, 600, HEIGHT + 190).cut_top(44, 14)
        c.text(c.prompt, title, 32, font="title", align="centre", ellipsis=True)
        draw_own_way(c, area.cut_top(HEIGHT)[0], self._person, self._change)
        self.draw_button_row(c, area.cut_bottom(54)[0], [DialogButton(_("OK"), kind="primary")])

    def _change(self, field: str, value: Any) -> None:
        known = people.update(lambda latest: latest.changed(self._person.id, **{field: value}))
        self._person = known.get(self._person.id) or self._person
