"""The page between the games of a series: who has won what, and the next game or the champion."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from boardgames.core import record_listing, record_store, series_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.series import Series, by_member, by_seat, entry_of, winners_of
from boardgames.ui import series_texts, sound, tally_strip, theme, widgets
from boardgames.ui.confetti import draw_confetti
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.core.players import Player
    from boardgames.core.record import Summary
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.screen import Screen

# Of a long run of rematches, only the last games get a column.
_MOST_COLUMNS = 5
_HEAD_HEIGHT = 108


class Scoreboard(MenuPage):
    def __init__(self, series: Series, frontend: Callable[[str], GameFrontend]) -> None:
        """Raises a Refusal if the series has a game that this release lacks."""
        self._series = series
        # The member in each seat of `seated_players`.
        self._seats = by_seat(range(len(series.members)), series.entry.number)
        self._columns: list[tuple[int, GameFrontend, Summary | None]] = [
            (number, frontend(game_id), series.game_numbered(number))
            for number, game_id in enumerate(series.entry.games, 1)
        ]
        if not self._columns:
            for number, game in list(enumerate(series.games, 1))[-_MOST_COLUMNS:]:
                self._columns.append((number, frontend(game.header.game), game))
        self._next = None if series.over else frontend(series.next_game_id)
        self._frontend = frontend
        self._filmed = [game.header for game in series.games if frontend(game.header.game).reel]

    @property
    def seated_players(self) -> Sequence[Player]:
        return self._series.header.players

    def enter(self) -> None:
        sound.play("win" if self._series.over else "coin")

    def draw(self, c: Canvas) -> None:
        self.backdrop(c)
        area = widgets.page_heading(c, _("Scoreboard"))
        height = min(area.h, max(500, 110 + _HEAD_HEIGHT + 74 * len(self._seats)))
        side, table = area.place(area.w, height, ay=0.3).cut_right(380, 18)
        if self._filmed:
            label = _("Best moments")
            heading = Rect(area.x, area.y - 70, area.w, 56)
            place = heading.place(widgets.button_width(c, label, 50, icon=True), 50, 1)
            tooltip = _("Saves the best moments of these games as one clip.")
            widgets.button(c, place, label, self._open_reel, icon="film-strip", tooltip=tooltip)
        self._draw_table(c, table)
        widgets.panel(c, side, radius=24)
        if self._next:
            self._draw_next_game(c, side, self._next)
        else:
            self._draw_champions(c, side)
            draw_confetti(c, side.cx - 120, side.y + 200)

    def _draw_table(self, c: Canvas, rect: Rect) -> None:
        series = self._series
        widgets.panel(c, rect, radius=24)
        head, body = rect.inset(22, 20).cut_top(_HEAD_HEIGHT, 10)
        title, cells, total = self._cells(head)
        c.text(series_texts.progress(series), title.inset(6, 0), 26, font="title", wrap=True)
        for (number, frontend, game), cell in zip(self._columns, cells, strict=True):
            name, picture = cell.cut_bottom(28, 4)
            picture = picture.place(min(picture.w - 10, 92), min(picture.w - 10, 92) * 0.75, ay=1)
            is_due = game is not None or number == series.next_number
            c.art(frontend.art, picture, fit="cover", opacity=1 if is_due else 0.4)
            c.box(picture.inset(-5), None, 15, theme.PAPER, 5.5)
            label = _(frontend.game.info.title)
            if len(set(series.entry.games)) < 2:
                label = _("Game {number}").format(number=number)
            c.text(label, name, 16, theme.INK if is_due else theme.MUTED, "bold", "centre")
        c.text(_("Wins"), total.cut_bottom(28)[0], 16, font="bold", align="centre")
        step = (body.h + 8) / len(self._seats)
        for rank, member in enumerate(series.ranking):
            self._draw_row(c, Rect(body.x, body.y + rank * step, body.w, step - 8), member)

    def _cells(self, row: Rect) -> tuple[Rect, list[Rect], Rect]:
        """Splits a row into the name, the games and the wins."""
        total, rest = row.cut_right(84, 4)
        games, name = rest.cut_right(min(112 * len(self._columns), 410))
        return name, games.columns(len(self._columns)), total

    def _draw_row(self, c: Canvas, rect: Rect, member: int) -> None:
        series = self._series
        c.box(rect, theme.PALE_GOLD if member in series.leaders else theme.SAND, 16)
        name, cells, total = self._cells(rect)
        # A small table has tall rows, and fills them with larger marks.
        zoom = min(1.5, max(1.0, rect.h / 90))
        badge, name = name.inset(12, 0).cut_left(46 * zoom, 12)
        c.emblem(self._seats.index(member), badge.place(badge.w, badge.w))
        c.text(series.members[member].name, name, 24 * zoom, font="title", ellipsis=True)
        for (_number, _frontend, game), cell in zip(self._columns, cells, strict=True):
            if game is None:
                c.circle(*cell.centre, 5, theme.LINE)
            elif winners_of(game)[member]:
                c.icon("crown-fill", cell.place(36 * zoom, 36 * zoom), theme.GOLD)
            elif not game.places:
                c.box(cell.place(18, 4), theme.MUTED, 2)
            if game and game.places:
                self._draw_place(c, cell, game, member, zoom)
        c.text(str(series.wins[member]), total, 40 * zoom, font="title", align="centre")

    def _draw_place(self, c: Canvas, cell: Rect, game: Summary, member: int, zoom: float) -> None:
        """A winner's place is shown only if it is not the first, as can happen in Raft."""
        place = by_member(game.places, entry_of(game.header).number)[member]
        text = _("#{place}").format(place=place)
        if not winners_of(game)[member]:
            c.text(text, cell, 20 * zoom, theme.MUTED, "title", "centre")
        elif place > 1:
            c.text(text, Rect(cell.cx + 19 * zoom, cell.cy, 24, 18), 14, theme.MUTED, "title")

    def _draw_next_game(self, c: Canvas, rect: Rect, frontend: GameFrontend) -> None:
        series = self._series
        c.prompt = _("Next: {game}").format(game=_(frontend.game.info.title))
        room = rect.inset(10)
        leave, room = room.cut_bottom(46, 6)
        play, room = room.cut_bottom(64, 14)
        starter, room = room.cut_bottom(36, 2)
        title, picture = room.cut_bottom(46, 12)
        c.art(frontend.art, picture, fit="cover")
        c.box(picture.inset(-9), None, 23, theme.PAPER, 9.5)
        c.text(c.prompt, title, 34, font="title", align="centre")
        member = by_seat(range(len(self._seats)), series.next_number)[0]
        text = _("{name} starts.").format(name=series.members[member].name)
        width = min(starter.w - 70, c.text_width(text, 20, "bold") + 4)
        badge, words = starter.place(width + 42, 32).cut_left(32, 10)
        c.emblem(self._seats.index(member), badge)
        c.text(text, words, 20, font="bold", ellipsis=True)
        agreed = bool(series.entry.games)
        label = _("Play game {number}").format(number=series.next_number) if agreed else _("Rematch")
        widgets.button(c, play.inset(12, 0), label, self._play_next, "primary", "play-fill", default=True)
        label = _("End the series") if agreed else _("Enough for today")
        widgets.button(c, leave.inset(12, 0), label, self._ask_to_end if agreed else self._end, "quiet")

    def _draw_champions(self, c: Canvas, rect: Rect) -> None:
        series = self._series
        c.prompt = series_texts.champions(series)
        leave, room = rect.inset(22, 10).cut_bottom(46, 6)
        again, room = room.cut_bottom(64, 8)
        note, room = room.cut_bottom(44 if series_texts.tie_break(series) else 8)
        title, picture = room.cut_bottom(92)
        with c.at(picture.cx, picture.cy + 8, c.glide(Scoreboard, 1.0, 0.4, start=0.5)):
            c.circle(0, 0, 112, theme.PALE_GOLD)
            c.circle(0, 0, 88, theme.SUN)
            c.icon("trophy-fill", Rect.around(0, -8, 104, 104), theme.INK)
            size = min(72, 330 / len(series.leaders))
            for index, member in enumerate(series.leaders):
                x = (index - (len(series.leaders) - 1) / 2) * size
                c.circle(x, 80, size / 2, theme.PAPER)
                c.emblem(self._seats.index(member), Rect.around(x, 80, size - 8, size - 8))
        c.text(c.prompt, title, 32, font="title", align="centre", wrap=True, ellipsis=len(c.prompt) > 60)
        c.text(series_texts.tie_break(series), note, 16, theme.MUTED, align="centre", valign="top", wrap=True)
        widgets.button(
            c, again, _("Another series"), self._play_again, "primary", "arrow-clockwise", default=True
        )
        widgets.button(c, leave, _("Enough for today"), self.app.navigator.home, "quiet")

    def _play_next(self) -> None:
        """Another copy of the program may have played on since this page opened."""
        latest = self._reload()
        if latest.next_number == self._series.next_number:
            self.app.navigator.play_next(latest)
        else:
            self.close()
            self.app.navigator.scoreboard(latest)

    def _open_reel(self) -> None:
        self.app.navigator.open(self._reel_dialog)

    def _reel_dialog(self) -> Screen:
        for header in reversed(self._filmed):
            frontend = self._frontend(header.game)
            if frontend.reel and (path := record_listing.find(header)):
                return frontend.reel(record_store.load(path, lambda game_id: self._frontend(game_id).game))
        raise Refusal(_("These games are no longer under Replays."))

    def _play_again(self) -> None:
        self.app.navigator.play_next(self._series.again())

    def _ask_to_end(self) -> None:
        choices = DialogButton(_("Back"), kind="primary"), DialogButton(_("End it"), self._end, "danger")
        text = _("It will have no champion. The games that you played stay under Replays.")
        self.app.push(Dialog(_("End the series?"), text, choices))

    def _end(self) -> None:
        self._reload(abandon=True)
        self.app.navigator.home()

    def _reload(self, abandon: bool = False) -> Series:
        return series_store.load(self._series.games[-1], self.app.warn, abandon)

    def facts(self) -> dict[str, Json]:
        series = self._series
        names = [player.name for player in series.members]
        return {
            **tally_strip.facts(series),
            "played": len(series.games),
            "champions": [names[member] for member in series.leaders] if series.over else [],
        }
