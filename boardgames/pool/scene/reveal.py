"""The panel over the terrace on which the cards are turned over."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.pool.scene import texts, turn_order
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback


def draw_reveal(c: Canvas, snapshot: Snapshot, on_understood: Callback | None) -> None:
    """With `on_understood`, the panel also explains the rule and waits for a button, which calls it."""
    waits = on_understood is not None and snapshot.progress >= 1
    with c.at(opacity=snapshot.progress_between(0, 0.15)):
        c.box(c.rect, theme.alpha(theme.DEEP, 0.6))
        c.block(c.rect)
        panel = c.rect.place(
            max(800, turn_order.PITCH * len(snapshot.state.revealed) + 60), 510 if on_understood else 370
        )
        c.box(panel, theme.PAPER, 24, shadow=18)
        title, rest = panel.inset(24, 18).cut_top(46, 10)
        c.text(_("You get the number on the next card!"), title, 30, font="title", align="centre")
        cards, rest = rest.cut_top(264, 4)
        turn_order.draw_large_cards(c, cards, snapshot)
    if waits:
        button, sentence = rest.cut_bottom(56, 4)
        c.text(
            texts.reveal_explanation(snapshot.state, snapshot.names), sentence, 20, align="centre", wrap=True
        )
        widgets.button(c, button.place(220, 56), _("Got it"), on_understood, "primary", default=True)
