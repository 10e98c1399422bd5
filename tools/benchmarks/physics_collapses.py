"""Falls from bot games, computed again under audit: nothing tunnels, is flung, hangs or keeps moving."""

from __future__ import annotations

import statistics
from dataclasses import asdict
from itertools import islice

from boardgames.core.data import Json
from tools.benchmarks.audit import audit
from tools.benchmarks.harvest import all_releases, examine

BIG_FALL = 5


def measure(count: int) -> dict[str, Json]:
    falls = islice((release for release in all_releases() if release.outcome.fallen), count)
    found = examine("collapses", falls, lambda fall: asdict(audit(fall.before.kit, fall.start)))
    return {
        "collapses": len(found),
        "of_five_pieces_or_more": sum(fall["fallen"] >= BIG_FALL for fall in found),
        "most_pieces": max(fall["fallen"] for fall in found),
        "with_a_piece_passing_through": sum(bool(fall["passed_through"]) for fall in found),
        "greatest_energy_rise_percent": 100 * max(fall["energy_rise"] for fall in found),
        "with_a_piece_hanging": sum(bool(fall["hanging"]) for fall in found),
        "never_at_rest": sum(not fall["came_to_rest"] for fall in found),
        "calmed_by_air": sum(fall["calmed_by_air"] for fall in found),
        "median_s": statistics.median(fall["seconds"] for fall in found),
        "longest_s": max(fall["seconds"] for fall in found),
    }


def run(quick: bool) -> dict[str, Json]:
    return measure(20 if quick else 500)
