"""Makes the pictures of the README and the docs: `python tools/make_pictures.py [PART...]`.

A part is a module in tools/pictures whose `make(folder)` takes screenshots of the real program.
"""

import argparse
import importlib
import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parts = sorted(path.stem for path in (ROOT / "tools" / "pictures").glob("*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "pictures")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no part is called {', '.join(sorted(unknown))}")
    sys.path.insert(0, str(ROOT))
    args.out.mkdir(parents=True, exist_ok=True)
    for part in args.parts or parts:
        with tempfile.TemporaryDirectory() as home:
            os.environ |= {"STACKER_HOME": home, "LANGUAGE": "en", "ALSOFT_DRIVERS": "null"}
            importlib.import_module(f"tools.pictures.{part}").make(args.out.resolve())
        print(part)


if __name__ == "__main__":
    main()
