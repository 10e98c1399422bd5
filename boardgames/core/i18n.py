"""Translations. English is the source text; other languages are the .po files in assets/locales."""

import gettext
import io
import unicodedata
from functools import cache

from boardgames.core import system_language
from boardgames.core.assets import asset_path

LANGUAGES = {"en": "English", "de": "Deutsch"}
# Unicode's marks around text that has a direction of its own.
ISOLATE_START, ISOLATE_END = "\u2068", "\u2069"
_language = "en"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)


def isolated(text: str) -> str:
    """Marks a Hebrew or Arabic name so that it cannot reorder the words around it. Other text is kept."""
    if not has_right_to_left(text) or ISOLATE_START in text:
        return text
    return f"{ISOLATE_START}{text}{ISOLATE_END}"


class _Template(str):
    """A translated text whose `format` isolates what it fills in."""

    __slots__ = ()

    def format(self, *values: object, **fields: object) -> str:
        filled = {
            name: isolated(value) if isinstance(value, str) else value for name, value in fields.items()
        }
        return super().format(*values, **filled)


def _template(text: str) -> str:
    return _Template(text) if "{" in text else text


def _(text: str) -> str:
    """`text` in the current language. Fill it afterwards: `_("{name} wins").format(name=name)`."""
    # gettext keeps the catalogue's header under the empty text.
    return _template(catalogue(_language).gettext(text)) if text else ""


def ngettext(one: str, many: str, count: int) -> str:
    """The form of the text that the current language uses for `count` things."""
    return _template(catalogue(_language).ngettext(one, many, count))


def N_(text: str) -> str:
    """Marks a constant for translation; `_` is applied where it is shown."""
    return text


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """Switches to `code`; any other value, such as "auto", means the system's language."""
    global _language
    wanted = [code] if code in LANGUAGES else system_language.preferred()
    _language = next((code for code in wanted if code in LANGUAGES), "en")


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
