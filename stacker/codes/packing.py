"""Packs a scenario into few bytes: its JSON, deflated with a fixed dictionary, and then its poses.

The JSON holds the whole kit, so retuning changes no code. The dictionary only makes what is usual short.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from functools import cache

from boardgames.core import file_warnings
from boardgames.core.assets import asset_path
from boardgames.core.errors import BadData, Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, parse_json
from boardgames.core.players import Player, check_name
from boardgames.core.storage import describe_error
from stacker.codes import line
from stacker.codes.scenario import MAX_TITLE, MOST_TURNS, POSE_STEPS, Scenario, chosen_options, compact_json
from stacker.game import GAME

MAX_JSON_BYTES = 100_000
_MOST_VALUES = 20_000
_RAW_DEFLATE = -15
_KEYS = ("title", "par", "rules", "options", "setup", "position")
# A number of a pose has at most this many bytes, of seven bits each.
_LONGEST_NUMBER = 4


def to_code(scenario: Scenario) -> str:
    """Raises BadData if the code would be too long to be read again."""
    position, kit = dict(scenario.position), scenario.setup["kit"]
    pieces = position.pop("pieces")
    usual = _dictionary_file()["marks"]
    marks = [usual.index(each) if each in usual else each for each in kit["marks"]]
    content = {
        "title": scenario.title,
        "par": scenario.par,
        "rules": scenario.rules,
        "options": scenario.options,
        "setup": {**scenario.setup, "kit": {**kit, "marks": marks}},
        "position": position,
    }
    text = compact_json({key: value for key, value in content.items() if value})
    if len(text) > MAX_JSON_BYTES:
        raise BadData(
            _("This raft does not fit in a code of {limit} characters.").format(limit=line.MAX_LETTERS)
        )
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_dictionary())
    return line.write(packer.compress(text) + packer.flush() + _pack_poses(pieces))


def from_code(message: str) -> Scenario:
    """Returns the scenario of the code in `message`, ready to start. Raises BadData."""
    packed = line.read(message)
    # The checksum is right, so what cannot be understood was written so on purpose.
    try:
        with file_warnings.collected() as unknown:
            scenario = _unpack(packed)
            scenario.start(Player("-"))
    except Refusal as refusal:
        unknown = [describe_error(refusal)]
    if unknown:
        text = _("This code cannot be played. It may have been made by a newer Stacker: {reason}.")
        raise line.NewerCode(text.format(reason=unknown[0]))
    return scenario


def _unpack(packed: bytes) -> Scenario:
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=_dictionary())
    try:
        text = unpacker.decompress(packed, MAX_JSON_BYTES + 1)
    except zlib.error:
        raise _damaged() from None
    if len(text) > MAX_JSON_BYTES:
        raise BadData(_("it unpacks to more than {limit} bytes").format(limit=MAX_JSON_BYTES))
    if not unpacker.eof:
        raise _damaged()
    root = Field(parse_json(text, _MOST_VALUES))
    root.warn_of_other_keys(_KEYS)
    if title := root.get("title", "").text():
        check_name(title, MAX_TITLE)
    options, setup, position = (_members(root.get(key, {})) for key in ("options", "setup", "position"))
    kit, usual = root["setup"]["kit"], _dictionary_file()["marks"]
    marks = [
        each.value if isinstance(each.value, dict) else usual[each.integer(0, len(usual) - 1)]
        for each in kit["marks"].items()
    ]
    return Scenario(
        chosen_options(options),
        {**setup, "kit": {**kit.value, "marks": marks}},
        {**position, "pieces": _unpack_poses(unpacker.unused_data)},
        title,
        root.get("par", 0).integer(0, MOST_TURNS) or None,
        root["rules"].integer(1, GAME.info.rules_version),
    )


def _members(field: Field) -> dict[str, Json]:
    return {key: member.value for key, member in field.entries().items()}


def _pack_poses(pieces: Json) -> bytes:
    packed = bytearray()
    for piece, pose in pieces.items():
        steps = (round(value * scale) for value, scale in zip(pose, POSE_STEPS, strict=True))
        # Signs are folded in, so that a small number of either sign is short.
        for number in (int(piece), *(2 * step if step >= 0 else -2 * step - 1 for step in steps)):
            while number > 0x7F:
                packed.append(number & 0x7F | 0x80)
                number >>= 7
            packed.append(number)
    return bytes(packed)


def _unpack_poses(packed: bytes) -> Json:
    numbers, row = list(_numbers(packed)), 1 + len(POSE_STEPS)
    pieces = {}
    for first in range(0, len(numbers) - row + 1, row):
        piece, *folded = numbers[first : first + row]
        steps = (-(number + 1) // 2 if number % 2 else number // 2 for number in folded)
        pieces[str(piece)] = [step / scale for step, scale in zip(steps, POSE_STEPS, strict=True)]
    if len(pieces) * row != len(numbers):
        raise _damaged()
    return pieces


def _numbers(packed: bytes) -> Iterator[int]:
    number = length = 0
    for byte in packed:
        number |= (byte & 0x7F) << 7 * length
        length += 1
        if length > _LONGEST_NUMBER:
            raise _damaged()
        if byte < 0x80:
            yield number
            number = length = 0
    if length:
        raise _damaged()


def _damaged() -> BadData:
    return BadData(_("it is damaged: its parts do not fit together"))


@cache
def _dictionary_file() -> Json:
    """This file is part of the format. It never changes, whatever becomes of the kit that it resembles."""
    return parse_json(asset_path("raft", "code_dictionary.json").read_bytes())


@cache
def _dictionary() -> bytes:
    text: str = "".join(_dictionary_file()["text"])
    return text.encode()
