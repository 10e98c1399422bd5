"""Translations. English is the source text; other languages are the .po files in assets/locales."""

import gettext
import io
import locale
import os
from functools import cache

from boardgames.core.assets import asset_path

LANGUAGES = {"en": "English", "de": "Deutsch"}
_language = "en"


def _(text: str) -> str:
    """`text` in the current language. Fill it afterwards: `_("{name} wins").format(name=name)`."""
    # gettext keeps the catalogue's header under the empty text.
    return catalogue(_language).gettext(text) if text else ""


def ngettext(one: str, many: str, count: int) -> str:
    """The form of the text that the current language uses for `count` things."""
    return catalogue(_language).ngettext(one, many, count)


def N_(text: str) -> str:
    """Marks a constant for translation; `_` is applied where it is shown."""
    return text


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """Switches to `code`; any other value, such as "auto", means the system's language."""
    global _language
    _language = code if code in LANGUAGES else system_language()


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    # Windows spells the language out.
    codes = (name[:2] for name in wanted.lower().replace("german", "de").split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """All .po files of a language as one catalogue. The first file's header gives the plural rule."""
    paths = sorted(asset_path("locales", code).glob("*.po"))
    if not paths:
        return gettext.NullTranslations()
    import polib

    merged, *others = (polib.pofile(path.read_text(encoding="utf-8-sig")) for path in paths)
    for other in others:
        merged.extend(other)
    return gettext.GNUTranslations(io.BytesIO(merged.to_binary()))
