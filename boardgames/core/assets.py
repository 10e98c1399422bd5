"""Finds the files under assets/: fonts, art, sounds, translations and card data."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


def asset_path(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
