"""Chooses a font for each character, and measures and rasterises lines of text."""

from __future__ import annotations

import os
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from boardgames.core.assets import asset_path
from boardgames.core.i18n import ISOLATE_END, ISOLATE_START
from boardgames.ui import bidi

Font: TypeAlias = Literal["body", "bold", "title"]

_FILES = {"body": "Nunito-SemiBold.ttf", "bold": "Nunito-ExtraBold.ttf", "title": "Fredoka-SemiBold.ttf"}
_MEASURING_SIZE = 128
_NO_CHARACTER = "\U0010ffff"
# Where there is no fontconfig to ask: the fonts that Windows and macOS ship for other scripts.
_WINDOWS_FONTS = ("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf")
_MAC_FONTS = ("Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc")
_found_system_fonts: list[str] = []


@lru_cache(maxsize=128)
def _face(path: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


@cache
def _bundled_file(font: Font) -> str:
    return str(asset_path("fonts", _FILES[font]))


def _has_glyph(path: str, char: str) -> bool:
    try:
        face = _face(path, 24)
        return _glyph_pixels(face, char) != _glyph_pixels(face, _NO_CHARACTER)
    except OSError:
        return False


def _glyph_pixels(face: ImageFont.FreeTypeFont, char: str) -> bytes:
    picture = Image.new("L", (48, 48))
    ImageDraw.Draw(picture).text((12, 4), char, 255, face)
    return picture.tobytes()


def _system_fonts(char: str) -> list[str]:
    import subprocess

    try:
        command = ["fc-match", "--format=%{file}", f"sans:bold:color=false:charset={ord(char):x}"]
        return [os.fsdecode(subprocess.run(command, capture_output=True, timeout=5, check=True).stdout)]
    except (OSError, subprocess.SubprocessError):
        paths = [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", name) for name in _WINDOWS_FONTS]
        paths += [Path("/System/Library/Fonts", name) for name in _MAC_FONTS]
        return [str(path) for path in paths if path.is_file()]


@lru_cache(maxsize=4096)
def _file_for(char: str, font: Font) -> str | None:
    if char.isascii() or unicodedata.category(char) == "Cf":
        return _bundled_file(font)
    for path in (_bundled_file(font), _bundled_file("bold"), *_found_system_fonts):
        if _has_glyph(path, char):
            return path
    for path in _system_fonts(char):
        if _has_glyph(path, char):
            _found_system_fonts.append(path)
            return path
    return None


def can_show(char: str) -> bool:
    """Whether some font on this computer has the character."""
    return char.isprintable() and _file_for(char, "body") is not None


class _Run(NamedTuple):
    """Text in one font file. `direction` is for Pillow's complex layout."""

    path: str
    text: str
    direction: Literal["rtl"] | None = None


def _runs(text: str, font: Font) -> list[_Run]:
    """Splits a line into runs, from left to right as they are shown."""
    if text.isascii() and text.isprintable():
        return [_Run(_bundled_file(font), text)]
    text = unicodedata.normalize("NFC", text)
    text = "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    found: list[_Run] = []
    for start, end, right_to_left in bidi.runs(text):
        part = text[start:end].replace(ISOLATE_START, "").replace(ISOLATE_END, "")
        if not right_to_left:
            found += _split_by_font(part, font)
        elif _face(_bundled_file(font), 24).layout_engine == ImageFont.Layout.RAQM:
            found += (run._replace(direction="rtl") for run in reversed(_split_by_font(part, font)))
        else:
            found += _split_by_font(bidi.reversed_run(part), font)
    return found


def _split_by_font(text: str, font: Font) -> list[_Run]:
    files: list[str] = []
    for char in text:
        # A space or an accent stays with its word's font.
        follows = files and (char == " " or unicodedata.combining(char))
        files.append(files[-1] if follows else _file_for(char, font) or _bundled_file(font))
    groups = groupby(zip(files, text, strict=True), key=lambda pair: pair[0])
    return [_Run(path, "".join(char for _path, char in group)) for path, group in groups]


@lru_cache(maxsize=8192)
def width(text: str, font: Font) -> float:
    """The width of one line at size 1."""
    return sum(_length(run, _MEASURING_SIZE) for run in _runs(text, font)) / _MEASURING_SIZE


def _length(run: _Run, size: float) -> float:
    return _face(run.path, size).getlength(run.text, direction=run.direction)


def render(text: str, font: Font, size: float) -> tuple[Image.Image, int, int, float]:
    """Returns the line as an alpha image, its left and top from the baseline's start, and its advance."""
    # FreeType puts each letter on a whole pixel, which spaces small text unevenly; so it is drawn larger.
    oversampling = 3 if size < 17 else 2 if size < 40 else 1
    runs = _runs(text, font)
    lengths = [_length(run, size * oversampling) for run in runs]
    advance, margin, baseline = sum(lengths) / oversampling, int(size / 2) + 2, int(size * 1.3) + 2
    picture = Image.new(
        "L", (oversampling * (int(advance) + 2 * margin), oversampling * (baseline + margin + 2))
    )
    pen, x = ImageDraw.Draw(picture), float(oversampling * margin)
    for run, length in zip(runs, lengths, strict=True):
        face = _face(run.path, size * oversampling)
        pen.text((x, oversampling * baseline), run.text, 255, face, anchor="ls", direction=run.direction)
        x += length
    picture = picture.reduce(oversampling)
    box = picture.getbbox() or (0, 0, 1, 1)
    return picture.crop(box), box[0] - margin, box[1] - baseline, advance
