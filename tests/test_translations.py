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
    i18n.set_language(language)
    for text, plural in messages.source_texts().items():
        if plural is None:
            assert fields(i18n._(text)) == fields(text), text
        else:
            assert fields(i18n.ngettext(text, plural, 5)) == fields(plural), text
            assert fields(i18n.ngettext(text, plural, 1)) <= fields(text) | fields(plural), text


@every_language
def test_the_files_share_one_plural_rule_and_give_every_form(language):
    files = messages.catalogues(language)
    assert len({file.metadata["Plural-Forms"] for file in files}) == 1
    forms = {entry.msgid: len(entry.msgstr_plural) for file in files for entry in file}
    counted = [text for text, plural in messages.source_texts().items() if plural]
    assert {forms[text] for text in counted} == {messages.plural_form_count(language)}


POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "chest"
msgid_plural "chests"
msgstr[0] "skrzynia"
msgstr[1] "skrzynie"
msgstr[2] "skrzyń"
"""


def test_the_plural_rule_comes_from_the_header(tmp_path, monkeypatch, request):
    (tmp_path / "locales" / "pl").mkdir(parents=True)
    (tmp_path / "locales" / "pl" / "core.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(i18n, "asset_path", tmp_path.joinpath)
    monkeypatch.setitem(i18n.LANGUAGES, "pl", "Polski")
    request.addfinalizer(i18n.catalogue.cache_clear)
    i18n.set_language("pl")
    for form, counts in (("skrzynia", [1]), ("skrzynie", [2, 4, 22, 104]), ("skrzyń", [0, 5, 12, 21, 112])):
        assert {i18n.ngettext("chest", "chests", count) for count in counts} == {form}
    assert [i18n.ngettext("plank", "planks", count) for count in (0, 1, 2)] == ["planks", "plank", "planks"]


@every_language
def test_the_empty_text_stays_empty(language):
    i18n.set_language(language)
    assert i18n._("") == ""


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
