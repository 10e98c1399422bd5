"""The dialogs of the set-up screen for a series, the turn clock and handicaps. A choice applies at once."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect
from boardgames.ui.turn_clock import minutes_and_seconds
from stacker.app import evening_setup, registry
from stacker.app.evening_setup import ALL_GAMES, CLOCK_SECONDS, SERIES_CHOICES, SINGLE
from stacker.app.setup_context import SetupContext

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

_SEAT_ROW = 56


def series_label(series: str) -> str:
    labels = {SINGLE: _("One game"), ALL_GAMES: _("All games")}
    return labels.get(series) or _("{count} games").format(count=series)


class _SetupDialog(Modal):
    def __init__(self, ctx: SetupContext) -> None:
        self._ctx = ctx

    def _frame(self, c: Canvas, title: str, text: str, width: float, height: float) -> Rect:
        """Draws the card with its title, text and button, and returns the `height` units between them."""
        text_height = c.text_height(text, width - 64, 18) + 4
        heading, room = self.card(c, width, 200 + text_height + height).cut_top(44, 4)
        words, room = room.cut_top(text_height, 20)
        button, room = room.cut_bottom(54, 22)
        c.prompt = title
        c.text(title, heading, 32, font="title", align="centre")
        c.text(text, words, 18, theme.MUTED, align="centre", wrap=True)
        self.draw_button(c, button.place(220, button.h), DialogButton(_("Done"), kind="primary"))
        return room

    def _change(self, name: str, value: object) -> None:
        self._ctx.change(replace(self._ctx.setup, **{name: value}))  # type: ignore[arg-type]


class SeriesDialog(_SetupDialog):
    def draw(self, c: Canvas) -> None:
        setup, info = self._ctx.setup, self._ctx.game.info
        text = _("Play several games in a row. Whoever wins the most is the champion.")
        choices, room = self._frame(c, _("Series"), text, 720, 250).cut_top(54, 20)
        labels = {choice: series_label(choice) for choice in SERIES_CHOICES}
        widgets.segmented(c, choices, labels, setup.series, partial(self._change, "series"))
        games = evening_setup.agreed_games(setup.series, info, len(setup.seats)) or [info]
        note, room = room.cut_bottom(44, 6)
        cells = room.place(132 * len(games) - 10, room.h).columns(len(games), 10)
        for game, cell in zip(games, cells, strict=True):
            name, picture = cell.cut_bottom(28, 6)
            c.art(registry.find_frontend(game.id).art, picture, fit="cover")
            c.box(picture.inset(-5), None, 17, theme.PAPER, 5.5)
            c.text(_(game.title), name, 18, font="title", align="centre")
        lines = [_("About {minutes} minutes.").format(minutes=sum(game.minutes for game in games))]
        if setup.series == ALL_GAMES:
            limit = _("{game} is for at most {count} players.")
            others = (registry.find_game(game_id).info for game_id in registry.GAME_IDS)
            lines += [
                limit.format(game=_(each.title), count=each.players[-1])
                for each in others
                if each not in games
            ]
        elif setup.series == SINGLE:
            lines.append(_("Rematches keep a tally too."))
        c.text(" ".join(lines), note, 16, theme.MUTED, align="centre", wrap=True)


class ClockDialog(_SetupDialog):
    def draw(self, c: Canvas) -> None:
        setup, info = self._ctx.setup, self._ctx.game.info
        text = _("The time that each person has for a turn. It stops for the menu and while things move.")
        games = evening_setup.agreed_games(setup.series, info, len(setup.seats)) or [info]
        results = {
            game.id: (_(game.title), _(registry.find_frontend(game.id).when_time_is_up)) for game in games
        }
        choices, room = self._frame(c, _("Turn clock"), text, 840, 100 + 48 * len(results)).cut_top(54, 18)
        labels = {seconds: minutes_and_seconds(seconds) if seconds else _("Off") for seconds in CLOCK_SECONDS}
        widgets.segmented(c, choices, labels, setup.clock, partial(self._change, "clock"))
        heading, room = room.cut_top(28)
        c.text(_("When the time is up"), heading, 18, font="bold")
        for (title, result), row in zip(results.values(), room.rows(len(results)), strict=True):
            name, words = row.cut_left(110, 8)
            c.text(title, name, 18, theme.DEEP, "title")
            c.text(result, words, 16, theme.MUTED, wrap=True)


class HandicapDialog(_SetupDialog):
    def draw(self, c: Canvas) -> None:
        setup = self._ctx.setup
        people = [index for index, seat in enumerate(setup.seats) if not seat.is_bot]
        text = _("Make Raft easier or harder for somebody. Everyone sees it, and the game sets no bests.")
        head, room = self._frame(c, _("Handicaps"), text, 1080, 70 + _SEAT_ROW * len(people)).cut_top(64, 6)
        is_live = setup.options(self._ctx.game).get("hand") != "click"
        headings = (
            (_("More take-backs"), _("In each turn") if is_live else _("Only with the live hand")),
            (_("More slots"), _("For penalty chests")),
            (_("Hints"), _("And the X-ray")),
            (_("Swaying hand"), _("The click must be timed")),
        )
        for index, ((title, note), cell) in enumerate(zip(headings, _cells(head)[1:], strict=True)):
            c.box(cell, "#fbdcd4" if index == len(headings) - 1 else "#d8f1e4", 14)
            top, bottom = cell.inset(6, 8).cut_top(26)
            c.text(title, top, 18, font="bold", align="centre")
            c.text(note, bottom, 15, theme.MUTED, align="centre")
        for seat, row in zip(people, room.rows(len(people)), strict=True):
            self._draw_seat(c, row.inset(0, 4), seat)

    def _draw_seat(self, c: Canvas, row: Rect, seat: int) -> None:
        setup = self._ctx.setup
        handicap = evening_setup.handicap_from(setup.seats[seat].handicap)

        def change(name: str, value: int) -> None:
            text = replace(handicap, **{name: value}).text  # type: ignore[arg-type]
            self._ctx.change(setup.with_seat(seat, replace(setup.seats[seat], handicap=text)))

        who, *cells = _cells(row)
        badge, name = who.cut_left(40, 10)
        c.emblem(seat, badge.place(40, 40))
        c.text(setup.players()[seat].name, name, 21, font="title", ellipsis=True)
        choices: dict[str, dict[int, str]] = {
            "take_backs": {0: _("No"), 1: "+1", 2: "+2"},
            "slots": {0: _("No"), 2: "+2", 4: "+4"},
            "hints": {False: _("No"), True: _("Yes")},
            "sway": {0: _("No"), 1: _("Light"), 2: _("Strong")},
        }
        for (kind, labels), cell in zip(choices.items(), cells, strict=True):
            widgets.segmented(
                c, cell, labels, getattr(handicap, kind), partial(change, kind), id=f"{kind} {seat}"
            )


def _cells(row: Rect) -> list[Rect]:
    """Splits a row into the name and the four kinds of handicap."""
    cells = []
    for width in (194, 190, 180, 150):
        cell, row = row.cut_left(width, 14)
        cells.append(cell)
    return [*cells, row]
