"""Which font draws which character, and a line of text as a picture."""

from __future__ import annotations

import os
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from boardgames.core.assets import asset_path

Font: TypeAlias = Literal["body", "bold", "title"]

_FILES = {"body": "Nunito-SemiBold.ttf", "bold": "Nunito-ExtraBold.ttf", "title": "Fredoka-SemiBold.ttf"}
_MEASURING_SIZE = 128
_NO_CHARACTER = "\U0010ffff"
# Where there is no fontconfig to ask: the fonts that Windows and macOS ship for other scripts.
_WINDOWS_FONTS = ("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf")
_MAC_FONTS = ("Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc")
_found: list[str] = []


@lru_cache(maxsize=128)
def _face(path: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


@cache
def _own(font: Font) -> str:
    return str(asset_path("fonts", _FILES[font]))


def _has(path: str, char: str) -> bool:
    try:
        face = _face(path, 24)
        return _shape_of(face, char) != _shape_of(face, _NO_CHARACTER)
    except OSError:
        return False


def _shape_of(face: ImageFont.FreeTypeFont, char: str) -> bytes:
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
        return _own(font)
    for path in (_own(font), _own("bold"), *_found):
        if _has(path, char):
            return path
    for path in _system_fonts(char):
        if _has(path, char):
            _found.append(path)
            return path
    return None


def can_show(char: str) -> bool:
    """Whether some font on this computer has the character."""
    return char.isprintable() and _file_for(char, "body") is not None


def _runs(text: str, font: Font) -> list[tuple[str, str]]:
    if text.isascii() and text.isprintable():
        return [(_own(font), text)]
    text = unicodedata.normalize("NFC", text)
    text = "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    files: list[str] = []
    for char in text:
        # A space or an accent stays with its word's font, or right-to-left words would swap places.
        follows = files and (char == " " or unicodedata.combining(char))
        files.append(files[-1] if follows else _file_for(char, font) or _own(font))
    groups = groupby(zip(files, text, strict=True), key=lambda pair: pair[0])
    return [(path, "".join(char for _path, char in group)) for path, group in groups]


@lru_cache(maxsize=8192)
def width(text: str, font: Font) -> float:
    """The width of one line at size 1."""
    return (
        sum(_face(path, _MEASURING_SIZE).getlength(run) for path, run in _runs(text, font)) / _MEASURING_SIZE
    )


def render(text: str, font: Font, size: float) -> tuple[Image.Image, int, int, float]:
    """The line's coverage, where its corner lies from the start of the baseline, and its advance."""
    # FreeType puts each letter on a whole pixel, which spaces small text unevenly; so it is drawn larger.
    fine = 3 if size < 17 else 2 if size < 40 else 1
    runs = [(_face(path, size * fine), run) for path, run in _runs(text, font)]
    lengths = [face.getlength(run) for face, run in runs]
    advance, margin, baseline = sum(lengths) / fine, int(size / 2) + 2, int(size * 1.3) + 2
    picture = Image.new("L", (fine * (int(advance) + 2 * margin), fine * (baseline + margin + 2)))
    pen, x = ImageDraw.Draw(picture), float(fine * margin)
    for (face, run), length in zip(runs, lengths, strict=True):
        pen.text((x, fine * baseline), run, 255, face, anchor="ls")
        x += length
    picture = picture.reduce(fine)
    box = picture.getbbox() or (0, 0, 1, 1)
    return picture.crop(box), box[0] - margin, box[1] - baseline, advance
