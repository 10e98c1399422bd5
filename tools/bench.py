"""Measures the figures in docs/figures.md.

A group's parts are the modules tools/benchmarks/GROUP_PART.py that define `run(quick) -> dict`.
"""

import argparse
import importlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GROUPS = ("physics", "frames", "startup", "bots", "replay")


def parts(group: str) -> list[str]:
    paths = sorted((ROOT / "tools" / "benchmarks").glob(f"{group}_*.py"))
    # A module that a group's parts only share has no `run`.
    runnable = (path for path in paths if "\ndef run(" in path.read_text(encoding="utf-8"))
    return [path.stem.removeprefix(f"{group}_") for path in runnable]


def format_lines(figures: dict[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, dict):
            yield f"{indent}{name}"
            yield from format_lines(value, indent + "  ")
        else:
            yield f"{indent}{name}: {value:.6g}" if isinstance(value, float) else f"{indent}{name}: {value}"


def main() -> None:
    listing = "\n".join(f"  {group}: {', '.join(parts(group))}" for group in GROUPS)
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"parts:\n{listing}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("group", nargs="?", choices=GROUPS, help="default: all, which takes hours")
    parser.add_argument(
        "--only", metavar="PART", default="", help="run only the parts whose names begin with PART"
    )
    parser.add_argument("--quick", action="store_true", help="small counts, for a first look")
    parser.add_argument("--json", action="store_true", help="print one JSON object at the end")
    arguments = parser.parse_args()
    groups = [arguments.group] if arguments.group else GROUPS
    chosen = [(group, part) for group in groups for part in parts(group) if part.startswith(arguments.only)]
    if not chosen:
        parser.error(f"no part starts with {arguments.only!r}; there are:\n{listing}")

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.path.insert(0, str(ROOT))
    from tools.result_cache import CACHE

    results: dict[str, dict[str, Any]] = {}
    for group, part in chosen:
        try:
            with redirect_stdout(sys.stderr):
                figures = importlib.import_module(f"tools.benchmarks.{group}_{part}").run(arguments.quick)
        finally:
            stale = CACHE.discard_if_stale()
        if stale:
            sys.exit(f"The sources changed while {group} {part} ran, so its figures are void. Run it again.")
        results.setdefault(group, {})[part] = figures
        if not arguments.json:
            print("\n".join(format_lines({f"{group} {part}": figures})), flush=True)
    if arguments.json:
        print(json.dumps(results, indent=1))


if __name__ == "__main__":
    main()
