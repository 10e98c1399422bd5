"""Reach's tab: the bases at the left, and the selected base's bests and history at the right."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from boardgames.core.game import Options
from boardgames.core.i18n import _
from boardgames.core.scores import Scores
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.prefs import Pref
from boardgames.ui.rect import Rect
from stacker.codes.scenario import chosen_options
from stacker.raft.base import BOX
from stacker.raft.variants import BASES, CHALLENGES, FIGURE_RULES, Challenge, FigureRule
from stacker.solo.medals import BOT_SCORES, medals_for
from stacker.solo.menu import run_details
from stacker.solo.menu.run_widgets import draw_choice_tile, draw_medals
from stacker.solo.menu.tab import TabContext
from stacker.view import variant_pictures

BASE = Pref("solo_base", BOX, lambda field: field.choice(BASES))
FIGURES = Pref("solo_figures", FigureRule.ANY.value, lambda field: field.choice(FIGURE_RULES))


def bot_run(base: str) -> Path:
    """The record of `hard`'s best run on this base. tools/build_reach.py writes it."""
    return BOT_SCORES.with_name(f"{base}.stacker")


def draw(c: Canvas, area: Rect, context: TabContext) -> None:
    left, right = area.cut_left(400, 20)
    footer, left = left.cut_bottom(54, 10)
    rules, left = left.cut_bottom(52, 10)
    tiles = (tile for row in left.rows(len(BASES) // 2, 10) for tile in row.columns(2, 10))
    for base, tile in zip(BASES, tiles, strict=True):
        _draw_base(c, tile, base, context.scores)
    _draw_figure_rules(c, rules)
    base = BASE.get()
    tutorial, bot = footer.cut_left(170, 10)
    widgets.button(c, tutorial, _("Tutorial"), context.start_tutorial, icon="graduation-cap")
    watch, tip = partial(context.watch, bot_run(base)), _("A bot’s best run on this base, move by move")
    widgets.button(c, bot, _("Best bot run"), watch, icon="robot", tooltip=tip)
    text = f"{_(CHALLENGES[Challenge.REACH.value].explanation)}\n{_(BASES[base].explanation)}"
    run_details.draw(c, right, _(BASES[base].label), text, _options(base), context)


def _options(base: str) -> Options:
    return chosen_options({"challenge": Challenge.REACH.value, "base": base, "figures": FIGURES.get()})


def _draw_base(c: Canvas, rect: Rect, base: str, scores: Scores) -> None:
    label, score = _(BASES[base].label), run_details.best_score(_options(base), scores)
    draw_choice_tile(c, rect, label, base == BASE.get(), partial(BASE.set, base))
    words, picture = rect.inset(6).cut_bottom(62, 2)
    c.box(picture, variant_pictures.WATER, 15)
    c.art(variant_pictures.picture("base", base), picture.inset(4))
    number, words = words.inset(6, 0).cut_right(46)
    text, ink = ("–", theme.MUTED) if score is None else (str(score), theme.INK)
    c.text(text, number, 32, ink, "title", "right")
    title, medals = words.cut_top(30)
    c.text(label, title, 22, font="title")
    draw_medals(c, medals, medals_for(_options(base)), score or 0)


def _draw_figure_rules(c: Canvas, rect: Rect) -> None:
    c.box(rect, theme.PAPER, 16, shadow=8)
    choices, caption = rect.inset(5).cut_right(290)
    c.text(_("Figures"), caption.inset(10, 0), 18, font="bold")
    labels = {rule: _(words.label) for rule, words in FIGURE_RULES.items()}
    tips = {rule: _(words.explanation) for rule, words in FIGURE_RULES.items()}
    widgets.segmented(c, choices, labels, FIGURES.get(), FIGURES.set, tooltips=tips)
