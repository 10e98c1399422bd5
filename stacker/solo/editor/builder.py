"""The builder's hands: which tool and piece they hold, and what a click does. It needs no window.

A draft changes only when the physics has come to rest with nothing fallen and nothing left in the hands.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.core.worker import Finished, Progressed, Worker
from boardgames.ui import sound
from stacker.raft.moves import Lay
from stacker.raft.outcome import Outcome, PartialOutcome
from stacker.raft.placing import Ghost
from stacker.raft.pose import Poses
from stacker.raft.state import State
from stacker.solo.editor import free_placing
from stacker.solo.editor.draft_file import DraftFile
from stacker.solo.editor.release import Release, let_go
from stacker.view import impact_sounds


class Tool(Enum):
    PLANK = "plank"
    CHEST = "chest"
    MOVE = "move"
    REMOVE = "remove"


class HeldPlank(NamedTuple):
    """A plank that would not stay by itself, and waits in the hand for a weight."""

    plank: int
    lay: Lay


class Builder:
    """`state` is the raft without `piece`, which is being aimed at `spot`, and without the `held` plank."""

    def __init__(self, file: DraftFile, worker: Worker, tell: Callable[[str], None]) -> None:
        self._file, self._worker, self._tell = file, worker, tell
        self.tool = Tool.PLANK
        self.spot = Lay(0.0, 0.0, 0.0)
        self.release: Release | None = None
        # While a plank is held: the raft without it, and the tool that brought it.
        self._under_held: Poses = {}
        self._tool_after_weight = self.tool
        self.put_back()

    @property
    def has_loose_piece(self) -> bool:
        """Whether the hands hold anything that `put_back` would return."""
        return self.held is not None or (self.piece is not None and self.tool is Tool.MOVE)

    @property
    def candidates(self) -> tuple[int, ...]:
        """The pieces that a click may take."""
        state = self.state
        if self.piece is not None or self.release or self.tool not in (Tool.MOVE, Tool.REMOVE):
            return ()
        pieces = (*state.poses, *(state.sea_figures if self.tool is Tool.MOVE else ()))
        return tuple(piece for piece in pieces if not (self.held and state.kit.is_plank(piece)))

    def why_not(self, tool: Tool) -> str:
        """Why a tool cannot be chosen, or ""."""
        state = self._file.draft.state
        if tool is Tool.PLANK and len(state.sea_planks) < 2:
            return _("The last plank is for the player.")
        if tool is Tool.CHEST and len(state.supply[0]) < 2:
            return _("The last chest is for the player.")
        return ""

    def choose(self, tool: Tool) -> None:
        """A held plank stays in the hand if the tool can bring its weight."""
        self.finish()
        held = self.held if tool in (Tool.CHEST, Tool.MOVE) else None
        self.tool = tool
        self.put_back(held)

    def choose_figure(self, figure: int) -> None:
        self.choose(Tool.MOVE)
        self.take(figure)

    def put_back(self, still_held: HeldPlank | None = None) -> None:
        """Returns to the draft, with a new piece in hand if the tool brings one."""
        self.finish()
        if self.why_not(self.tool):
            self.tool = Tool.MOVE
        state = self._file.draft.state
        self.held = still_held
        self.piece = {Tool.PLANK: state.sea_planks[0], Tool.CHEST: state.next_chest}.get(self.tool)
        self._rest_on(self._under_held if still_held else state.poses)

    def aim(self, spot: Lay) -> None:
        kit, poses, piece, held = self.state.kit, self.state.poses, self.piece, self.held
        self.spot = spot
        self.held_ghost = held and free_placing.ghost(kit, poses, *held)
        if piece is None:
            self.ghost: Ghost | None = self.held_ghost
        elif held:
            self.ghost = free_placing.weighted_ghost(kit, poses, *held, piece, spot)
        else:
            self.ghost = free_placing.ghost(kit, poses, piece, spot)

    def take(self, piece: int) -> None:
        """Lifts one of the `candidates`, to move it or for good."""
        poses = self.state.poses
        if self.tool is Tool.MOVE:
            self.piece = piece
            if pose := poses.get(piece):
                self.spot = Lay(pose.x, pose.y, free_placing.yaw_of(pose))
        sound.play("whoosh", 0.7)
        if piece in poses:
            self._start({other: pose for other, pose in poses.items() if other != piece}, {})
        else:
            self._rest_on(poses)

    def place(self) -> None:
        """Lets go of the aimed piece. A plank by itself is let go only if everything then stays."""
        if self.release or self.piece is None or self.ghost is None:
            return
        if self.ghost.reason:
            sound.play("refuse")
            return
        sound.play("place", 0.7)
        self._start(self.state.poses, self.ghost.poses, gently=self.state.kit.is_plank(self.piece))

    def let_go_of_plank(self) -> None:
        """Lets go of the held plank with no weight on it."""
        if self.held and not self.release:
            self.choose(Tool.MOVE)
            assert self.held_ghost is not None
            self.held, self.tool = None, self._tool_after_weight
            self._start(self.state.poses, self.held_ghost.poses)

    def advance(self, dt: float) -> None:
        release = self.release
        if release is None:
            return
        self._poll(release)
        start = release.seconds
        release.advance(dt)
        impact_sounds.play_between(release.outcome, start, release.seconds, self.state.kit)
        if self.release and release.done:
            self._on_shown(release.outcome)

    def finish(self) -> None:
        """Ends a change that is playing out. It waits for the physics, but not beyond the first splash."""
        while self.release and not (self.release.computed or self.release.outcome.fallen):
            Worker.wait([self._worker])
            self._poll(self.release)
        if self.release:
            self._worker.cancel()
            self._on_shown(self.release.outcome)

    def _poll(self, release: Release) -> None:
        for event in self._worker.poll():
            if isinstance(event, Progressed) and isinstance(event.payload, PartialOutcome):
                release.add(event.payload)
            elif isinstance(event, Finished):
                self._on_computed(release, event.result)

    def _start(self, resting: Poses, released: Poses, gently: bool = False) -> None:
        self.release = Release(replace(self.state, poses=resting), released)
        self._worker.start(let_go, self.state.kit, resting, released, gently, reports=True)

    def _on_computed(self, release: Release, outcome: Outcome | None) -> None:
        """Saves the change at once, however long it takes to show."""
        if outcome is None:
            assert self.piece is not None
            self.release, self._under_held = None, self.state.poses
            self._tool_after_weight, self.tool = self.tool, Tool.MOVE
            self.put_back(HeldPlank(self.piece, self.spot))
            return
        release.complete(outcome)
        if not outcome.fallen and not self._is_lift(outcome):
            self._file.change(self._file.draft.with_poses(outcome.rest))

    def _on_shown(self, outcome: Outcome) -> None:
        self.release = None
        if outcome.fallen:
            self._tell(_("That did not hold, so the raft is back as it was."))
            self.put_back(self.held)
        elif self._is_lift(outcome):
            self._rest_on(outcome.rest)
        else:
            if self.held:
                self.tool, self.spot = self._tool_after_weight, replace(self.spot, yaw=self.held.lay.yaw)
            self.put_back()

    def _is_lift(self, outcome: Outcome) -> bool:
        return self.tool is Tool.MOVE and not outcome.released

    def _rest_on(self, poses: Poses) -> None:
        state, in_hand = self._file.draft.state, (self.piece, self.held and self.held.plank)
        self.state: State = replace(
            state,
            poses=poses,
            sea_planks=tuple(plank for plank in state.sea_planks if plank not in in_hand),
            sea_figures=tuple(figure for figure in state.sea_figures if figure not in in_hand),
        )
        self.aim(self.spot)
