"""Draws the phase bar, the round counter, the players' panels, the routes and the log."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.i18n import _, ngettext
from boardgames.cruise.scene import card_faces, layout, texts
from boardgames.cruise.scene.snapshot import Snapshot
from boardgames.cruise.scoring import pending_points, route_collection, route_score, score
from boardgames.cruise.state import Phase
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect


def draw_panels(c: Canvas, snapshot: Snapshot, show_ship: Callable[[int], object]) -> None:
    board = snapshot.board
    draw_phases(c, layout.PHASES, board.phase)
    _round_counter(c, snapshot)
    for seat in range(len(board.ships)):
        _player(c, snapshot, seat, partial(show_ship, seat))
    if not board.solo:
        hat = layout.player(board.hat if board.next_hat is None else board.next_hat)
        with c.at(*c.glide("hat", (hat.x + 21, hat.y + 6), 0.5), angle=-14):
            c.art(card_faces.HAT, Rect.around(0, 0, 40, 29))
    _routes(c, snapshot)
    if snapshot.log:
        area = layout.log(len(board.ships))
        widgets.panel(c, area, radius=14)
        widgets.move_log(c, area.inset(10, 6), snapshot.log, 39)


def draw_phases(c: Canvas, rect: Rect, now: Phase) -> None:
    c.box(rect, theme.alpha(theme.WHITE, 0.6), rect.h / 2)
    cells = dict(zip(Phase, rect.columns(len(Phase)), strict=True))
    c.box(c.glide("phase", cells[now]), theme.DEEP, rect.h / 2)
    for phase, cell in cells.items():
        ink = theme.WHITE if phase is now else theme.DEEP
        c.text(f"{phase.value}  {_(texts.PHASE_NAMES[phase])}", cell.inset(8, 0), 15, ink, "bold", "centre")


def _round_counter(c: Canvas, snapshot: Snapshot) -> None:
    board, rect, left = snapshot.board, layout.ROUND_COUNTER, snapshot.view.families_left
    about = _("When the last family is drawn, that round is the last.")
    urgent = snapshot.view.round_is_last and board.seat is not None
    if board.seat is None:
        about, text = "", _("Round {number}").format(number=board.round)
    elif urgent:
        about = _("In the last round, every two guests on places score a point.")
        text = _("Last round!")
    elif board.solo:
        about, text = "", _("Round {number} of {rounds}").format(number=board.round, rounds=board.most_rounds)
    else:
        text = ngettext(
            "Round {number} · {count} family left", "Round {number} · {count} families left", left
        )
        text = text.format(number=board.round, count=left)
    c.hotspot(rect, text, id="voyage", tooltip=about, focusable=False)
    c.box(rect, theme.BAD if urgent else theme.alpha(theme.WHITE, 0.6), rect.h / 2)
    ink, size = (theme.WHITE, 18) if urgent else (theme.DEEP, 15)
    c.text(text, rect.inset(10, 0), size, ink, "bold", "centre")


def _player(c: Canvas, snapshot: Snapshot, seat: int, show: Callable[[], object]) -> None:
    board, rect, name = snapshot.board, layout.player(seat), snapshot.names[seat]
    ship = board.ships[seat]
    points = score(board, ship)
    about = _(
        "Points: {families} for families, {routes} for routes.\nHand cards: {cards}. Happy families: {happy}."
    )
    cards, happy = snapshot.view.hand_sizes[seat], len(ship.finished)
    about = about.format(families=points.families, routes=points.routes, cards=cards, happy=happy)
    hotspot = c.hotspot(rect, name, None if board.solo else show, id=f"ship {seat + 1}", tooltip=about)
    fill = theme.mix(
        theme.PAPER, theme.SUN, 0.5 if seat == board.seat and not board.solo else 0.15 * hotspot.hover
    )
    c.box(rect, fill, 14, theme.DEEP if seat == snapshot.ship_seat and not board.solo else None, 3, shadow=6)
    badge, rest = rect.inset(8, 4).cut_left(36, 8)
    c.emblem(seat, badge)
    total, rest = rest.cut_right(44, 2)
    c.text(
        str(round(c.glide(("score", seat), float(points.total), 0.8))), total, 27, font="title", align="right"
    )
    top, bottom = rest.cut_top(24)
    c.text(name, top, 18, font="title", ellipsis=True)
    for icon, count, cell in zip(
        ("cards", "users"),
        (cards, happy),
        bottom.columns(3),
        strict=False,
    ):
        c.icon(icon, cell.place(17, 17, 0), theme.MUTED)
        c.text(str(count), cell.cut_left(21)[1], 15, theme.MUTED, "bold")
    if board.seat is not None and (coming := pending_points(board, ship)):
        c.text(f"+{coming}", bottom, 17, theme.GOOD, "title", "right")


def _routes(c: Canvas, snapshot: Snapshot) -> None:
    board, ship = snapshot.board, snapshot.ship
    rect = layout.routes(len(board.ships))
    widgets.panel(c, rect, radius=14)
    routes = route_collection(board, ship.visited)
    head, rest = rect.inset(10, 6).cut_top(26, 2)
    badge, title = head.cut_left(20, 6)
    c.emblem(snapshot.ship_seat, badge)
    c.text(_("Routes"), title.cut_left(90)[0], 18, font="title")
    sea_days = sum(card.at_sea for card in ship.visited)
    card_faces.route_symbol(c, title.place(22, 22, 0.56), None)
    c.text(f"× {sea_days}", title.place(40, 22, 0.83), 15, font="bold")
    c.text(str(routes.points), title, 20, font="title", align="right")
    scale, grid = rest.cut_bottom(38, 4)
    cells = [cell for row in grid.rows(3, 3) for cell in row.columns(2, 6)]
    for route, cell, ports, jokers in zip(board.routes, cells, routes.ports, routes.jokers, strict=True):
        visited = [_(card.name) for card in ship.visited if card.route == route]
        c.hotspot(cell, _(route.name), tooltip="\n".join((_(route.name), *visited)), focusable=False)
        with c.at(opacity=1 if ports else 0.4):
            c.box(cell, theme.SAND, 9)
            card_faces.route_symbol(c, cell.inset(3).place(cell.h - 6, cell.h - 6, 0), route)
            for index in range(min(8, ports + jokers)):
                x, y = (
                    cell.x + 41 + 11 * (index % 4),
                    cell.cy + (12 * (index // 4) - 6) * (ports + jokers > 4),
                )
                c.circle(x, y, 4.6, theme.INK if index < ports else theme.WHITE, theme.INK, 1.6)
            worth = route_score(ports + jokers, board.route_points)
            c.text(str(worth), cell.inset(7, 0), 18, font="title", align="right")
    draw_route_points(c, scale, board.route_points)


def draw_route_points(c: Canvas, rect: Rect, route_points: tuple[int, ...], size: float = 13) -> None:
    labels, steps = rect.cut_left(size * 4, 2)
    for label, row in zip((_("Cards"), _("Points")), labels.rows(2), strict=True):
        c.text(label, row, size, theme.MUTED)
    for cards, (worth, column) in enumerate(
        zip(route_points, steps.columns(len(route_points)), strict=True), 1
    ):
        top, bottom = column.rows(2)
        c.text(
            f"{cards}+" if cards == len(route_points) else str(cards), top, size, theme.MUTED, align="centre"
        )
        c.text(str(worth), bottom, size + 1, font="bold", align="centre")
