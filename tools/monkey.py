"""A monkey test: seeded random input across every screen, inside this process.

python tools/monkey.py [--steps 20000] [--seed 1] [--game pool] [--language de]

It clicks, double-clicks, drags, holds, types, pastes, resizes, minimises, and leaves games in mid-move. It
reports exceptions, dead ends, text that overflows its box, a double click that goes through two screens
and a move that is lost by leaving. It exits with 1 if there are any.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from boardgames.core import people, record_store, series_store
from boardgames.core.autoplay import play_out
from boardgames.core.game import AnyGame
from boardgames.core.handicaps import Handicap
from boardgames.core.i18n import LANGUAGES, _, language
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.series import Series
from boardgames.core.series_entry import SeriesEntry
from boardgames.ui import prefs
from boardgames.ui.events import Key, KeyRelease, Pointer, Typed
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.hotspot import Hotspot
from stacker.app import gui, registry
from stacker.app.launcher_buttons import BUTTONS, LauncherButton
from stacker.app.library.screen import Library
from stacker.codes.packing import from_code
from stacker.replay.timeline import Timeline
from stacker.solo.editor.draft import Draft
from stacker.solo.editor.draft_file import DraftFile
from stacker.solo.editor.screen import EditorScreen
from stacker.solo.menu.page import TAB, SoloPage
from stacker.solo.puzzles import all_puzzles
from stacker.solo.shelf import store
from tools.driving.direct import Direct
from tools.driving.sandbox import sandbox

SIZES = ((1024, 600), (1280, 720), (1024, 768), (1920, 1080), (2560, 1080), (3840, 2160))
NAMES = ("Ann", "Maximiliane Wölfchen", "{0} %s <b>&", "Zoë/..\\'\"", "Иван", "שרה 2")
_KEYS = (
    *("tab", "enter", "arrow_left", "arrow_right", "arrow_up", "arrow_down") * 4,
    *("escape", "space", "backspace", "delete", "home", "end", "page_up", "page_down", "f1", "f11"),
    *"qwertasdfghuzxcvy123=+-,.",
)
_TYPED = "aZ9 äß{}%/\\\"'<\x01\u202e家\U0010fffd"
_PASTED = ("", "Ann", " two\r\nlines\t", '"/no such/file.stacker"', "\u202aمريم\u202c", "\x00", "x" * 100_000)
_TESTS = Path(__file__).resolve().parent.parent / "tests"
_CODES = [path.read_text("ascii") for path in sorted((_TESTS / "formats" / "1").glob("code-*.txt"))]
_SHELF, _EDITOR = "shelf", "editor"
# A whole game on real physics would take longer than all the clicking, so one is read and others are begun.
_RAFT_GAME = _TESTS / "replay" / "game.stacker"
_RAFT_MOVES = 40
_HANDICAPS = (Handicap(), Handicap(2, 4, hints=True), Handicap(sway=1), Handicap(1, 2, hints=True, sway=2))
_EPISODE = 120
_TICK = 0.1
_TICKS_FOR_A_BOT = 300


class DeadEnd(Exception):
    pass


class Monkey:
    def __init__(
        self, seed: int, games: Sequence[str] = (), languages: Sequence[str] = tuple(LANGUAGES)
    ) -> None:
        self.findings: dict[str, str] = {}
        self.visits: Counter[str] = Counter()
        self.actions: Counter[str] = Counter()
        self._seed, self._languages = seed, languages
        self._chance = Random(seed)
        self._games = games or registry.GAME_IDS
        self._played: dict[tuple[str, int], AnyMatch] = {}
        self._step = 0

    def run(self, steps: int, episode: int = _EPISODE) -> None:
        with sandbox(self._chance), Direct(SIZES[0]) as window:
            self._window, self._app = window, window.app
            gui.build_launcher(self._app)
            for number, first in enumerate(range(0, steps, episode)):
                with self._record_errors():
                    self._begin(number)
                for self._step in range(first, min(steps, first + episode)):
                    with self._record_errors():
                        # Back at the launcher too soon, it would see little of this episode's screen.
                        if len(self._app.screens) == 1 and self._chance.random() < 0.7:
                            self._begin(number)
                        self._act()
                        self._tick()
                with self._record_errors():
                    self._go_home()

    @contextmanager
    def _record_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = (
                str(error) if isinstance(error, DeadEnd) else f"{Path(frame.filename).name}:{frame.lineno}"
            )
            self._note(
                f"{type(error).__name__}: {where}", "".join(traceback.format_exception(error, limit=-6))
            )
            gui.recover(self._app, error)
            self._app.navigator.home()

    def _note(self, finding: str, detail: str = "") -> None:
        size = "{}x{}".format(*self._app.window.size)
        self.findings.setdefault(
            finding, f"seed {self._seed}, step {self._step}, {size}, {language()}\n{detail}"
        )

    def _begin(self, number: int) -> None:
        """Opens episode `number`'s screen. Random clicks seldom get far, so most start in mid-game."""
        chance = self._chance
        prefs.LANGUAGE.set(chance.choice(self._languages))
        prefs.KEYS.reset()
        prefs.ANIMATION_SPEED.set(chance.choice((1.0, 3.0)))
        prefs.SCALE.set(chance.choice((1.0, 1.0, 0.7, 1.2)))
        starts = [*self._games, None, *BUTTONS, *(f"review {game}" for game in self._games), *self._games]
        starts += ["scoreboard", "library", "set-up"]
        starts += [_SHELF, _EDITOR] * ("raft" in self._games)
        start = starts[number % len(starts)]
        if start is None or isinstance(start, LauncherButton):
            # So that set-up and the page of people have somebody to show, whoever was deleted before.
            people.seat([Player(name) for name in NAMES])
        if start == "scoreboard":
            self._app.navigator.scoreboard(self._series())
            return
        if start == "library":
            self._open_a_filter()
            return
        if start == "set-up":
            self._open_a_set_up_dialog()
            return
        if start in (_SHELF, _EDITOR):
            self._open_workshop(with_editor=start == _EDITOR)
            return
        if isinstance(start, LauncherButton):
            self._app.navigator.open(resolve_name(start.screen))
        if not isinstance(start, str):
            return
        whole = self._played_game(start.removeprefix("review "), number // len(starts))
        if start not in self._games:
            self._app.navigator.review(whole)
            return
        length = len(whole.history)
        points = [0, chance.randrange(length), chance.randrange(length), length - 1]
        if start == "raft" and (falls := Timeline(whole).falls[:-1]):
            # Just after a fall, the game offers it again.
            points += [chance.choice(falls).timed_move.move_index + 1] * 2
        match = whole.branch(chance.choice(points))
        bots = [None, *(chance.choice((None, None, "easy")) for _seat in whole.players[1:])]
        players = tuple(Player(name, bot) for name, bot in zip(NAMES, bots, strict=False))
        match.update_header(players=players, practice=chance.random() < 0.5, hints_allowed=True)
        match.update_header(clock=chance.choice((0, 0, 2, 30)))
        if match.game.info.has_handicaps and len(players) > 1 and chance.random() < 0.5:
            match.update_header(handicaps=tuple(chance.choice(_HANDICAPS) for _seat in players))
            match = Match.load(match.game, match.record())
        self._app.navigator.play(match)

    def _open_a_set_up_dialog(self) -> None:
        app = self._app
        app.navigator.set_up("raft" if "raft" in self._games else self._games[0])
        self._click_one_of("trophy-fill", "clock", "scales")

    def _open_a_filter(self) -> None:
        """Opens the library with tries to fold, and clicks one of its filters."""
        for name in self._chance.sample(NAMES, 2):
            record_store.save(all_puzzles()[0].start(Player(name)))
        self._app.push(Library())
        self._click_one_of("person_id", "mode", "search")

    def _click_one_of(self, *ids: str) -> None:
        app = self._app
        app.lay_out()
        buttons = [spot for spot in app.hotspots if spot.id in ids]
        x, y = self._chance.choice(buttons).visible.centre
        self._click((x * app.unit, y * app.unit))

    def _series(self) -> Series:
        """Some or all games of a series of Pool, which is the quickest to play."""
        chance, game = self._chance, registry.find_game("pool")
        players = [Player(name, "easy") for name in NAMES[: chance.choice(game.info.players)]]
        entry = SeriesEntry(f"monkey {chance.getrandbits(32)}", 1, ("pool",) * chance.choice((0, 3, 5)))
        match = Match.new(game, players, seed=self._step, series=entry)
        while True:
            list(play_out(match))
            record_store.save(match)
            series = series_store.load(match.summary(), self._note)
            if series.over or chance.random() < 0.25:
                return series
            match = match.rematch(chance.getrandbits(32), **series.next_seating(game))

    def _open_workshop(self, with_editor: bool) -> None:
        scenario = from_code(self._chance.choice(_CODES))
        store.receive(scenario)
        TAB.set("workshop")
        self._app.push(SoloPage())
        if with_editor:
            draft = self._chance.choice((Draft.new({}), Draft.of(scenario)))
            self._app.push(EditorScreen(DraftFile(draft)))

    def _played_game(self, game_id: str, lap: int) -> AnyMatch:
        game = registry.find_game(game_id)
        count = (2, game.info.players[-1], game.info.players[0])[lap % 3]
        stored = game_id == "raft" and lap % 3 == 0
        if (game_id, count) not in self._played:
            match = record_store.load(_RAFT_GAME, registry.find_game) if stored else self._play(game, count)
            record_store.save(match)
            self._played[game_id, count] = match
        return self._played[game_id, count]

    def _play(self, game: AnyGame, count: int) -> AnyMatch:
        options = {
            option.name: self._chance.choice([*option.choices] or [False, True])
            for option in game.info.options
            if count == 1 or not option.solo_only
        }
        if game.info.id == "raft":
            # The stored game is played with clicks.
            options["hand"] = "live"
        match = Match.new(game, [Player(name, "easy") for name in NAMES[:count]], options, self._seed)
        list(islice(play_out(match), _RAFT_MOVES if game.info.id == "raft" else None))
        return match

    def _tick(self) -> None:
        app = self._app
        app.tick(_TICK, render=False)
        # Quit is a button like any other.
        app.window.closed = False
        screen = type(app.top).__name__
        self.visits[screen] += 1
        for text in app.canvas.overflows:
            self._note(f"overflow in {screen}: {text!r}")

    def _act(self) -> None:
        if self._app.top.overlay and self._chance.random() < 0.15:
            self._app.handle(Key("escape"))
            return
        weights: dict[Callable[[], None], float] = {
            self._single_click: 47,
            self._double_click: 7,
            self._drag: 7,
            self._hold: 4,
            self._key: 21,
            self._type: 2.5,
            self._paste: 1.5,
            self._wheel: 3.5,
            self._resize: 0.6,
            self._switch_away: 1,
            self._leave_in_mid_move: 1.5,
            self._rest: 4.3,
        }
        (action,) = self._chance.choices(list(weights), list(weights.values()))
        self.actions[action.__name__.strip("_").replace("_", " ")] += 1
        action()

    def _single_click(self) -> None:
        self._click(self._target())

    def _double_click(self) -> None:
        app, place, first = self._app, self._target(), self._app.top
        self._click(place)
        second = app.top
        self._tick()
        if app.top is second:
            app.handle(Pointer("down", *place, button="left"))
            app.handle(Pointer("up", *place, button="left"))
            if first is not second is not app.top:
                self._note(f"a double click in {type(first).__name__} acts in {type(second).__name__}")

    def _hold(self) -> None:
        """Holds the button or a key for a while, and may do something else before it lets go."""
        window, chance = self._window, self._chance
        key = chance.choice((None, None, "space", "enter", "a"))
        window.move(self._target())
        window.hold(key) if key else window.press()
        for _tick in range(chance.choice((1, 3, 8, 35))):
            self._tick()
        if chance.random() < 0.4:
            chance.choice((self._key, self._key, self._wheel, self._switch_away, self._leave_in_mid_move))()
        window.hold(key, down=False) if key else window.release()

    def _key(self) -> None:
        chance = self._chance
        name = chance.choice(_KEYS)
        self._app.handle(Key(name, chance.random() < 0.15, chance.random() < 0.1, letter=name))
        self._app.handle(KeyRelease(name))

    def _type(self) -> None:
        for char in self._chance.choices(_TYPED, k=self._chance.choice((1, 5, 45))):
            self._app.handle(Typed(char))

    def _paste(self) -> None:
        app = self._app
        if fields := [spot for spot in app.hotspots if spot.on_text]:
            app.router.focus(self._chance.choice(fields))
            app.invalidate()
        code = self._chance.choice(_CODES)
        self._window.paste(self._chance.choice((*_PASTED, code, code, code[:99])))

    def _wheel(self) -> None:
        notch, ctrl = self._chance.choice((-1, 1)), self._chance.random() < 0.2
        self._app.handle(Pointer("wheel", *self._target(), wheel=notch, ctrl=ctrl))

    def _resize(self) -> None:
        self._window.resize(*self._chance.choice(SIZES))

    def _switch_away(self) -> None:
        minimise = self._chance.random() < 0.5
        self._window.minimise() if minimise else self._window.focus(False)
        for _tick in range(self._chance.choice((1, 10))):
            self._tick()
        self._window.minimise(False) if minimise else self._window.focus()

    def _leave_in_mid_move(self) -> None:
        """Confirms or holds whatever is aimed, leaves before it has played out, and opens the game again."""
        app, screen = self._app, self._app.top
        if not isinstance(screen, GameScreen):
            return
        self._window.hold("enter", down=False)
        self._window.hold("enter")
        self._tick()
        if self._chance.random() < 0.5:
            self._window.hold("enter", down=False)
        moves = len(screen.match.history)
        app.navigator.home()
        self._window.hold("enter", down=False)
        path = record_store.path_for(screen.match.header)
        if len(app.screens) == 1 and path.exists():
            match = record_store.open_match(path, registry.find_game)
            if len(match.history) < moves:
                self._note(f"leaving {type(screen).__name__} loses a move")
            app.navigator.play(match)

    def _rest(self) -> None:
        self._app.handle(Pointer("move", *self._target()))
        self._wait_for_rest()

    def _target(self) -> tuple[float, float]:
        app, chance = self._app, self._chance
        app.lay_out()
        ways_out, leaving = self._ways_out(), 2.5 if app.top.overlay else 0.2
        spots = [spot for spot in app.hotspots if spot.focusable and spot.visible.h > 0]
        weights = [
            leaving if spot in ways_out else 0.25 if spot.disabled or not spot.on_click else 1
            for spot in spots
        ]
        places = [spot.visible.centre for spot in spots] + list(app.top.spots().values())
        weights += [2] * (len(places) - len(spots))
        if places and chance.random() < 0.8:
            x, y = chance.choices(places, weights)[0]
            return x * app.unit, y * app.unit
        width, height = app.window.size
        return chance.triangular(0, width), chance.triangular(0, height)

    def _click(self, place: tuple[float, float]) -> None:
        self._app.handle(Pointer("move", *place))
        self._app.tick(0, render=False)
        self._app.router.click_guard.reset()
        self._app.handle(Pointer("down", *place, button="left"))
        self._app.handle(Pointer("up", *place, button="left"))

    def _drag(self) -> None:
        start, end = self._target(), self._target()
        button: Any = self._chance.choice(("left", "left", "left", "right", "middle"))
        self._app.handle(Pointer("move", *start))
        self._app.handle(Pointer("down", *start, button=button))
        self._app.handle(Pointer("move", *end))
        self._tick()
        self._app.handle(Pointer("cancel" if self._chance.random() < 0.15 else "up", *end, button=button))

    def _wait_for_rest(self) -> None:
        """Ticks until the app is idle, and long enough for a tooltip to show."""
        for tick in range(20):
            self._tick()
            if tick > 3 and not self._app.busy:
                return

    def _ways_out(self) -> list[Hotspot]:
        labels = (_("Save and leave"), _("Leave"), _("Back"), _("Close"), _("Menu"))
        return [
            spot
            for label in labels
            for spot in self._app.hotspots
            if spot.label == label and not spot.disabled
        ]

    def _go_home(self) -> None:
        """Raises DeadEnd unless a bot to move does so, and Esc or a plain button leads to the launcher."""
        app = self._app
        screen = app.top
        if isinstance(screen, GameScreen) and (mover := screen.match.mover) and mover.bot:
            moves = len(screen.match.history)
            for _tick in range(_TICKS_FOR_A_BOT):
                if app.top is not screen or len(screen.match.history) != moves:
                    break
                if any(spot.default for spot in app.hotspots):
                    app.handle(Key("enter"))
                self._tick()
            else:
                raise DeadEnd(f"the bot never moves in {type(screen).__name__}")
        for _try in range(40):
            self._tick()
            if len(app.screens) == 1:
                return
            if ways := self._ways_out():
                self._click((ways[0].visible.cx * app.unit, ways[0].visible.cy * app.unit))
            else:
                app.handle(Key("escape"))
        raise DeadEnd(f"no way home from {type(app.top).__name__}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", action="append", default=[], choices=registry.GAME_IDS)
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    options = parser.parse_args()
    monkey = Monkey(options.seed, options.game, options.language or tuple(LANGUAGES))
    with tempfile.TemporaryDirectory() as home:
        os.environ["STACKER_HOME"] = home
        monkey.run(options.steps)
    print(
        "Ticks on each screen:", ", ".join(f"{name} {count}" for name, count in monkey.visits.most_common())
    )
    print("Actions:", ", ".join(f"{name} {count}" for name, count in monkey.actions.most_common()))
    for finding, detail in monkey.findings.items():
        print(f"\n{finding}\n  {detail.rstrip()}")
    print(f"\n{options.steps} steps, {len(monkey.findings)} findings")
    return 1 if monkey.findings else 0


if __name__ == "__main__":
    sys.exit(main())
