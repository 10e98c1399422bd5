"""Reads stored contact forces, in grams: where each figure's weight goes, and which planks need it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import product

from stacker.raft import flat
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pieces import FIGURES, PLANKS, RAFT, Poses, Vec2

# Less than this share of a figure's weight is not worth calling a path.
_FAINT_SHARE = 0.02
# A plank can come to bear wherever its supporter is no further below it than this.
_GAP_MM = 1.5


@dataclass(frozen=True, eq=False)
class Loads:
    kit: Kit
    poses: Poses
    contacts: tuple[Contact, ...]
    # Only then is there a balance that a figure could be needed for.
    at_rest: bool = True

    @cached_property
    def under(self) -> Mapping[int, list[Contact]]:
        """What holds each piece up."""
        return _grouped((contact.piece, contact) for contact in self._bearing)

    @cached_property
    def over(self) -> Mapping[int, list[Contact]]:
        """What rests on each piece, and on the raft."""
        return _grouped((contact.other, contact) for contact in self._bearing)

    @cached_property
    def figures(self) -> tuple[int, ...]:
        return tuple(figure for figure in FIGURES if figure in self.under)

    def borne(self, piece: int) -> float:
        """The piece's own weight and all that it carries."""
        return sum(contact.force[2] for contact in self.under.get(piece, ()))

    def path(self, source: int) -> dict[Contact, float]:
        """How much of each contact's force is the weight of `source`. It divides as the whole load does."""
        arriving, path = {source: self.kit.shape(source).mass}, {}
        for piece in self._top_down:
            if weight := arriving.get(piece):
                for contact in self.under.get(piece, ()):
                    path[contact] = part = weight * contact.force[2] / self.borne(piece)
                    arriving[contact.other] = arriving.get(contact.other, 0.0) + part
        return {contact: part for contact, part in path.items() if part > _FAINT_SHARE * arriving[source]}

    def weighs_on(self, source: int) -> set[int]:
        """The planks through which its weight goes."""
        return {contact.other for contact in self.path(source) if contact.other in PLANKS}

    @cached_property
    def held_down(self) -> Mapping[int, frozenset[int]]:
        """For each figure, the planks whose load would be off their support without it, and those on them."""
        return {figure: self._held_by(figure) for figure in self.figures if self.at_rest}

    def _held_by(self, figure: int) -> frozenset[int]:
        path = self.path(figure)
        tipping = {plank for plank in self.weighs_on(figure) if self._tips_without(figure, path, plank)}
        for piece in reversed(self._top_down):
            resting = sum(c.force[2] for c in self.under.get(piece, ()) if c.other in tipping)
            if piece in PLANKS and resting > self.borne(piece) / 2:
                tipping.add(piece)
        return frozenset(tipping)

    def _tips_without(self, figure: int, path: Mapping[Contact, float], plank: int) -> bool:
        """The law of the lever, on the measured load less the figure's part of it."""
        under, borne = self.under.get(plank, ()), self.borne(plank)
        parts = [(path[contact], contact) for contact in self.over[plank] if contact in path]
        relief = sum(part for part, _contact in parts)
        if not under or borne - relief < self.kit.plank.mass / 4:
            return False
        # Weight that comes down whole acts along the figure's own line; a part of it, where it arrives.
        whole = relief > (1 - _FAINT_SHARE) * self.kit.shape(figure).mass
        lever = [(part, self.poses[figure].position if whole else c.point) for part, c in parts]
        x, y = (
            (sum(c.force[2] * c.point[axis] for c in under) - sum(part * at[axis] for part, at in lever))
            / (borne - relief)
            for axis in (0, 1)
        )
        support = self._support(plank)
        return len(support) < 3 or flat.depth_inside(support, (x, y)) < 0

    def _support(self, plank: int) -> list[Vec2]:
        """Seen from above: all places where the plank lies on something, or would after the least tilt."""
        points = [contact.point[:2] for contact in self.under[plank]]
        length, width, thickness = self.kit.plank.size
        pose, (raft_x, raft_y) = self.poses[plank], self.kit.raft_size
        tops = [[(x * raft_x / 2, y * raft_y / 2, 0.0) for x, y in _CORNERS]]
        for other in PLANKS:
            if other != plank and other in self.poses:
                below = self.poses[other]
                tops.append([below.to_world(x * length / 2, y * width / 2, 0) for x, y in _CORNERS])
        up = 1 if pose.axes()[2][2] > 0 else -1
        for top in tops:
            shared = flat.cut_to_box([pose.to_local(*corner) for corner in top], (length / 2, width / 2))
            shared = flat.cut(shared, [-up * corner[2] - thickness - _GAP_MM for corner in shared])
            points += [pose.to_world(*corner)[:2] for corner in shared if up * corner[2] < 0]
        return flat.hull(points)

    @cached_property
    def _bearing(self) -> list[Contact]:
        known = {*self.poses, RAFT}
        return [c for c in self.contacts if c.force[2] > 0 and c.piece in self.poses and c.other in known]

    @cached_property
    def _top_down(self) -> list[int]:
        above = {piece: [contact.piece for contact in self.over.get(piece, ())] for piece in self.under}
        try:
            return list(TopologicalSorter(above).static_order())
        except CycleError:
            # Planks can be woven, each lying on the next.
            return sorted(self.under, key=lambda piece: -self.poses[piece].z)


_CORNERS = tuple(flat.hull(product((-1.0, 1.0), repeat=2)))


def _grouped(pairs: Iterable[tuple[int, Contact]]) -> dict[int, list[Contact]]:
    groups = defaultdict(list)
    for piece, contact in pairs:
        groups[piece].append(contact)
    return dict(groups)
