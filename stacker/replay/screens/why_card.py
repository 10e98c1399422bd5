"""The card that explains a fall: the seesaw, who was on each side, and what would have stood."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback
from boardgames.ui.painter import Align
from boardgames.ui.rect import Rect
from stacker.replay import why_texts
from stacker.replay.screens import seesaw_picture
from stacker.replay.screens.explanation import Explanation

WIDTH, HEIGHT = 372, 562
_GOOD_FILL = "#dcf5e6"


@dataclass(frozen=True)
class CardActions:
    watch: Callback
    show_forces: Callback
    close: Callback


def draw(c: Canvas, rect: Rect, explanation: Explanation, to_the_right: bool, actions: CardActions) -> None:
    widgets.panel(c, rect)
    head, rest = rect.inset(12, 10).cut_top(40, 6)
    button, title = head.cut_right(40, 8)
    c.text(_("Why it fell"), title.inset(6, 0), 24, font="title")
    widgets.icon_button(c, button, "x", _("Close the explanation"), actions.close, "quiet")
    picture, rest = rest.cut_top(226, 8)
    seesaw_picture.draw(c, picture, explanation, to_the_right)
    button, rest = rest.cut_bottom(40, 8)
    widgets.button(c, button, _("Show the forces"), actions.show_forces, icon="scan")
    offer, rest = rest.cut_bottom(68, 4)
    draw_alternative(c, offer, explanation, actions.watch)
    if explanation.seesaw:
        note, rest = rest.cut_bottom(22)
        text = _("The further from the edge, the more a piece counts.")
        c.text(text, note, 14, theme.MUTED, "bold", "centre")
        left, right = rest.columns(2, 8)
        _draw_side(c, right if to_the_right else left, explanation, heavy=True)
        _draw_side(c, left if to_the_right else right, explanation, heavy=False)
    else:
        text = why_texts.no_seesaw_sentence(explanation.timed_move)
        c.text(text, rest.inset(12, 0), 20, font="title", align="centre", wrap=True)


def _draw_side(c: Canvas, rect: Rect, explanation: Explanation, heavy: bool) -> None:
    head, rest = rect.cut_top(30, 4)
    c.box(head, seesaw_picture.HEAVY if heavy else seesaw_picture.LIGHT, 15)
    title = _("This side won") if heavy else _("Too light")
    c.text(title, head.inset(8, 0), 17, theme.WHITE, "title", "centre")
    weights = [weight for weight in explanation.weights if (weight.arm > 0) == heavy]
    names = why_texts.side_names(explanation.kit, weights) or [_("The short end")]
    height = min(rest.h / len(names), 22)
    for row, name in enumerate(names):
        line = Rect(rest.x, rest.y + row * height, rest.w, height)
        c.text(name, line, min(17, height * 0.85), font="bold", align="centre")


def draw_alternative(c: Canvas, rect: Rect, explanation: Explanation, on_watch: Callback) -> None:
    """Says what would have stood, with a button to watch it."""
    can_watch = bool(explanation.alternative and explanation.alternative.steps)
    c.box(rect, _GOOD_FILL if can_watch else theme.SAND, 14)
    words = rect.inset(12, 5)
    if can_watch:
        label = _("Watch it")
        button, words = words.cut_right(widgets.button_width(c, label, 42, icon=True) - 18, 8)
        widgets.button(c, button.place(button.w, 42), label, on_watch, "primary", "play-fill")
    colour = theme.INK if explanation.alternative else theme.MUTED
    align: Align = "left" if can_watch else "centre"
    c.text(explanation.alternative_sentence, words, 17, colour, "bold", align, wrap=True)
