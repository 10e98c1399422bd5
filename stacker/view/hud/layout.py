"""Where the parts of the HUD go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.view import texts
from stacker.view.hud import aim_buttons, labels, player_panels, turn_steps

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

MARGIN = 16
# Its least and its greatest width.
_PROMPT = 480, 780


def draw_hud(c: Canvas, screen: RaftScreen) -> None:
    page = c.rect.inset(MARGIN)
    state, director = screen.state, screen.director
    for plugin in screen.plugins:
        plugin.draw_under(c)
    labels.draw(c, screen)
    column = Rect(page.x, page.y, player_panels.WIDTH, page.h)
    side = player_panels.draw(c, column, screen)
    if not (state.ending and not director.playback):
        text = _prompt(screen)
        bar = page.place(min(max(c.text_width(text, 22, "title") + 100, _PROMPT[0]), _PROMPT[1]), 54, ay=0)
        c.block(bar)
        c.cached(("prompt", text, state.seat), lambda c: widgets.prompt_bar(c, bar, text, state.seat))
        c.prompt = text
        if not (director.playback and director.playback.splashed):
            turn_steps.draw(c, bar.cx, bar.bottom + 8, state)
    screen.corner_buttons(c, Rect(page.right - 220, page.y, 220, 48))
    screen.viewport.buttons(c, page.place(*screen.viewport.BUTTONS_SIZE, ax=1, ay=1))
    aim_buttons.draw(c, page, screen)
    player_panels.draw_flying_chests(c, column, screen)
    for plugin in screen.plugins:
        plugin.draw(c, side)


def _prompt(screen: RaftScreen) -> str:
    director, state = screen.director, screen.state
    name, playback = screen.names[state.seat], director.playback
    if playback and playback.played and director.verdict:
        text = texts.verdict(playback.before, playback.played.after, screen.names)
    elif playback and playback.splashed:
        text = _("Splash!")
    elif playback:
        text = _("Will it hold, {name}?").format(name=name)
    elif screen.match.players[state.seat].bot:
        text = texts.bot_prompt(
            state, name, thinking=director.bot_move is None and screen.live_match.thinking
        )
    elif director.hand and director.hand.seeking_room and director.hand.lost:
        text = _("Looking for room…")
    else:
        text = texts.prompt(state, name, stuck=bool(director.hand and director.hand.stuck))
    for plugin in screen.plugins:
        text = plugin.prompt(text)
    return text
