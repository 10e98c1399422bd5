import pytest


@pytest.fixture
def library(direct):
    def start(**options):
        window = direct(**options)
        window.click("Replays")
        window.idle()
        return window

    return start
