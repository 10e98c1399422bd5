"""The hand's grip: it joins the held pieces into one, bears a share of their weight and steadies them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from stacker.physics.simulation import Simulation


class Grip:
    """It acts through impulses in every step, so the held pieces stay free bodies that the pile can push."""

    def __init__(self, simulation: Simulation, pieces: Sequence[int]) -> None:
        self._world, self._settings = simulation.world, simulation.settings
        self._pieces = pieces
        self.indices = [simulation.pieces.index(piece) for piece in pieces]
        self._share = self._rising_speed = 0.0
        for first, second in pairwise(self.indices):
            self._world.join(first, second)
        self._world.before_step = self._push

    def bear(self, share: float, rising_speed: float = 0.0) -> None:
        """From now on the hand bears `share` of the weight, and draws upwards at `rising_speed` (mm/s)."""
        self._share, self._rising_speed = share, rising_speed

    def is_clear(self) -> bool:
        """Whether nothing else presses on the held pieces."""
        contacts = (contact for index in self.indices for contact in self._world.contact_points(index))
        return not any(any(contact.force) and contact.other not in self._pieces for contact in contacts)

    def open(self) -> None:
        self._world.before_step = None
        self._world.remove_joints()

    def _push(self, seconds: float) -> None:
        settings = self._settings
        firmness = max(self._share, settings.lightest_grip)
        speed_kept = math.exp(-settings.grip_drag * firmness * seconds)
        spin_kept = math.exp(-settings.grip_spin_drag * firmness * seconds)
        drawn = (1 - speed_kept) * self._rising_speed
        for index in self.indices:
            lift = self._share * self._world.free_fall(index) * seconds + drawn
            self._world.apply_impulse(index, speed_kept, spin_kept, lift)
