"""Reads stored contact forces, in grams: where each figure's weight goes, and which planks need it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from stacker.bots.statics import Balance
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pieces import FIGURES, PLANKS, RAFT, Poses
from stacker.raft.pile_geometry import geometry_of

# Less than this share of a figure's weight is not worth calling a path.
_FAINT_SHARE = 0.02


@dataclass(frozen=True, eq=False)
class Loads:
    kit: Kit
    poses: Poses
    contacts: tuple[Contact, ...]
    # Only then is there a balance that a figure could be needed for.
    at_rest: bool = True
    _held_down: dict[int, frozenset[int]] = field(default_factory=dict, init=False, repr=False)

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

    @property
    def held_down(self) -> Mapping[int, frozenset[int]]:
        """For each figure whose weight goes through planks, those that would go over without it.

        Forces alone cannot tell, since a tipping plank may be caught by one that it does not touch yet.
        """
        while not self.worked_out:
            self.work_on()
        return self._held_down

    @property
    def worked_out(self) -> bool:
        """Whether `held_down` is there at once. On a tall raft it takes longer than a frame."""
        return len(self._held_down) == len(self._weights)

    def work_on(self) -> None:
        """Does a few milliseconds of the work for `held_down`."""
        next(self._steps, None)

    @cached_property
    def _weights(self) -> list[int]:
        """The figures that stand on planks."""
        figures = self.figures if self.at_rest else ()
        return [figure for figure in figures if any(c.other in PLANKS for c in self.under[figure])]

    @cached_property
    def _steps(self) -> Iterator[None]:
        return self._forecast()

    def _forecast(self) -> Iterator[None]:
        pile = geometry_of(self.kit, self.poses)
        yield
        balance = Balance.of(pile)
        yield
        # What only leans, and so never stands in a model of upright forces, is no figure's doing.
        standing = frozenset(PLANKS).difference(balance.lost())
        for figure in self._weights:
            yield
            self._held_down[figure] = standing.intersection(balance.without(figure).lost())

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


def _grouped(pairs: Iterable[tuple[int, Contact]]) -> dict[int, list[Contact]]:
    groups = defaultdict(list)
    for piece, contact in pairs:
        groups[piece].append(contact)
    return dict(groups)
