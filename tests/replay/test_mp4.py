"""An MP4 as a player finds it: its sound against its picture, its colours and the place of its index."""

import io
from itertools import pairwise

import av
import numpy as np
import pytest
from PIL import Image

from boardgames.ui import sound
from stacker.replay.clip.export import export, plan
from stacker.replay.clip.framing import Layout, camera_for
from stacker.replay.clip.mp4 import encode_mp4
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.clip.soundtrack import PITCH_STEPS, SAMPLE_RATE, samples
from stacker.view.scene3d.scene_frame import frame_during_move
from tests.replay.games import TRAP, played, stored_match

SIZE, RATE = (384, 216), 30


def heard(content, name, count):
    """The times of the `count` best matches for one of the game's sounds, found in the file's audio alone."""
    with av.open(io.BytesIO(content)) as container:
        blocks = list(container.decode(audio=0))
    audio = np.concatenate([block.to_ndarray()[0] for block in blocks])
    spectrum, matches = np.fft.rfft(np.diff(audio), 2**19), []
    for step in PITCH_STEPS:
        wanted = np.diff(samples(name, 1 + step * sound.VARIED[name]))
        matches.append(np.fft.irfft(spectrum * np.fft.rfft(wanted, 2**19).conj()) / (wanted @ wanted))
    strength, times = np.max(matches, axis=0), []
    for _sound in range(count):
        best = int(strength.argmax())
        assert strength[best] > 0.1
        times.append(blocks[0].time + best / SAMPLE_RATE)
        strength[max(best - 700, 0) : best + 700] = 0
    return sorted(times)


def seen(content, place):
    """The time of the first picture with new white foam at this pixel, found in the file's video alone."""
    with av.open(io.BytesIO(content)) as container:
        frames = list(container.decode(video=0))
    x, y = map(round, place)
    pixels = np.array([frame.to_ndarray(format="rgb24")[y - 4 : y + 5, x - 10 : x + 11] for frame in frames])
    white = (pixels.min(axis=-1) > 190).sum(axis=(1, 2))
    return frames[np.flatnonzero(white > white[0] + 6)[0]].time


@pytest.mark.parametrize(("game", "number"), [(lambda: played(*TRAP, "figure 4"), 1), (stored_match, 3)])
def test_each_splash_sounds_within_two_frames_of_its_picture(game, number):
    match, request = game(), ExportRequest(number, ClipFormat.MP4, *SIZE, RATE, caption=False)
    content = export(match, request, lambda _share: None)
    shot = plan(match, request)[0].shot
    camera, move = camera_for(shot, Layout.of(*SIZE, False)), shot.subject
    pictures = []
    for splash in move.outcome.fallen:
        ripples = frame_during_move(move.before, move.outcome, splash.seconds).ripples
        x, y, _age, _size = next(ripple for ripple in ripples if ripple.age == 0)
        pictures.append(seen(content, camera.project((x, y, move.kit.base.water_level), SIZE)))
    assert heard(content, "splash", len(pictures)) == pytest.approx(sorted(pictures), abs=2 / RATE)


def test_it_names_its_matrix_keeps_the_sea_s_colour_and_has_its_index_first():
    red, green, blue = sea = 40, 200, 204
    silence = np.zeros(30 * SAMPLE_RATE, np.float32)
    content = encode_mp4([Image.new("RGB", (16, 16), sea)] * 30 * RATE, (16, 16), RATE, silence)
    assert content.index(b"moov") < content.index(b"mdat")
    with av.open(io.BytesIO(content)) as container:
        codec = container.streams.video[0].codec_context
        # 1 is BT.709 in the first three, and the limited range in the last.
        assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (1, 1, 1, 1)
        frames = list(container.decode(video=0))
    assert [later.time - one.time for one, later in pairwise(frames)] == pytest.approx([1 / RATE] * 899)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    planes = (
        16 + luma * 219 / 255,
        *(128 + 224 / 255 * x for x in ((blue - luma) / 1.8556, (red - luma) / 1.5748)),
    )
    assert [bytes(plane)[0] for plane in frames[0].planes] == pytest.approx(planes, abs=2)
