"""The three pages of the editor's panel: the base and the rules, the pieces, and the goal."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from boardgames.core.i18n import N_, _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.solo.editor.builder import Builder, Tool
from stacker.solo.editor.buoy_placing import BuoyPlacer
from stacker.solo.editor.draft import Draft
from stacker.solo.editor.tiles import heading, stepper, tile
from stacker.view import piece_icons, texts, variant_chooser

_TOOLS = {
    Tool.PLANK: (N_("Plank"), ""),
    Tool.CHEST: (N_("Chest"), ""),
    Tool.MOVE: (N_("Move a piece"), "hand-grabbing-fill"),
    Tool.REMOVE: (N_("Remove a piece"), "trash"),
}


def draw_base(c: Canvas, room: Rect, draft: Draft, choose: Callable[[str, str | bool], object]) -> None:
    """`choose` is given an option's name and its new value."""
    state = draft.state
    bases, room = room.cut_top(168, 10)
    variant_chooser.draw_choices(c, bases, "base", draft.base, partial(choose, "base"), rows=2)
    figures, room = heading(c, room, _("Which figure may be taken?")).cut_top(72, 10)
    variant_chooser.draw_choices(c, figures, "figures", state.figure_rule.value, partial(choose, "figures"))
    for name, label, value, rule in (
        ("nails", _("Nails"), state.advanced.nails, _("Nothing may touch a nail.")),
        ("cracks", _("Cracks"), state.advanced.cracks, _("Nothing may touch a crack.")),
    ):
        row, room = room.cut_top(40, 2)
        widgets.toggle(c, row, label, value, partial(choose, name), tooltip=rule)


def draw_pieces(c: Canvas, room: Rect, builder: Builder) -> None:
    kit = builder.state.kit
    in_hand = builder.piece if builder.piece in kit.figure_ids else None
    new, room = room.cut_top(84, 6)
    figures, room = room.cut_top(84, 6)
    hands, room = room.cut_top(84, 12)
    art = {Tool.PLANK: piece_icons.PLANK, Tool.CHEST: piece_icons.chest(0, 1)}
    for (tool, (label, icon)), rect in zip(
        _TOOLS.items(), [*new.columns(2, 6), *hands.columns(2, 6)], strict=True
    ):
        chosen = tool is builder.tool and in_hand is None
        press, disabled = partial(builder.choose, tool), builder.why_not(tool)
        tile(
            c,
            rect,
            tool,
            _(label),
            press,
            chosen,
            art=art.get(tool, ""),
            icon=icon,
            captioned=True,
            disabled=disabled,
        )
    for index, (figure, rect) in enumerate(zip(kit.figure_ids, figures.columns(5, 4), strict=True)):
        label, press = texts.figure_title(kit, figure), partial(builder.choose_figure, figure)
        tooltip = f"{label}: {texts.weight(kit, figure)}"
        tile(c, rect, figure, label, press, figure == in_hand, art=piece_icons.figure(index), tooltip=tooltip)
    if builder.state.sea_figures:
        note = _("The player must take a figure that is in the sea first.")
    else:
        note = _("A plank that would fall stays in your hand, until you stand a figure on it.")
    c.text(note, room, 15, theme.MUTED, valign="top", wrap=True)


def draw_goal(
    c: Canvas, room: Rect, draft: Draft, buoys: BuoyPlacer, change: Callable[[Draft], object]
) -> None:
    kit, goal = draft.state.kit, draft.goal
    row, room = heading(c, room, _("Bring this over a buoy")).cut_top(54, 6)
    nothing, chest, *figures = row.columns(7, 3)
    tile(c, nothing, "no buoy", _("No buoy"), buoys.remove_all, not goal.buoys, icon="x")
    wants_chest = goal.buoy is not None and goal.passenger is None
    tile(
        c, chest, "buoy", _("A chest"), partial(buoys.ask_for, None), wants_chest, art=piece_icons.chest(0, 1)
    )
    _draw_figures(c, figures, kit, "passenger", goal.passenger, buoys.ask_for)
    row, room = room.cut_top(40, 10)
    needs_first = "" if goal.buoy else _("Set the first buoy first.")
    second, tip = goal.second_buoy is not None, _("The second buoy wants a chest.")
    widgets.toggle(c, row, _("Second buoy"), second, buoys.set_second, disabled=needs_first, tooltip=tip)

    def free(index: int | None) -> None:
        change(draft.with_goal(replace(goal, free=index)))

    def limit(turns: int) -> None:
        change(draft.with_goal(replace(goal, turns=turns or None)))

    row, room = heading(c, room, _("Free this figure")).cut_top(54, 16)
    nothing, *figures = row.columns(6, 3)
    tile(c, nothing, "free nobody", _("No figure"), partial(free, None), goal.free is None, icon="x")
    _draw_figures(c, figures, kit, "free", goal.free, free)
    chests, turns = room.cut_top(88)[0].rows(2, 8)
    most = draft.most_turns
    stepper(
        c,
        chests,
        _("Chests to add"),
        draft.chests_to_add,
        most,
        lambda count: change(draft.with_chests_to_add(count)),
    )
    stepper(
        c,
        turns,
        _("Turn limit"),
        goal.turns or 0,
        most,
        limit,
        "" if draft.state.goal else _("Set a goal first."),
    )


def _draw_figures(
    c: Canvas, rects: list[Rect], kit: Kit, name: str, chosen: int | None, choose: Callable[[int], object]
) -> None:
    for index, (figure, rect) in enumerate(zip(kit.figure_ids, rects, strict=True)):
        label, press = texts.figure_title(kit, figure), partial(choose, index)
        tile(c, rect, f"{name} {index}", label, press, index == chosen, art=piece_icons.figure(index))
