import pytest

from boardgames.cruise import deck


@pytest.fixture
def break_card_files(monkeypatch, tmp_path):
    def lose_them():
        monkeypatch.setattr(deck, "asset_path", lambda _folder: tmp_path)
        deck.card_files.cache_clear()
        deck.todays_deck.cache_clear()

    return lose_them
