"""Summaries of many measurements, tails included."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from boardgames.core.json_fields import Json


def summarize(values: Sequence[float], unit: str, limits: Sequence[float] = ()) -> dict[str, Json]:
    """The count, the median, the share above each limit, the 95th percentile and the maximum."""
    if not values:
        return {"count": 0}
    array = np.array(values, float)
    return {
        "count": len(values),
        f"median_{unit}": float(np.median(array)),
        **{f"over_{limit}_{unit}_percent": round(100 * float((array > limit).mean()), 1) for limit in limits},
        f"95th_percentile_{unit}": float(np.percentile(array, 95)),
        f"most_{unit}": float(array.max()),
    }
