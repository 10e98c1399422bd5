from boardgames.core import record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.pool.game import GAME
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.rect import Rect
from boardgames.ui.result_dialog import ResultRow
from boardgames.ui.review_screen import ReviewScreen


class Secretive(GameScreen):
    def draw(self, c):
        c.text(f"secret of {self.viewer}", Rect(0, 0, 300, 30))
        self.corner_buttons(c, c.rect)


class Stepper(ReviewScreen):
    def draw(self, c):
        self.review_bar(c, Rect(0, 0, 1000, 64))


def open_game(direct, bot=None, **header):
    window = direct()
    screen = Secretive(Match.new(GAME, [Player("Ann"), Player("Ben", bot)], seed=1, **header))
    window.app.push(screen)
    return window, screen


def test_nothing_shows_behind_the_curtain_or_its_menu(direct):
    window, screen = open_game(direct)
    window.app.toast("secret hint")
    assert not screen.hand_over(1)
    for dump in (window.dump(), window.key("Escape"), window.key("Escape")):
        assert "Pass to Ben" in dump["texts"]
        assert "secret" not in str(dump)
    assert "secret of 1" in window.click("I’m ready")["texts"]


def test_a_double_click_does_not_lift_the_curtain(direct):
    window, screen = open_game(direct)
    screen.hand_over(1)
    window.press()
    assert window.release()["screen"] == window.click(640, 360)["screen"] == "Curtain"


def test_one_person_meets_no_curtain(direct):
    window, screen = open_game(direct, "easy")
    assert screen.hand_over(0)
    assert window.dump()["screen"] == "Secretive"


def test_an_illegal_move_is_refused_with_its_reason(direct):
    window, screen = open_game(direct)
    assert not screen.submit("done")
    assert window.dump()["toasts"]
    assert screen.match.history == []


def test_undo_works_by_key_and_says_when_it_cannot(direct):
    window, screen = open_game(direct, practice=True)
    assert window.thing("Undo")["disabled"] == "There is nothing to undo."
    for key in ("u", "ctrl+z"):
        screen.submit("card 3")
        window.dump()
        window.key(key)
        assert screen.match.history == []


def test_a_restart_keeps_the_old_game(direct):
    window, screen = open_game(direct)
    screen.submit("card 3")
    window.key("Escape")
    window.click("Restart")
    window.click("Start again")
    new = window.app.screens[1].match
    assert (new.history, new.players) == ([], screen.match.players)
    assert screen.match.header.id in [entry.summary.header.id for entry in record_store.unfinished()]


def test_the_result_can_be_put_aside_and_brought_back(direct):
    window, screen = open_game(direct)
    screen.show_result("Ann wins", [ResultRow(0, 9), ResultRow(1, 4)])
    assert window.click("See the table")["screen"] == "Secretive"
    assert window.click("Menu")["prompt"] == "Ann wins"
    assert window.click("Leave")["screens"] == ["Launcher"]


def test_a_review_steps_through_moves_and_take_over_makes_a_copy(direct):
    window, match = direct(), Match.new(GAME, [Player("Ann"), Player("Ben")], seed=1)
    for move in ("card 3", "card 5", "done"):
        match.play(move)
    window.app.push(Stepper(match))
    window.click("Last move")
    assert "2 / 3" in window.key("Left")["texts"]
    window.click("Take over from here")
    taken = window.app.screens[1].match
    assert (len(taken.history), len(match.history), taken.header.branched_from.id) == (2, 3, match.header.id)
    assert next(record_store.unfinished()).summary.header.id == taken.header.id


def test_taking_over_from_bots_seats_a_person(direct):
    window, match = (
        direct(),
        Match.new(GAME, [Player("A", "easy"), Player("B", "easy")], seed=1, mode="simulated"),
    )
    match.play("card 3")
    window.app.navigator.take_over(match, 1)
    taken = window.app.screens[1].match
    assert ([player.bot for player in taken.players], taken.header.mode) == (["easy", None], "table")
