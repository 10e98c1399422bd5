import pytest

from boardgames.core import record_store
from boardgames.core.autoplay import play_out
from boardgames.core.bots import BOTS, BotProfile
from boardgames.core.errors import Refusal
from boardgames.core.match import Match
from boardgames.core.players import Player, bot_player
from tests.core import dice


def test_the_ids_that_records_store_keep_their_levels():
    for bot_id in ("random", "easy", "normal", "hard"):
        assert BOTS[bot_id].level == bot_id


def test_an_unknown_bot_is_refused_with_the_ids_on_offer():
    with pytest.raises(Refusal, match=r'no bot "greta"\. Choose from: random, easy, normal, hard'):
        Player("Greta", "greta")


def test_one_profile_makes_a_new_bot_that_plays_and_is_stored(monkeypatch):
    levels = set()

    def plan(level, view, chance):
        levels.add(level)
        return ["shake", "roll"]

    monkeypatch.setattr(dice, "finish_the_turn", plan)
    monkeypatch.setitem(BOTS, "greta", BotProfile("greta", "Greta", level="hard"))
    match = Match.new(dice.DICE, [bot_player("greta", 0)], seed=1)
    list(play_out(match))
    loaded = record_store.load(record_store.save(match), dice.find_dice)
    assert levels == {"hard"}
    assert loaded.status.over
    assert loaded.players == (Player("Octavia", "greta"),)
