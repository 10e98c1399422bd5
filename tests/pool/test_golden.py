from pathlib import Path

from tests.golden import assert_golden, transcript
from tests.pool.positions import random_match


def test_two_games_read_as_they_always_did():
    plain = random_match(1, players=2, scoring="towels")
    with_every_option = random_match(2, players=3, scoring="value", columns=True, neutral=True)
    assert_golden(
        Path(__file__).with_name("golden.txt"), f"{transcript(plain)}\n{transcript(with_every_option)}"
    )
