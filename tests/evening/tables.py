"""Finished games and series for the tests of an evening. Pool and Cruise need no physics."""

from random import Random

from boardgames.core import record_store, series_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.series_entry import SeriesEntry
from stacker.app.registry import find_game

POOL = find_game("pool")


def first_game(names="Ann Ben", games=(), seed=1, **header):
    """With no `games`, it is an ordinary game of Pool."""
    series = SeriesEntry(f"series {seed}", 1, tuple(games), header.pop("table_handicaps", ()))
    players = [Player(name) for name in names.split()]
    game = find_game(games[0]) if games else POOL
    return Match.new(game, players, seed=seed, series=series if games else None, **header)


def play_on(match, leave=0):
    """Plays random moves up to the end, and returns the last `leave` of them unplayed."""
    ahead, chance = match.branch(len(match.history)), Random(match.header.seed)
    while not ahead.status.over:
        ahead.play(ahead.game.plan("random", ahead.view(ahead.status.seat), chance)[0])
    moves = [step.text for step in ahead.history[len(match.history) :]]
    for text in moves[: len(moves) - leave]:
        match.play(text)
    record_store.save(match)
    return moves[len(moves) - leave :]


def finish(match, notices=None):
    """Plays a game to its end, and returns its series. Without `notices`, there must be none."""
    play_on(match)
    return series_of(match, notices)


def series_of(match, notices=None):
    heard = [] if notices is None else notices
    series = series_store.load(match.summary(), heard.append)
    assert notices is not None or not heard
    return series


def next_game(series):
    return series.next_match(find_game(series.next_game_id), {})


def wins_by_name(*matches):
    """Counted without the code under test."""
    wins = {player.name: 0 for player in matches[0].players}
    for match in matches:
        for seat in match.status.winners:
            wins[match.players[seat].name] += 1
    return wins


def tally(series):
    return {player.name: wins for player, wins in zip(series.members, series.wins, strict=True)}
