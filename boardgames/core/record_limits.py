"""The limits of a record; see docs/records.md. Those of its parts add up to less than those of the whole."""

import json
from typing import NamedTuple

from boardgames.core.errors import BadData
from boardgames.core.i18n import _
from boardgames.core.json_fields import MAX_JSON_BYTES, Field, count_values

MAX_BYTES = 64 * 1024 * 1024
MAX_TRACK_BYTES = MAX_BYTES - MAX_JSON_BYTES
MAX_VALUES = 250_000
MAX_SUMMARY_BYTES = 256 * 1024
MAX_SUMMARY_VALUES = 2_000
MAX_MOVES = 20_000
MAX_MOVE_LENGTH = 200
MAX_PLAYERS = 100
MAX_TITLE = 80


class PartLimit(NamedTuple):
    """For a part of record.json that is saved again as it was read. `characters` counts it as written."""

    values: int
    characters: int


MODE = PartLimit(1, 10_000)
TAGS = PartLimit(1_000, 100_000)
POSITION = PartLimit(10_000, 200_000)
SETUP = PartLimit(50_000, 1_000_000)
OUTCOMES = PartLimit(120_000, 4_000_000)


def check_part(part: Field, limit: PartLimit) -> None:
    # Without escapes first, since they can make a text twelve times as long.
    for escaped in (False, True):
        text = json.dumps(part.value, ensure_ascii=escaped, separators=(",", ":"))
        if len(text) > limit.characters:
            message = _("{place} is longer than the limit of {limit} characters")
            raise BadData(message.format(place=part.place, limit=limit.characters))
        if text.isascii():
            break
    if count_values(text, limit.values) > limit.values:
        message = _("{place} holds more than the limit of {limit} values")
        raise BadData(message.format(place=part.place, limit=limit.values))


def too_large(limit: int = MAX_BYTES) -> BadData:
    return BadData(_("it holds more than the limit of {limit} MB").format(limit=limit >> 20))
