from tools.kills import kill_repeatedly


def test_killing_the_program_loses_no_finished_move_and_breaks_no_record(tmp_path):
    figures = kill_repeatedly(tmp_path, 6)
    assert figures["finished_moves"] >= 6
    assert (figures["moves_lost"], figures["records_that_do_not_open"]) == (0, 0)
