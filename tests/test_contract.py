"""What the core, the scenes and the files rely on. Every game in the registry must pass."""

import copy
import json
import pickle
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from boardgames.core import record as records
from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.bots import BOTS
from boardgames.core.errors import BadData, IllegalMove, MalformedMove, Refusal
from boardgames.core.json_fields import Field
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from stacker.app.registry import GAME_IDS, find_game

TABLES = [(name, count) for name in GAME_IDS for count in find_game(name).info.players]
every_game = pytest.mark.parametrize("name", GAME_IDS)
every_table = pytest.mark.parametrize(("name", "count"), TABLES)


def bot_match(name, count, seed=3, level="random", options=None):
    return Match.new(find_game(name), [bot_player(level, seat) for seat in range(count)], options, seed)


@cache
def finished(name, count=2):
    """A whole random game; at tables of three, with every option changed."""
    options = {
        option.name: next(value for value in option.choices or [True] if value != option.default)
        for option in find_game(name).info.options
        if not option.solo_only
    }
    match = bot_match(name, count, options=options if count == 3 else None)
    list(play_out(match))
    return match


def through_a_file(match):
    return Match.load(match.game, record_file.decode(record_file.encode(match.record(), match.summary())))


@every_table
def test_a_game_ends_and_every_status_on_the_way_is_valid(name, count):
    match = finished(name, count)
    statuses = [match.game.status(state) for state in match.states]
    assert [status.over for status in statuses] == [False] * len(match.history) + [True]
    assert [status.round for status in statuses] == sorted(status.round for status in statuses)
    for status in statuses:
        assert len(status.scores) == count
        assert status.over or (status.seat in range(count) and not status.winners)
        assert json.loads(json.dumps(dict(status.details))) == status.details
    assert bool(match.status.winners) == (count > 1)
    assert set(match.status.winners) <= set(range(count))


@every_table
def test_loading_a_written_record_only_applies(name, count, monkeypatch):
    match = finished(name, count)
    monkeypatch.setattr(type(match.game), "resolve", None)
    monkeypatch.setattr(type(match.game), "deal", None)
    loaded = through_a_file(match)
    assert loaded.states == match.states
    assert loaded.history == match.history


@every_game
def test_the_seed_and_the_moves_alone_give_the_same_game(name):
    match = finished(name)
    script = replace(match.record(), setup=None, outcomes=None)
    assert Match.load(match.game, script).record() == match.record()


@every_game
def test_a_game_resumed_half_way_ends_the_same(name):
    match = finished(name)
    half = len(match.history) // 2
    resumed = through_a_file(match.branch(half))
    for step in match.history[half:]:
        resumed.play(step.text)
    assert resumed.states == match.states


@every_game
def test_apply_is_pure_and_values_can_be_pickled_for_the_worker(name):
    match, game = finished(name), find_game(name)
    for before, step, after in zip(match.states, match.history, match.states[1:], strict=False):
        values = (before, step.move, step.outcome, game.view(before, step.seat), game.view(before, None))
        copies = pickle.loads(pickle.dumps(values))
        assert game.apply(before, step.move, step.outcome) == after
        assert copies == values
        assert game.parse(step.text) == step.move


@every_game
def test_the_listed_moves_are_exactly_those_that_pass_the_check(name):
    match, game = finished(name), find_game(name)
    if game.legal_moves(match.states[0]) is None:
        assert all(game.legal_moves(state) is None for state in match.states)
        return
    listed = {game.format(move): move for state in match.states[:-1] for move in game.legal_moves(state)}
    for state in match.states[:-1:5]:
        allowed = set()
        for text, move in listed.items():
            with suppress(IllegalMove):
                game.check(state, move)
                allowed.add(text)
        assert allowed == set(map(game.format, game.legal_moves(state)))


@every_game
def test_any_text_is_a_move_or_is_refused_with_a_reason(name):
    match, chance = finished(name), Random(1)
    words = sorted({word for step in match.history for word in step.text.split()})
    odd = ["", "-1", "0", "99", "1e999", "nan", "inf", "1_0", "٣", "²", "9" * 5000, "1e300", "{0}", "\1", "-"]
    verdicts = set()
    for _ in range(3000):
        index = chance.randrange(len(match.history))
        parts = chance.choice(match.history).text.split()
        at = chance.randrange(len(parts) + 1)
        parts[at : at + chance.randrange(2)] = [chance.choice(chance.choice([words, odd]))]
        try:
            move = match.game.parse(" ".join(" ".join(parts).split()))
            assert match.game.parse(match.game.format(move)) == move
            match.game.check(match.states[index], move)
            verdicts.add(None)
        except (MalformedMove, IllegalMove) as refusal:
            assert 0 < len(str(refusal)) < 400
            assert str(refusal).isprintable()
            verdicts.add(type(refusal))
    assert verdicts == {None, MalformedMove, IllegalMove}


@every_game
def test_a_free_undo_changes_neither_seat_nor_what_follows(name):
    match = finished(name)
    free = [n for n in range(1, len(match.history)) if match.branch(n).undo_is_free]
    assert free
    for count in free[:5]:
        branch = match.branch(count)
        assert branch.status.seat == branch.history[-1].seat
        branch.play(branch.undo().text)
        assert branch.states == match.states[: count + 1]


@every_game
@pytest.mark.parametrize("level", list(BOTS))
def test_bots_make_legal_moves_and_the_same_ones_every_time(name, level):
    def opening():
        return [step.text for step, _ in zip(play_out(bot_match(name, 2, 5, level)), range(8), strict=False)]

    assert opening() == opening()


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [(value, key) for key in keys]


def mutated(root, chance):
    root = copy.deepcopy(root)
    holder, key = root, chance.choice([*root, *["setup", "outcomes", "moves"] * 8])
    while places(holder[key]) and chance.random() < 0.85:
        holder, key = chance.choice(places(holder[key]))
    sibling = holder[chance.choice(places(holder))[1]]
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = chance.choice(
            [None, True, -1, 0, 1, 10**30, 1e300, 0.5, "", "x", [], {}, [[]], sibling]
        )
    return root


def refused_or_round_trips(game, read):
    try:
        match = Match.load(game, read())
    except Refusal as refusal:
        assert str(refusal).isprintable()
        return False
    assert through_a_file(match).states == match.states
    assert all(game.view(state, None) is not None for state in match.states)
    return True


@every_game
def test_a_record_with_a_value_changed_is_refused_or_round_trips(name):
    match, chance = finished(name).branch(30), Random(2)
    root = json.loads(json.dumps(records.record_json(match.record())))
    tracks = b"".join(step.packed.track for step in match.history)
    verdicts = {
        refused_or_round_trips(match.game, lambda: records.read_record(Field(mutated(root, chance)), tracks))
        for _ in range(150)
    }
    assert verdicts == {True, False}


@every_game
def test_a_file_with_bytes_changed_is_refused_or_round_trips(name):
    match, chance = finished(name).branch(30), Random(3)

    def damaged():
        content = bytearray(record_file.encode(match.record(), match.summary()))
        # The directory at the end is small, and is where zipfile has most ways to fail.
        at = chance.choice([chance.randrange(len(content)), len(content) - chance.randrange(1, 200)])
        content[at : at + chance.choice([1, 1, 1, 4, 500])] = chance.randbytes(1)
        return record_file.decode(bytes(content))

    assert {refused_or_round_trips(match.game, damaged) for _ in range(150)} == {True, False}


@every_game
def test_a_start_position_that_makes_no_sense_is_refused(name):
    with pytest.raises(BadData, match="position"):
        Match.new(find_game(name), finished(name).players, position="nonsense")
