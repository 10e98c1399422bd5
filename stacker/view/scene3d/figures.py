"""The five characters: their outlines, paint and names."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache

from boardgames.core.assets import asset_path


@dataclass(frozen=True)
class Drawing:
    """In mm from the middle of the foot, before a kit stretches it."""

    name: str
    width: float
    height: float
    outline: list[list[float]]
    triangles: list[list[int]]

    @property
    def paint(self) -> str:
        """An SVG that fills the outline's bounding box."""
        return asset_path("raft-art", f"{self.name}.svg").read_text(encoding="utf-8")


@cache
def drawings() -> tuple[Drawing, ...]:
    stored = json.loads(asset_path("meshes", "figures.json").read_bytes())
    return tuple(
        Drawing(each["name"], each["size"][0], each["size"][2], each["outline"], each["triangles"])
        for each in stored
    )


def drawing_of(name: str, index: int) -> Drawing:
    """A record from another release may name a figure that this one lacks: it gets the one of its rank."""
    return next((drawing for drawing in drawings() if drawing.name == name), drawings()[index])
