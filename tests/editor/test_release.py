from stacker.solo.editor.release import Release, let_go
from tests.turn.session import KIT, holding_a_plank


def test_a_restarted_worker_doubles_no_frame_and_no_splash():
    over_the_water, chunks = {0: KIT.plank.standing(200, 0, 0)}, []
    let_go(KIT, {}, over_the_water, False, chunks.append)
    once, twice = (Release(holding_a_plank().state, over_the_water) for _release in range(2))
    for release, reports in ((once, chunks), (twice, chunks * 2)):
        for chunk in reports:
            release.add(chunk)
    assert len(twice.outcome.fallen) == 1
    assert twice.outcome.track.seconds == once.outcome.track.seconds > 0
