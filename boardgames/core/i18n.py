"""Translations. English is the source text; other languages are the .po files in assets/locales."""

import locale
import os
from functools import cache

from boardgames.core.assets import asset_path

LANGUAGES = {"en": "English", "de": "Deutsch"}
_language = "en"


def _(text: str) -> str:
    """`text` in the current language. Fill it afterwards: `_("{name} wins").format(name=name)`."""
    return catalogue(_language).get(text, (text,))[0]


def ngettext(one: str, many: str, count: int) -> str:
    forms = catalogue(_language).get(one, (one, many))
    return forms[0] if count == 1 else forms[-1]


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
def catalogue(code: str) -> dict[str, tuple[str, ...]]:
    """English text to its translation, or to its singular and plural."""
    forms: dict[str, tuple[str, ...]] = {}
    for path in sorted(asset_path("locales", code).glob("*.po")):
        import polib

        for entry in polib.pofile(path.read_text(encoding="utf-8-sig")).translated_entries():
            plurals = tuple(text for _index, text in sorted(entry.msgstr_plural.items()))
            forms[entry.msgid] = plurals or (entry.msgstr,)
    return forms
