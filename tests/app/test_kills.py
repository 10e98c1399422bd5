from tools.kills import SCENARIOS, kill_repeatedly


def test_killing_the_program_loses_no_committed_move_and_breaks_no_record(tmp_path):
    figures = kill_repeatedly(tmp_path, len(SCENARIOS))
    assert figures["committed_moves"] >= len(SCENARIOS)
    assert figures["resolved_on_load"] > 0
    assert (figures["moves_lost"], figures["falls_lost"], figures["records_that_do_not_open"]) == (0, 0, 0)
