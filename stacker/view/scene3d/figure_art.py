"""Loads the outline and the artwork of each of the five figures."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache

from boardgames.core.assets import asset_path


@dataclass(frozen=True)
class FigureArt:
    """A figure's outline in mm from the middle of its foot, before it is scaled to a kit's size."""

    name: str
    width: float
    height: float
    outline: list[list[float]]

    @property
    def svg(self) -> str:
        """An SVG that fills the outline's bounding box."""
        return asset_path("raft-art", f"{self.name}.svg").read_text(encoding="utf-8")


@cache
def all_figure_art() -> tuple[FigureArt, ...]:
    stored = json.loads(asset_path("meshes", "figures.json").read_bytes())
    return tuple(
        FigureArt(each["name"], each["size"][0], each["size"][2], each["outline"]) for each in stored
    )


def art_of(name: str, index: int) -> FigureArt:
    """The artwork of the figure `name`. An unknown name, as from another release, gets number `index`."""
    return next((art for art in all_figure_art() if art.name == name), all_figure_art()[index])
