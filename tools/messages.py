"""Keeps the translations in step with the source.

python tools/messages.py missing [PATH...]   prints the .po entries that are lacking
python tools/messages.py unused              prints translations that nothing asks for
python tools/messages.py prune               removes those, and second copies of an entry
"""

import argparse
import ast
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import polib

ROOT = Path(__file__).resolve().parent.parent
SOURCES = (ROOT / "boardgames", ROOT / "stacker", ROOT / "assets")
# In the JSON files of these asset folders, the values of these keys are shown to players.
DATA_TEXTS = {"cruise": {"name"}, "solo": {"title", "text"}}


def source_texts(paths: Sequence[Path] = SOURCES) -> dict[str, str | None]:
    """Every English text, with its plural if it has one."""
    texts: dict[str, str | None] = {}
    for path in paths:
        for file in [path] if path.is_file() else sorted(path.rglob("*.*")):
            if file.suffix == ".py":
                texts.update(_in_source(file))
            elif file.suffix == ".json":
                keys = set().union(*(DATA_TEXTS.get(folder.name, ()) for folder in file.parents[:2]))
                texts.update(dict.fromkeys(_in_data(json.loads(file.read_bytes()), keys)))
    return texts


def _in_source(file: Path) -> Iterator[tuple[str, str | None]]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            literals = [
                a.value for a in node.args if isinstance(a, ast.Constant) and isinstance(a.value, str)
            ]
            if node.func.id in ("_", "N_") and literals:
                yield literals[0], None
            elif node.func.id == "ngettext" and len(literals) == 2:
                yield literals[0], literals[1]


def _in_data(value: Any, keys: set[str]) -> Iterator[str]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key in keys and isinstance(item, str):
                yield item
            yield from _in_data(item, keys)


def catalogues(language: str) -> list[polib.POFile]:
    paths = sorted((ROOT / "assets" / "locales" / language).glob("*.po"))
    return [polib.pofile(str(path), wrapwidth=0, encoding="utf-8") for path in paths]


def plural_form_count(language: str) -> int:
    """`nplurals` from the header of the language's first file, which must have a Plural-Forms line."""
    files = catalogues(language)
    found = re.search(r"nplurals\s*=\s*(\d+)", files[0].metadata.get("Plural-Forms", "")) if files else None
    if found is None:
        raise SystemExit(f"assets/locales/{language} needs a .po file with Plural-Forms in its header.")
    return int(found[1])


def missing(language: str, paths: Sequence[Path] = SOURCES) -> list[polib.POEntry]:
    """Empty entries for the texts under `paths` that have no translation."""
    forms = dict.fromkeys(range(plural_form_count(language)), "")
    done = {entry.msgid for file in catalogues(language) for entry in file.translated_entries()}
    return [
        polib.POEntry(msgid=text, msgid_plural=plural, msgstr_plural=dict(forms))
        if plural
        else polib.POEntry(msgid=text)
        for text, plural in source_texts(paths).items()
        if text not in done
    ]


def unused(language: str) -> list[polib.POEntry]:
    texts = source_texts()
    return [entry for file in catalogues(language) for entry in file if entry.msgid not in texts]


def prune(language: str) -> None:
    to_keep = set(source_texts())
    for file in catalogues(language):
        kept = []
        for entry in file:
            if entry.msgid in to_keep:
                to_keep.remove(entry.msgid)
                kept.append(entry)
        file[:] = kept
        file.save()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=("missing", "unused", "prune"))
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--language", default="de")
    given = parser.parse_args()
    if given.action == "prune":
        prune(given.language)
        return
    paths = [path.resolve() for path in given.paths] or SOURCES
    for entry in missing(given.language, paths) if given.action == "missing" else unused(given.language):
        print(entry.__unicode__(wrapwidth=0))


if __name__ == "__main__":
    main()
