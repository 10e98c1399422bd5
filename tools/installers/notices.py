"""Gathers the licences of everything in a download into one text."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.installers.commands import ROOT, PackagingError
from tools.installers.downloads import pins, unpacked
from tools.installers.runtime import Layout

# Notices for what the wheels contain and do not mention, and the texts of the licences that these name.
_OUR_NOTICES = Path(__file__).with_name("notices")
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.(RTF|DOCX)$)")


def text(layout: Layout, site_packages: Path) -> str:
    sections = [("About this file", (_OUR_NOTICES / "introduction.txt").read_text(encoding="utf-8"))]
    sections += _licences("Stacker's fonts and icons", ROOT / "assets")
    for pin in pins(f"{layout.system}-python").values():
        sections += _licences(f"{pin.name} {pin.version}", unpacked(pin) / "info" / "licenses")
    for metadata in sorted(site_packages.glob("*.dist-info")):
        sections += _licences(metadata.stem, metadata)
        if crates := sorted(set(_rust_crates(metadata.glob("sboms/*.json")))):
            sections.append((f"{metadata.stem}: Rust crates", "\n".join(crates)))
    for file in sorted(_OUR_NOTICES.glob("*/*.txt")):
        sections.append((f"{file.parent.name}: {file.stem}", file.read_text(encoding="utf-8")))
    return "\n\n".join(f"{'=' * 100}\n{title}\n{'=' * 100}\n\n{body.strip()}\n" for title, body in sections)


def _licences(work: str, folder: Path) -> list[tuple[str, str]]:
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and _LICENCE_FILE.search(path.name)]
    if not files:
        raise PackagingError(f"{work} comes with no licence, so it cannot be passed on")
    return [
        (f"{work}: {file.relative_to(folder)}", file.read_text(encoding="utf-8", errors="replace"))
        for file in files
    ]


def _rust_crates(bills_of_materials: Iterable[Path]) -> Iterator[str]:
    """Yields a line with the name, licence and authors of each crate that is compiled into a wheel."""
    for bill in bills_of_materials:
        for part in json.loads(bill.read_bytes()).get("components", ()):
            if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                licence = ", ".join(each["expression"] for each in part["licenses"])
                authors = part.get("author") or f"the {part['name']} developers"
                yield f"{part['name']} {part['version']} ({licence}), copyright {authors}"
