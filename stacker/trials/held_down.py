"""Finds what each figure holds down, by lifting it in the engine."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from stacker.raft.displacement import displaced_pieces
from stacker.raft.kit import Kit
from stacker.raft.pose import Poses

# For each figure on the raft, the pieces that fall or leave their place without it.
HeldDown: TypeAlias = Mapping[int, frozenset[int]]


def held_down(kit: Kit, poses: Poses) -> HeldDown:
    return {figure: _held_by(figure, kit, poses) for figure in kit.figure_ids if figure in poses}


def _held_by(figure: int, kit: Kit, poses: Poses) -> frozenset[int]:
    from stacker.physics import settle

    others = {piece: pose for piece, pose in poses.items() if piece != figure}
    return displaced_pieces(kit, others, settle(kit, others, {}).rest)
