from tests.cruise.test_scene import about_to_cast_off, played


def test_a_double_click_on_a_place_seats_one_guest(direct):
    window = direct(match := about_to_cast_off())
    window.idle()
    window.click("Moreau family")
    window.double_click("deck")
    assert played(match) == ["seat blue deck"]
    window.click("deck")
    assert played(match) == ["seat blue deck"] * 2
