"""The ghost's own error: how far a piece moves when it is let go on a pile that cannot give way."""

import pytest

from stacker.physics import settle
from stacker.raft.moves import Lay, Stand
from stacker.raft.placing import stand
from tests.turn.session import KIT, holding_a_plank
from tools.physics_checks.rigid_pile import with_rigid_pile
from tools.physics_checks.shifts import distance_from_ghost


@pytest.mark.parametrize("too_high", [0, 1])
def test_a_tilted_plank_rests_at_its_ghost_and_a_wrong_ghost_would_show(too_high):
    state = holding_a_plank(chests_up_to=-40).state
    placement = stand(state, Lay(20, -14, -5), Stand(20, 0, 0))
    ghost = {piece: pose._replace(z=pose.z + too_high) for piece, pose in placement.poses.items()}
    outcome = settle(with_rigid_pile(KIT, state.poses, ghost), {}, ghost)
    assert distance_from_ghost(KIT, outcome) == pytest.approx(too_high, abs=0.15)
