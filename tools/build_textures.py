"""Paints the sea, the horizon, the wood grain and the platform into assets/raft-art/. It is seeded."""

import io
from pathlib import Path
from random import Random

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageChops

TARGET = Path(__file__).resolve().parent.parent / "assets" / "raft-art"
Grid = NDArray[np.float64]


def noise(width: int, height: int, across: float, down: float, seed: int) -> Grid:
    """Smooth noise that tiles, with about `across` by `down` bumps and a deviation of one."""
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(height, width)))
    fx, fy = np.meshgrid(np.fft.fftfreq(width) * width / across, np.fft.fftfreq(height) * height / down)
    values = np.fft.ifft2(spectrum * np.exp(-(fx**2 + fy**2))).real
    return (values - values.mean()) / values.std()


def smoothstep(low: float, high: float, value: Grid) -> Grid:
    t = np.clip((value - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def grey(values: Grid) -> Image.Image:
    return Image.fromarray((np.clip(values, 0, 1) * 255).astype(np.uint8))


def cell_borders(size: int, cells: int, seed: int) -> Grid:
    """Distance to the nearest border of wobbly, round-cornered cells: the net that light makes on water."""
    x, y = np.meshgrid(np.arange(size) / size, np.arange(size) / size)
    x, y = x + noise(size, size, 7, 7, seed) / 90, y + noise(size, size, 7, 7, seed + 1) / 90
    grid = np.stack(np.meshgrid(range(cells), range(cells)), -1).reshape(-1, 2)
    sites = (grid + np.random.default_rng(seed).uniform(0, 0.85, grid.shape)) / cells
    distances = np.stack([np.hypot((x - a + 0.5) % 1 - 0.5, (y - b + 0.5) % 1 - 0.5) for a, b in sites])
    return -np.log(np.exp(-70 * (distances - distances.min(0))).sum(0) - 1 + 1e-9) / 70


def sea(size: int = 512) -> Image.Image:
    """Red: bright crests. Green: darker patches beneath. Blue: soft noise for the foam."""
    thinning = noise(size, size, 4, 4, 5) * 0.0042
    crests = 1 - smoothstep(0.002, 0.010, cell_borders(size, 6, 1) + thinning + 0.002)
    beneath = 1 - smoothstep(0.0, 0.06, cell_borders(size, 5, 11))
    patches = 0.55 * beneath + 0.45 * smoothstep(-1.2, 1.2, noise(size, size, 3, 3, 7))
    return Image.merge("RGB", [grey(crests), grey(patches), grey(0.5 + noise(size, size, 14, 14, 9) / 6)])


def grain(width: int, height: int, seed: int, knots: int) -> Image.Image:
    """White with darker year rings running across, to be multiplied onto a colour."""
    x, y = np.meshgrid(np.arange(width), np.arange(height))
    rings = y / 17 + noise(width, height, 2.2, height / 60, seed) * 0.75
    chance = Random(seed)
    for _ in range(knots):
        away = np.hypot((x - chance.uniform(0, width)) / 46, (y - chance.uniform(0, height)) / 17)
        rings += 1.7 * np.exp(-(away**2))
    lines = smoothstep(0.55, 1, np.abs(rings % 1 * 2 - 1))
    fibres = noise(width, height, 5, height / 3, seed + 1)
    strength = 0.105 + 0.035 * noise(width, height, 3, height / 40, seed + 2)
    return grey(0.975 - lines * strength + fibres * 0.014)


def rasterise(shapes: str, width: int, height: int) -> Image.Image:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="512" preserveAspectRatio="none"'
        f' viewBox="0 0 {width} {height}">{shapes}</svg>'
    )
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg)))).convert("RGBA")


def bolt(x: float, y: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r=".7" fill="#6b4326"/>'


def deck() -> Image.Image:
    tones = ["#b9783f", "#c08147", "#b3713a", "#bd7c42", "#b6753d"]
    shapes = '<rect width="110" height="65" fill="#7a4825"/>'
    for row, tone in enumerate(tones):
        y = 2.6 + row * 12
        shapes += f'<rect x="2.6" y="{y + 0.15}" width="104.8" height="11.5" rx=".6" fill="{tone}"/>'
        shapes += "".join(bolt(x, y + dy) for x in (6, 104) for dy in (3.2, 8.6))
    shapes += (
        '<rect x="1.1" y="1.1" width="107.8" height="62.8" fill="none" stroke="#d39a5c" stroke-width="2.2"/>'
    )
    return ImageChops.multiply(rasterise(shapes, 110, 65), grain(1024, 512, 21, 5).convert("RGBA"))


def lifebuoy(x: float, y: float) -> str:
    """It keeps to the wall's first quarter, since the platform's ends show the middle half."""
    ring = '<circle r="6" fill="none" stroke-width="3.8"'
    return (
        f'<g transform="translate({x} {y}) scale(1.1 1)">'
        f'{ring} cy="1" stroke="#3d200c" opacity=".45"/>'
        '<path d="M-2-6L0-16L2-6" fill="none" stroke="#f6e6bd" stroke-width=".9"/>'
        f'{ring} stroke="#fffaf0"/>'
        f'{ring} stroke="#e8412f" stroke-dasharray="4.712" stroke-dashoffset="-2.356"/>'
        "</g>"
    )


def wall() -> Image.Image:
    """Piles under two beams, wet and green at the foot."""
    chance = Random(4)
    piles = (
        '<linearGradient id="round"><stop stop-color="#3d200c" stop-opacity=".55"/>'
        '<stop offset=".3" stop-color="#ffdcaa" stop-opacity=".14"/><stop offset=".65" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#3d200c" stop-opacity=".6"/></linearGradient>'
    )
    for pile in range(8):
        tone = chance.choice(["#b9773f", "#c2834a", "#b06f39"])
        for fill in (tone, "url(#round)"):
            piles += f'<rect x="{pile * 13.75}" width="13.75" height="70" fill="{fill}"/>'
    upright = grain(512, 1024, 31, 7).transpose(Image.Transpose.ROTATE_90).convert("RGBA")
    picture = ImageChops.multiply(rasterise(piles, 110, 70), upright)

    beams = ""
    for y, height in ((0, 8), (35, 7)):
        beams += f'<rect y="{y + height}" width="110" height="1.8" fill="#3d200c" opacity=".4"/>'
        beams += f'<rect y="{y}" width="110" height="{height}" fill="#d79c5c"/>'
        beams += f'<rect y="{y}" width="110" height=".8" fill="#ecbd80"/>'
        beams += "".join(bolt(6.9 + pile * 13.75, y + height / 2) for pile in range(1, 7))
        for x in (6.9, 103.1):
            cross = f"M{x - 3} {y + 0.9}l6 {height - 1.4}m0 {1.4 - height}l-6 {height - 1.4}"
            for colour, width in (("#7d5a30", 2.5), ("#f6e6bd", 1.7)):
                beams += (
                    f'<path d="{cross}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'
                )
    picture.alpha_composite(
        ImageChops.multiply(rasterise(beams, 110, 70), grain(1024, 512, 41, 0).convert("RGBA"))
    )

    picture.alpha_composite(rasterise(lifebuoy(18.5, 22), 110, 70))

    wet = ""
    for y, fill, opacity in ((58, "#27413a", 0.3), (63.5, "#2f8f6c", 0.7), (68, "#ffffff", 0.95)):
        waves = "".join(f"q3.44 {(-1) ** i * chance.uniform(1, 3):.1f} 6.88 0" for i in range(16))
        wet += f'<path d="M0 {y}{waves}V70H0z" fill="{fill}" opacity="{opacity}"/>'
    picture.alpha_composite(rasterise(wet, 110, 70))
    return picture


def horizon() -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_path=str(Path(__file__).parent / "art" / "horizon.svg"))
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def platform() -> Image.Image:
    atlas = Image.new("RGB", (1024, 1024))
    atlas.paste(deck(), (0, 0))
    atlas.paste(wall(), (0, 512))
    return atlas


if __name__ == "__main__":
    sea().save(TARGET / "sea.png", optimize=True)
    grain(1024, 512, 3, 9).save(TARGET / "grain.png", optimize=True)
    horizon().save(TARGET / "horizon.jpg", quality=92, subsampling=0)
    platform().save(TARGET / "platform.jpg", quality=92, subsampling=0)
