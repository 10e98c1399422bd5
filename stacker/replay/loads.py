"""Analyses stored contact forces: where each piece's weight goes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pose import Poses
from stacker.trials.held_down import HeldDown, held_down

# A contact that carries less than this share of a figure's weight is left out of its path.
_MIN_PATH_SHARE = 0.02


@dataclass(frozen=True, eq=False)
class Loads:
    """The contact forces in a pile at one time. Forces are given as the grams that would weigh as much."""

    kit: Kit
    poses: Poses
    contacts: tuple[Contact, ...]
    # A pile that is already moving gets no trial of what its figures hold down.
    at_rest: bool = True

    @cached_property
    def under(self) -> Mapping[int, list[Contact]]:
        """The contacts that hold each piece up."""
        return _grouped((contact.piece, contact) for contact in self._bearing_contacts)

    @cached_property
    def over(self) -> Mapping[int, list[Contact]]:
        """The contacts that press down on each piece and on the base."""
        return _grouped((contact.other, contact) for contact in self._bearing_contacts)

    @cached_property
    def figures(self) -> tuple[int, ...]:
        return tuple(figure for figure in self.kit.figure_ids if figure in self.under)

    def total_weight(self, piece: int) -> float:
        """The piece's own weight and all that it carries."""
        return sum(contact.force[2] for contact in self.under.get(piece, ()))

    def weight_path(self, source: int) -> dict[Contact, float]:
        """The grams of the piece `source` that each contact carries.

        Where a piece has several supports, this weight is divided in the same ratio as the piece's whole
        load.
        """
        arriving, grams = {source: self.kit.shape(source).mass}, {}
        for piece in self._top_down:
            if weight := arriving.get(piece):
                for contact in self.under.get(piece, ()):
                    grams[contact] = part = weight * contact.force[2] / self.total_weight(piece)
                    arriving[contact.other] = arriving.get(contact.other, 0.0) + part
        return {contact: part for contact, part in grams.items() if part > _MIN_PATH_SHARE * arriving[source]}

    def planks_bearing(self, source: int) -> set[int]:
        """The planks that carry some of the weight of the piece `source`."""
        return {contact.other for contact in self.weight_path(source) if self.kit.is_plank(contact.other)}

    @cached_property
    def held_down(self) -> HeldDown:
        """Runs the engine, so a screen in the window must ask `TrialResults` instead."""
        return held_down(self.kit, self.poses)

    @cached_property
    def _bearing_contacts(self) -> list[Contact]:
        known = {*self.poses, BASE_ID}
        return [c for c in self.contacts if c.force[2] > 0 and c.piece in self.poses and c.other in known]

    @cached_property
    def _top_down(self) -> list[int]:
        above = {piece: [contact.piece for contact in self.over.get(piece, ())] for piece in self.under}
        try:
            return list(TopologicalSorter(above).static_order())
        except CycleError:
            # Planks can be woven, each lying on the next.
            return sorted(self.under, key=lambda piece: -self.poses[piece].z)


def _grouped(pairs: Iterable[tuple[int, Contact]]) -> dict[int, list[Contact]]:
    groups = defaultdict(list)
    for piece, contact in pairs:
        groups[piece].append(contact)
    return dict(groups)
