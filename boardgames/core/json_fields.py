"""Parses untrusted JSON strictly, and reads typed values from it. Errors name the value that is wrong."""

from __future__ import annotations

import codecs
import json
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NoReturn, TypeAlias

from boardgames.core.errors import BadData
from boardgames.core.i18n import _

Json: TypeAlias = Any
MAX_DEPTH = 32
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


def parse_json(raw: bytes) -> Json:
    """Raises BadData for invalid JSON, deep nesting, a repeated key, NaN or infinity."""
    text = decode_text(raw)
    if not text.strip():
        raise BadData(_("it is empty"))
    _refuse_deep_nesting(text)
    try:
        return json.loads(text, parse_constant=_finite, parse_float=_finite, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise BadData(_("it is cut short: the JSON ends too early")) from None
        message = _("it is not valid JSON (line {line}, column {column}: {cause})")
        raise BadData(message.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
    except ValueError:
        raise BadData(_("it holds a number with too many digits")) from None


def _refuse_deep_nesting(text: str) -> None:
    depth = 0
    for bracket in _BRACKET.finditer(_STRING.sub("", text)):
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
