"""The illustrated rules of Raft that the game shows."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui.canvas import Canvas
from boardgames.ui.frontend import RulesPage
from boardgames.ui.rect import Rect
from stacker.raft.variants import BASES, DESCRIPTIONS
from stacker.view import variant_pictures
from stacker.view.hud import hand_ring
from stacker.view.side_views import arrow, at, chest, figure, plank, scene, splash


def pages() -> list[RulesPage]:
    return [
        RulesPage(
            _("Build out over the sea"),
            _(
                "You take turns adding a plank and one of your treasure chests to a tiny raft. Soon there is"
                " no room left, and the only way is out over the water.\n\n"
                "Five figures hold the planks down. Every turn, one of them has to move.\n\n"
                "Knock the others’ chests into the sea, and they count against you. One player loses; "
                "everyone else wins."
            ),
            _picture(
                plank(-10, 0)
                + plank(34, -2.6, 0, figure(4, -21) + chest(0, 24))
                + plank(-38, -2.6, 0, figure(2, 20) + chest(1, -8) + chest(2, -25))
            ),
        ),
        RulesPage(
            _("A turn: figure, plank, chest"),
            _(
                "1. Take any figure. If one is in the sea, you must take that one. Once you click it, it is "
                "yours.\n\n"
                "2. Take a plank and lay it at least partly on another plank, never on a chest or a figure. "
                "The first may lie anywhere. You hold it until your figure stands on it as a "
                "counterweight.\n\n"
                "3. Put one of your chests on that plank."
            ),
            _picture(
                plank(-4, 0)
                + plank(34, -2.6, 0, figure(2, -20, -14) + chest(0, 20, -14))
                + arrow(14, -62, 180)
                + arrow(54, -40, 180)
                + figure(1, -26, -3.2)
            ),
        ),
        RulesPage(
            _("Splash!"),
            _(
                "As soon as anything touches the water, your turn is over. Lifting a figure can do it, "
                "too.\n\n"
                "Your own fallen chests come back to you for free, so set them as traps. Each fallen chest "
                "of another player goes on your penalty board.\n\n"
                "Whatever stays on the raft stays as it lies."
            ),
            _picture(
                plank(-4, 0)
                + figure(4, 2, -26)
                + arrow(2, -72)
                + plank(44, 3, 32, chest(1, 16), 60)
                + splash(62)
                + chest(2, 52, 40, 40)
            ),
        ),
        RulesPage(
            _("Who loses"),
            _(
                "The game ends when someone has five penalty chests, or the planks or the chests run "
                "out.\n\n"
                "Whoever has the most penalty chests loses. If that is level, it is whoever has more of "
                "their own chests on other boards, and then whoever has more chests left.\n\n"
                "Alone, you have all 42 chests, and the first fall ends the game. How many can you stack?"
            ),
            _picture(
                at(
                    -45,
                    -62,
                    '<rect width="90" height="24" rx="6" fill="#fffaf0" stroke="#dc4426"/>',
                )
                + "".join(chest(seat, -32 + 16 * slot, -45) for slot, seat in enumerate((1, 2, 1, 3, 2)))
                + plank(0, 0, 0, figure(0, -14) + figure(1, 12))
                + figure(2, 58, 58, 16)
            ),
        ),
        RulesPage(
            _("A steady hand"),
            _(
                "Click to take, move the pointer, click to place. The ghost shows exactly where the piece "
                "will be let go, and blue shows what bears it. Red means that it may not go there. Whether "
                "it holds is for you to judge.\n\n"
                "The wheel turns the piece, the arrow keys nudge it, and Shift makes both finer. Drag with "
                "the right button to look around. The buttons in the corner do all of this, too."
            ),
            _picture(
                plank(-4, 0, 0, figure(3, -20))
                + '<path d="M40-3V44" stroke="#fff" stroke-width="1.5" stroke-dasharray="3"/>'
                + f'<g opacity=".7">{plank(40, -2.6)}</g>'
                + '<path d="M8-4H29" stroke="#2b7de9" stroke-width="2.6"/>'
                + arrow(40, -16, 180)
            ),
        ),
        RulesPage(
            _("The live hand"),
            _(
                "Keep the button or Enter down, and the raft takes the weight bit by bit. The ring shows how "
                "much your hand still bears. Release to let go.\n\n"
                "Does it dip? Drag away, right-click or press Esc to take it back. You may do that once a "
                "turn. Whatever reaches the water meanwhile is still a fall.\n\n"
                "A figure can be eased off in the same way, but never put back. A short click plays at once."
            ),
            _draw_live_hand,
        ),
        RulesPage(_("Six bases"), _bases_text(), partial(_draw_choices, ("base",))),
        RulesPage(
            _("Resting figures, and Reach"),
            _(
                "With Fresh, the figure that was moved in the last turn rests, and may not be taken. With "
                "Rota, each figure rests until the other four have been taken, and its number says in how "
                "many turns it is due. A figure in the sea must still be taken first.\n\n"
                "Reach is for one player. It lasts ten turns, or until the first fall. Each chest that stood "
                "after your last turn without a fall scores a point for every whole centimetre between its "
                "middle and the base, seen from above."
            ),
            partial(_draw_choices, ("figures", "challenge")),
        ),
        RulesPage(
            _("Advanced rules"),
            _(
                "No swapping: a plank once taken must be used.\n\n"
                "Nails and cracks: nothing that you place may touch one. Their zones show in red.\n\n"
                "If no legal place is left, you may give up the turn. The figure and the plank then go into "
                "the sea.\n\n"
                "After Rafter Five by Mashiu and Jun Sasaki (Oink Games). This is an unofficial adaptation."
            ),
            _picture(
                at(-60, -56, _MARKED_PLANK) + plank(0, 0, 0, figure(0, -16) + chest(0, 14)),
            ),
        ),
    ]


_MARKED_PLANK = (
    '<rect width="120" height="24" rx="2" fill="#f9d79c" stroke="#8a5a2b"/>'
    '<path d="M68 14l28-4" stroke="#e5342b" stroke-width="6" stroke-linecap="round"/>'
    '<path d="M68 14l28-4" stroke="#ffb3a3" stroke-width="4" stroke-linecap="round"/>'
    '<path d="M68 14l8-2 6 1 6-2.5 8-.5" fill="none" stroke="#5d3718"/>'
    '<g fill="#a9b4c0" stroke="#e5342b" stroke-width="1.5"><circle cx="16" cy="8" r="3"/>'
    '<circle cx="42" cy="16" r="3"/></g>'
)


def _picture(shapes: str) -> Callable[[Canvas, Rect], None]:
    return lambda c, rect: c.art(scene(shapes), rect)


def _bases_text() -> str:
    return "\n\n".join(f"{_(label)}: {_(explanation)}" for label, explanation in BASES.values())


def _draw_choices(options: tuple[str, ...], c: Canvas, rect: Rect) -> None:
    """The pictures of these options' values, in two rows."""
    values = [(option, value) for option in options for value in DESCRIPTIONS[option]]
    c.box(rect, variant_pictures.WATER, 22)
    for row, shown in zip(rect.inset(14, 34).rows(2, 24), (values[:3], values[3:]), strict=True):
        for cell, (option, value) in zip(row.columns(len(shown), 10), shown, strict=True):
            words, picture = cell.cut_bottom(30, 2)
            c.art(variant_pictures.picture(option, value), picture)
            c.text(_(DESCRIPTIONS[option][value].label), words, 20, font="title", align="centre")


def _draw_live_hand(c: Canvas, rect: Rect) -> None:
    c.art(scene(figure(2, -24) + plank(36, 0, 10, figure(1, 12)) + arrow(69, -22)), rect)
    hand_ring.draw_ring(c, (rect.x + 0.8 * rect.w, rect.y + 0.22 * rect.h), 0.4, 0)
