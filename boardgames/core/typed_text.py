"""Turns moves and JSON, as people type them and as word processors change them, into their clean form."""

import re
import unicodedata

from boardgames.core.errors import MalformedMove
from boardgames.core.i18n import _

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff"
_SIGNS = str.maketrans(
    dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_INVISIBLE, "")
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # Full-width forms.
    | {"\u066b": "."}  # The Arabic decimal point.
)

_CLEAN_MOVE = re.compile(r"[a-z]+(?: (?:[a-z]+|0|-?[1-9][0-9]*[a-e]?|-?(?:0|[1-9][0-9]*)\.[0-9]*[1-9]))*")
_UNIT = re.compile(r"(?<=[0-9]) ?(?:mm\b|deg\b|[°º˚])")
_GLUED_NUMBER = re.compile(r"\b([a-z]{2,})(?=[0-9+#-])")
_COMMA_NUMBER = re.compile(r"[+-]?[0-9]*,[0-9]+")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
_WHOLE_NUMBER = re.compile(r"[+#]?0*([0-9]+)(?:\.0*)?")

_CURLY_QUOTES = "“”„‟«»″＂"
# A text ends at a straight quote, or at a curly one that is followed by what follows a text in JSON.
_JSON_TEXT = re.compile(
    rf'["{_CURLY_QUOTES}]((?:\\.|[^"\\\n{_CURLY_QUOTES}]|[{_CURLY_QUOTES}](?![ \t]*[,:\]}}\r\n]))*+)'
    rf'(["{_CURLY_QUOTES}]?)'
)
_CODE_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_LAST_COMMA = re.compile(r",(?=\s*+[\]}])")
_ODD_SPACE = re.compile(r"[^\S \t\r\n]")


def clean_move(text: str) -> str:
    """Returns a move in lower case, with single spaces and plain numbers.

    "Lay−8,5; 03 90°" gives "lay -8.5 3 90", and "bay1" gives "bay 1".
    Raises MalformedMove for a number such as 1,234.
    """
    text = " ".join(text.lower().split())
    if _CLEAN_MOVE.fullmatch(text) and not _UNIT.search(text):
        return text
    text = _UNIT.sub("", plain_digits(text).lower())
    text = _GLUED_NUMBER.sub(r"\1 ", text)
    words = re.sub(r"[;()]|,(?=\s|$)", " ", text).split()
    return " ".join(_plain_number(part) for word in words for part in _split_at_commas(word))


def plain_digits(text: str) -> str:
    """Replaces dashes, full-width signs and the digits of other scripts by their ASCII forms."""
    return re.sub(r"(?![0-9])\d", lambda digit: str(unicodedata.decimal(digit[0])), text.translate(_SIGNS))


def _split_at_commas(word: str) -> list[str]:
    """One comma between digits is a decimal point. Several commas separate words."""
    if _THOUSANDS_OR_DECIMAL.fullmatch(word):
        message = _("{word} could mean {small} or {large}. Write one of these.")
        raise MalformedMove(
            message.format(word=word, small=word.replace(",", "."), large=word.replace(",", ""))
        )
    if _COMMA_NUMBER.fullmatch(word):
        return [word.replace(",", ".")]
    # "1.234,5" may be one number, so it is left for the game to refuse.
    return [word] if word.count(",") == 1 else [part for part in word.split(",") if part]


def _plain_number(word: str) -> str:
    return whole[1] if (whole := _WHOLE_NUMBER.fullmatch(word)) else word


def clean_json(text: str) -> str:
    """Straightens the quotes around texts, and keeps what is inside them.

    Outside texts, it mends dashes and spaces, and drops a list's last comma and a chat's code fence.
    """
    text = _CODE_FENCE.sub("", text)
    # With its two groups, `split` gives: what lies between texts, a text, its closing quote, and so on.
    parts = _JSON_TEXT.split(text)
    parts[0::3] = (_LAST_COMMA.sub(" ", _ODD_SPACE.sub(" ", plain_digits(part))) for part in parts[0::3])
    parts[1::3] = (f'"{part}' for part in parts[1::3])
    parts[2::3] = ('"' if part else "" for part in parts[2::3])
    return "".join(parts)
