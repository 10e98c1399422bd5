"""Writes bytes as a line of letters and digits, and finds that line again in a pasted message.

Letters and digits are all that mail and chat leave alone, so every other character is passed over.
"""

from __future__ import annotations

import html
import re
import string
import unicodedata
import zlib

from boardgames.core.errors import BadData
from boardgames.core.i18n import _, ngettext

FORMAT = 1
MAX_LETTERS = 20_000
MAX_MESSAGE = 1_000_000
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_START, _END = f"Stacker{FORMAT}Raft", "RaftEnd"
_ANY_START = re.compile(r"stacker([0-9]{1,4})raft", re.IGNORECASE)
_LENGTH_DIGITS, _CHECKSUM_DIGITS = 3, 6
# The few kinds of markup that have letters of their own: line breaks, simple HTML tags and forum tags.
_MARKUP = re.compile(
    r"\\[rn]|[<\[]/?(?:w?br|[pbiu]|div|span|pre|code|(?:block)?quote) ?/?[>\]]", re.IGNORECASE
)
_NOT_A_DIGIT = re.compile(r"[^0-9A-Za-z]+")
# A code that lacks no more than this has had letters replaced by signs, and was not cut.
_FEW = 3
# Words around a code may look like its start. No more than this many such places are tried.
_MOST_STARTS = 20
_LONGEST_PATH = 200


class NoCode(BadData):
    """The text holds neither the start nor the end of a code."""


class CutCode(BadData):
    """A part of the code is missing."""


class AlteredCode(BadData):
    """The code is whole, but not as it was written."""


class NewerCode(BadData):
    """The code comes from a later release."""


def write(content: bytes) -> str:
    # The first byte keeps leading zeros.
    digits = _base62(int.from_bytes(b"\1" + content))
    body = digits + _checksum(digits)
    if len(body) > MAX_LETTERS:
        message = _("This raft does not fit in a code of {limit} characters.")
        raise BadData(message.format(limit=MAX_LETTERS))
    return _START + _base62(len(body), _LENGTH_DIGITS) + body + _END


def read(message: str) -> bytes:
    """Returns the content of the first whole code in `message`, or raises one of the errors above."""
    if len(message) > MAX_MESSAGE:
        raise BadData(_("This text is longer than {limit} characters.").format(limit=MAX_MESSAGE))
    letters = _letters(message)
    refusals = []
    # A start as it is written comes last, so that its refusal is told rather than that of look-alike words.
    for start in sorted(list(_ANY_START.finditer(letters))[:_MOST_STARTS], key=_has_written_case):
        try:
            return _read_after(start)
        except BadData as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[-1]
    if _END not in letters:
        raise NoCode(_("There is no code in this text. A code begins with {start}.").format(start=_START))
    if _is_whole_but_for_its_start(letters):
        raise _altered()
    text = _("This code is cut: its beginning is missing. Copy all of it, from {start} to {end}.")
    raise CutCode(text.format(start=_START, end=_END))


def has_code(message: str) -> bool:
    """Whether the start or the end of a code is in `message`, whatever the rest of it is like."""
    letters = _letters(message[:MAX_MESSAGE])
    start = _ANY_START.search(letters)
    # A path such as "stacker-2/raft.json" is no code.
    return _END in letters or bool(start and (start[0].endswith("Raft") or len(letters) > _LONGEST_PATH))


def _letters(message: str) -> str:
    # Python refuses to convert a number with thousands of digits, such as a made-up "&#111…".
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), message)
    return _NOT_A_DIGIT.sub("", _MARKUP.sub("", unicodedata.normalize("NFC", text)))


def _read_after(start: re.Match[str]) -> bytes:
    if int(start[1]) > FORMAT:
        raise NewerCode(_("This code was made by a newer Stacker. Update Stacker to play it."))
    rest = start.string[start.end() : start.end() + _LENGTH_DIGITS + MAX_LETTERS + len(_END)]
    length, rest = _number(rest[:_LENGTH_DIGITS]), rest[_LENGTH_DIGITS:]
    body = rest[:length]
    if int(start[1]) == FORMAT and rest[length:].startswith(_END) and _is_intact(body):
        number = _number(body[:-_CHECKSUM_DIGITS])
        return number.to_bytes((number.bit_length() + 7) // 8)[1:]
    if not _has_written_case(start) and _END.lower() in rest.lower():
        raise _altered()
    found = rest.find(_END)
    if found < 0 and not (_is_intact(body) and _differs_a_little(rest[length:], _END)):
        text = _("This code is cut short: its end is missing. Copy all of it, from {start} to {end}.")
        raise CutCode(text.format(start=_START, end=_END))
    if found >= 0 and (missing := length - found) > _FEW and not _is_intact(rest[:found]):
        text = ngettext(
            "This code is cut: {count} character is missing from its middle. Copy all of it again.",
            "This code is cut: {count} characters are missing from its middle. Copy all of it again.",
            missing,
        )
        raise CutCode(text.format(count=missing))
    raise _altered()


def _has_written_case(start: re.Match[str]) -> bool:
    return start[0] == f"Stacker{start[1]}Raft"


def _is_whole_but_for_its_start(letters: str) -> bool:
    """Whether a start with one wrong letter stands where a start belongs, as its length shows."""
    end = letters.find(_END)
    for body in range(max(end - MAX_LETTERS, _LENGTH_DIGITS + len(_START)), end):
        length = body - _LENGTH_DIGITS
        if _number(letters[length:body]) == end - body:
            return _differs_a_little(letters[length - len(_START) : length], _START)
    return False


def _differs_a_little(text: str, word: str) -> bool:
    return len(text) >= len(word) and sum(a != b for a, b in zip(text, word, strict=False)) <= 1


def _altered() -> AlteredCode:
    return AlteredCode(_("This code was altered on its way: some characters are wrong. Ask for it again."))


def _is_intact(body: str) -> bool:
    digits, checksum = body[:-_CHECKSUM_DIGITS], body[-_CHECKSUM_DIGITS:]
    return bool(digits) and checksum == _checksum(digits)


def _checksum(digits: str) -> str:
    return _base62(zlib.crc32(digits.encode()), _CHECKSUM_DIGITS)


def _base62(number: int, width: int = 1) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits)).rjust(width, "0")


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number
