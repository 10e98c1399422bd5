import pytest

from boardgames.cruise import card_files


@pytest.fixture
def break_card_files(monkeypatch, tmp_path):
    def lose_them():
        monkeypatch.setattr(card_files, "asset_path", lambda _folder: tmp_path)
        card_files.read_card_files.cache_clear()
        card_files.todays_card_set.cache_clear()

    return lose_them
