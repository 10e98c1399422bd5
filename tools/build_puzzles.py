"""Builds assets/solo/puzzles.json from tools/puzzles/designs. Run it when sizes or the physics change."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from boardgames.core.assets import asset_path
from tools.puzzles.building import Unbuildable, build
from tools.puzzles.designs import DESIGNS


def main() -> None:
    path = asset_path("solo", "puzzles.json")
    stored = {puzzle["id"]: puzzle["position"] for puzzle in json.loads(path.read_bytes())}
    lines, faults = [], []
    for design in DESIGNS:
        try:
            lines.append(json.dumps(build(design, stored.get(design.id)), ensure_ascii=False))
        except Unbuildable as fault:
            faults.append(f"{design.id}: {fault}")
    if faults:
        sys.exit("\n".join(faults))
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
    print(f"{len(lines)} puzzles built")


if __name__ == "__main__":
    main()
