from string import Formatter

import pytest

from boardgames.core import i18n
from tools import messages

every_language = pytest.mark.parametrize("language", [code for code in i18n.LANGUAGES if code != "en"])


def fields(text):
    return {(name, form) for _text, name, form, _conversion in Formatter().parse(text) if name is not None}


@every_language
def test_every_text_is_translated_and_no_translation_is_left_over(language):
    assert [entry.msgid for entry in messages.missing(language)] == []
    assert [entry.msgid for entry in messages.unused(language)] == []


@every_language
def test_translations_fill_the_same_fields(language):
    for text, plural in messages.wanted().items():
        forms = i18n.catalogue(language).get(text, ())
        assert not forms or fields(forms[-1]) == fields(plural or text), text
        assert not forms or fields(forms[0]) <= fields(text) | fields(plural or text), text


@every_language
def test_a_text_is_translated_once(language):
    texts = [entry.msgid for file in messages.catalogues(language) for entry in file]
    assert sorted(texts) == sorted(set(texts))


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR"}, "en"),
        ({"LANGUAGE": "fr:de:en"}, "de"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    i18n.set_language("auto")
    assert (
        i18n._("The game is over.") == {"de": "Das Spiel ist zu Ende.", "en": "The game is over."}[language]
    )
