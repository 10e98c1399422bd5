"""Where fonts, art, sounds and card data are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


def asset_path(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
