"""Parses untrusted JSON strictly, and reads typed values from it. Errors name the value that is wrong."""

from __future__ import annotations

import codecs
import json
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from typing import Any, NoReturn, TypeAlias

from boardgames.core import file_warnings
from boardgames.core.errors import BadData
from boardgames.core.i18n import _
from boardgames.core.typed_text import clean_json

Json: TypeAlias = Any
MAX_DEPTH = 32
MAX_JSON_BYTES = 16 * 1024 * 1024
# Nobody types more, and mending costs more than parsing.
_LONGEST_TYPED_JSON = 200_000
_LARGEST = 2**63 - 1
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


def quote(value: object, limit: int = 60) -> str:
    """Returns untrusted input in quotes, shortened and made printable for a message."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    text = printable(text[: limit + 1])
    return f'"{text[:limit]}…"' if len(text) > limit else f'"{text}"'


def printable(text: str) -> str:
    """Replaces each unprintable character by its Python escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def decode_text(raw: bytes) -> str:
    """Decodes UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. Raises BadData."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        if b"\0" in raw or raw.startswith(codecs.BOM_UTF8):
            raise BadData(_("it is not a text file")) from None
        return raw.decode("cp1252", errors="replace")


def parse_json(raw: bytes, most_values: int = 1_000_000) -> Json:
    """Raises BadData for JSON that is invalid, too large or too deep, or has a key twice, NaN or infinity.

    Curly quotes and the other slips that `clean_json` mends are accepted.
    """
    check_json_size(len(raw))
    text = decode_text(raw)
    if not text or text.isspace():
        raise BadData(_("it is empty"))
    try:
        try:
            return _parse(text, most_values)
        except json.JSONDecodeError:
            if len(text) > _LONGEST_TYPED_JSON:
                raise
            return _parse(clean_json(text), most_values)
    except json.JSONDecodeError as error:
        if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
            raise BadData(_("it is cut short: the JSON ends too early")) from None
        message = _("it is not valid JSON (line {line}, column {column}: {cause})")
        raise BadData(message.format(line=error.lineno, column=error.colno, cause=_cause(error))) from None
    except ValueError:
        raise BadData(_("it holds a number with too many digits")) from None


def check_json_size(size: int) -> None:
    if size > MAX_JSON_BYTES:
        raise BadData(_("its JSON is larger than the limit of {limit} MB").format(limit=MAX_JSON_BYTES >> 20))


def count_values(text: str, limit: int) -> int:
    """Counts the values in JSON without parsing it, and stops somewhere past `limit`."""
    return _count_values(_without_strings(text, limit))


def _without_strings(text: str, most_values: int) -> str:
    # A value has at most two strings: its key and itself.
    count = 2 * most_values + 1
    structure, strings = _STRING.subn("", text, count)
    return structure if strings < count else "," * most_values


def _count_values(structure: str) -> int:
    return 1 + structure.count(",") + structure.count("[") + structure.count("{")


def _parse(text: str, most_values: int) -> Json:
    structure = _without_strings(text, most_values)
    _refuse_deep_nesting(structure, 2 * most_values)
    if _count_values(structure) > most_values:
        raise BadData(_("its JSON holds more than the limit of {limit} values").format(limit=most_values))
    return json.loads(text, parse_constant=_finite, parse_float=_finite, object_pairs_hook=_unique_keys)


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos : error.pos + 20]
    if rest.startswith(("//", "/*", "#")):
        return _("JSON has no comments")
    if error.msg.startswith("Invalid control"):
        return _("a closing quote is missing") if rest[0] in "\r\n" else _("a text holds a control character")
    if error.msg.startswith("Invalid \\"):
        return _("a backslash in a text must be doubled")
    if error.msg.startswith("Extra data"):
        return _("more follows after the last bracket")
    if error.msg.startswith("Expecting ':'"):
        return _("a colon is missing")
    if rest[0].isdigit() and error.doc[error.pos - 1] in "0,":
        return _("a number has a decimal point, and no comma or leading zero")
    if error.msg.startswith("Expecting ','"):
        return _("a comma or a closing bracket is missing")
    if rest.lower().startswith(("true", "false", "null", "none")):
        return _("write true, false or null, in small letters")
    if rest[0].isalpha() or rest[0] in "'‘’‚`":
        return _("a key or a text needs straight double quotes")
    return _("{sign} does not belong here").format(sign=quote(rest[0]))


def _refuse_deep_nesting(structure: str, most_brackets: int) -> None:
    depth = 0
    for bracket in islice(_BRACKET.finditer(structure), most_brackets):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise BadData(_("its JSON is nested more than {limit} deep").format(limit=MAX_DEPTH))
        if depth <= 0:
            return


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise BadData(_("it holds {value}, which is not a finite number").format(value=quote(text)))
    return number


def _unique_keys(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    result: dict[str, Json] = {}
    for key, value in pairs:
        if key in result:
            raise BadData(_("it has the key {key} twice").format(key=quote(key)))
        result[key] = value
    return result


@dataclass(frozen=True, slots=True)
class Field:
    """A JSON value with its path in the document. Each reader raises BadData, naming that path.

    For example, `root["players"].items()[0]["name"].text()` may raise "players[0].name is missing".
    """

    value: Json
    place: str = ""

    def refuse(self, expected: str) -> NoReturn:
        """Raises BadData: "PATH should be `expected`, not VALUE"."""
        message = _("{place} should be {expected}, not {value}")
        place = self.place or _("the content")
        value = quote(self.value)
        # Or a number in quotes would look like just what was asked for.
        value = _("the text {value}").format(value=value) if isinstance(self.value, str) else value[1:-1]
        raise BadData(message.format(place=place, expected=expected, value=value))

    def __getitem__(self, key: str) -> Field:
        if key not in self._mapping():
            raise BadData(_("{place} is missing").format(place=self._inside(key)))
        return Field(self.value[key], self._inside(key))

    def get(self, key: str, default: Json = None) -> Field:
        """Returns the field under `key`, with the value `default` if it is missing or null."""
        value = self._mapping().get(key)
        return Field(default if value is None else value, self._inside(key))

    def entries(self) -> dict[str, Field]:
        """Returns the members of a JSON object."""
        return {key: self[key] for key in self._mapping()}

    def in_any_case(self, keys: Collection[str]) -> Field:
        """Returns this object with each of `keys` in lower case, however it was typed.

        If a key is there both in lower case and in another spelling, the other is left as it is.
        """
        given = self._mapping()
        pairs = []
        for key, value in given.items():
            lower = key if key in keys else key.strip().lower()
            pairs.append((lower if lower in keys and lower not in given else key, value))
        return Field(_unique_keys(pairs), self.place)

    def warn_of_other_keys(self, keys: Collection[str]) -> None:
        for key in self._mapping():
            if not file_warnings.is_wanted():
                break
            if key not in keys:
                file_warnings.warn(_("the key {key} is ignored").format(key=quote(self._inside(key))))

    def items(self, length: int | None = None) -> list[Field]:
        """Returns the elements of a JSON list, which must have `length` of them if that is given."""
        if not isinstance(self.value, list | tuple):
            self.refuse(_("a list"))
        if length is not None and len(self.value) != length:
            self.refuse(_("a list of {count}").format(count=length))
        return [Field(item, f"{self.place}[{index}]") for index, item in enumerate(self.value)]

    def integer(self, low: int = -_LARGEST, high: int = _LARGEST) -> int:
        if not (type(self.value) is int or (type(self.value) is float and self.value.is_integer())):
            self.refuse(_("a whole number"))
        if not low <= self.value <= high:
            self.refuse(_("a whole number from {low} to {high}").format(low=low, high=high))
        return int(self.value)

    def number(self, low: float = -1e9, high: float = 1e9) -> float:
        if type(self.value) not in (int, float) or not low <= self.value <= high:
            self.refuse(_("a number from {low:g} to {high:g}").format(low=low, high=high))
        return float(self.value)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.refuse(_("true or false"))
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.refuse(_("a text"))
        return self.value

    def choice(self, choices: Collection[str]) -> str:
        """Returns the one of `choices` that this text spells, in any letter case."""
        typed = self.value.strip().lower() if isinstance(self.value, str) else None
        for choice in choices:
            if choice.lower() == typed:
                return choice
        self.refuse(_("one of {choices}").format(choices=", ".join(choices)))

    def _mapping(self) -> dict[str, Json]:
        if not isinstance(self.value, dict):
            self.refuse(_("a JSON object"))
        return self.value

    def _inside(self, key: str) -> str:
        key = printable(key[:40])
        return f"{self.place}.{key}" if self.place else key
