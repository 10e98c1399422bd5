import pytest

from boardgames.core.file_names import safe_stem


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        ("Zoe\u0308 & 家族 {0}", "Zoë & 家族 {0}"),
        ("../..\\a:b*?", "a b"),
        ("two\nlines\u202egpj. ", "two lines gpj"),
        ("-rf", "rf"),
        ("Nul.txt", "_Nul.txt"),
        ("Conny", "Conny"),
        ("///", "_"),
        ("家" * 200, "家" * 33),
    ],
)
def test_any_text_makes_one_name_that_every_system_accepts(text, stem):
    assert safe_stem(text) == stem
