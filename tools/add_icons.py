"""Copies icons from the unpacked npm package @phosphor-icons/core into assets/icons."""

import argparse
from pathlib import Path

from boardgames.core.assets import asset_path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    parser.add_argument("names", nargs="+", help="NAME for the bold outline, NAME-fill for the solid one")
    arguments = parser.parse_args()
    for name in arguments.names:
        source = f"fill/{name}.svg" if name.endswith("-fill") else f"bold/{name}-bold.svg"
        drawing = (arguments.package / "assets" / source).read_text(encoding="utf-8")
        # White, so that a tint gives exactly its colour.
        asset_path("icons", f"{name}.svg").write_text(drawing.replace("currentColor", "#fff") + "\n", "utf-8")


if __name__ == "__main__":
    main()
