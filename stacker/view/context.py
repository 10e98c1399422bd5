"""What the Raft screen hands to its mode and its plugins, none of which holds the screen itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from panda3d.core import DisplayRegion

    from boardgames.core.worker import WorkerFactory
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.hotspot import Callback
    from boardgames.ui.result_dialog import ResultRow
    from boardgames.ui.screen import Screen
    from stacker.raft.pose import Vec3
    from stacker.turn.intents import Intent
    from stacker.turn.match_types import RaftMatch
    from stacker.turn.snapshot import TurnSnapshot
    from stacker.view.scene3d.renderer import SceneRenderer


@dataclass(frozen=True)
class Navigation:
    """The ways from a game to other screens."""

    # Shows a screen or dialog over the game, which waits meanwhile.
    push: Callable[[Screen], None]
    # Each of these closes the game and opens something else in its place.
    play_instead: Callable[[RaftMatch], None]
    open_instead: Callable[[Screen], None]
    open_set_up: Callback
    open_replay: Callback
    open_settings: Callback
    close: Callback
    save_and_leave: Callback
    # Shows the result, given its headline, rows and note.
    show_standings: Callable[[str, Sequence[ResultRow], str], None]


@dataclass(frozen=True)
class ScreenContext:
    match: RaftMatch
    turn: Callable[[], TurnSnapshot]
    send: Callable[[Intent], None]
    # Writes the record, after its header was amended.
    save: Callback
    redraw: Callback
    # Calls each plugin's hook of this name.
    draw_beside_result: Callable[[Canvas], None]
    toast: Callable[[str], None]
    # Calls back after so many seconds, or sooner on a click.
    after: Callable[[float, Callback], object]
    make_worker: WorkerFactory
    # The origin and direction of the ray under the pointer; None over the HUD, and while the keys aim.
    pointer_ray: Callable[[], tuple[Vec3, Vec3] | None]
    navigation: Navigation
    renderer: SceneRenderer
    region: DisplayRegion
