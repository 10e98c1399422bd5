"""The title that a solo score earns. The steps come from `tools/bench.py bots --only cruise`."""

from __future__ import annotations

from boardgames.core.i18n import N_, _

# Of the solo scores of the easy, normal and hard bots together.
PERCENTILES = (2, 15, 35, 60, 85, 98)
_TITLES = (
    N_("Stowaway"),
    N_("Cabin steward"),
    N_("Purser"),
    N_("First officer"),
    N_("Captain"),
    N_("Commodore"),
    N_("Admiral"),
)
_STEPS = {False: (35, 49, 56, 62, 68, 74), True: (24, 31, 37, 43, 48, 53)}


def ranks(one_per_family: bool) -> list[tuple[int, str]]:
    """The points that each title takes, lowest first."""
    return [(points, _(name)) for points, name in zip((0, *_STEPS[one_per_family]), _TITLES, strict=True)]


def title(points: int, one_per_family: bool) -> str:
    return [name for needed, name in ranks(one_per_family) if points >= needed][-1]
