"""Where the parts of the HUD go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.view import words
from stacker.view.hud import cards, labels, steps, tools

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

MARGIN = 16
# Its least and its greatest width.
_PROMPT = 480, 780


def draw_hud(c: Canvas, screen: RaftScreen) -> None:
    page = c.rect.inset(MARGIN)
    state, director = screen.state, screen.director
    for extra in screen.extras:
        extra.draw_under(c)
    labels.draw(c, screen)
    column = Rect(page.x, page.y, cards.WIDTH, page.h)
    side = cards.draw(c, column, screen)
    if not (state.ending and not director.playback):
        text = _prompt(screen)
        bar = page.place(min(max(c.text_width(text, 22, "title") + 100, _PROMPT[0]), _PROMPT[1]), 54, ay=0)
        c.block(bar)
        c.cached(("prompt", text, state.seat), lambda c: widgets.prompt_bar(c, bar, text, state.seat))
        c.prompt = text
        if not (director.playback and director.playback.splashed):
            steps.draw(c, bar.cx, bar.bottom + 8, state)
    screen.corner_buttons(c, Rect(page.right - 220, page.y, 220, 48))
    screen.viewport.buttons(c, page.place(*screen.viewport.BUTTONS_SIZE, ax=1, ay=1))
    tools.draw(c, page, screen)
    cards.draw_flying_chests(c, column, screen)
    for extra in screen.extras:
        extra.draw(c, side)


def _prompt(screen: RaftScreen) -> str:
    director, state = screen.director, screen.state
    name, playback = screen.names[state.seat], director.playback
    if playback and playback.played and director.verdict:
        text = words.verdict(playback.before, playback.played.after, screen.names)
    elif playback and playback.splashed:
        text = _("Splash!")
    elif playback:
        text = _("Will it hold, {name}?").format(name=name)
    elif screen.match.players[state.seat].bot:
        text = words.bot_prompt(state, name, thinking=director.bot_move is None and screen.table.thinking)
    elif director.hand and director.hand.seeking_room and director.hand.lost:
        text = _("Looking for room…")
    else:
        text = words.prompt(state, name, stuck=bool(director.hand and director.hand.stuck))
    for extra in screen.extras:
        text = extra.prompt(text)
    return text
