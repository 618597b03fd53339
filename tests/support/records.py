"""Finished games, as records and as rows in a server's database."""

import time

from cribbage.competition.terms import Setup
from cribbage.rules.cards import DECK
from cribbage.rules.game import apply
from cribbage.rules.record import write_record
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.games import games
from cribbage.store.games.finish import append_last, finish
from cribbage.store.games.log import Logged, Move, append
from cribbage.store.schema import actions, seats
from tests.support.games import SOLO, play_until
from tests.support.process import eventually

NAMES = ("Ann", "Quincy")
PEOPLE = ("Ann", "Bob", "Cal", "Dee")


def seed(number):
    return f"{number:064x}"


def played(number=1, **how):
    """The record of a game that both sides played at random."""
    return write_record(play_until(seed(number), **how)[0], NAMES)


def create_in_history(tx, opponent, setup, players, seed):
    """A game that none of its players is sitting at."""
    game_id = games.create(tx, opponent, setup, [(None, name) for _, name in players], seed=seed)
    for seat, (guest_id, _) in enumerate(players):
        tx.run(seats.update().filter_by(game_id=game_id, seat=seat).values(guest_id=guest_id))
    return game_id


def store_games(database, guest_id, *numbers, **how):
    """Put those same games in a guest's history. Gives their ids."""
    engine, ids = open_database(database), []
    for number in numbers:
        game, log = play_until(seed(number), **how)
        with transaction(engine) as tx:
            players = ((guest_id, NAMES[0]), (None, NAMES[1]))
            ids.append(create_in_history(tx, "easy", Setup(SOLO), players, seed(number)))
            for place, (seat, action) in enumerate(log, 1):
                append(tx, Move(ids[-1], Logged(place, seat, action, 0)))
            finish(tx, games.find(tx, ids[-1]), game, time.time())
    engine.dispose()
    return ids


def once_graded(player, path):
    """What that route answers when no game is left to grade."""
    eventually(lambda: not player.http.get(path).json()["ungraded"])
    return player.http.get(path).json()


def damage(database, game_id):
    """Take a move out of a stored game's log."""
    engine = open_database(database)
    with transaction(engine) as tx:
        tx.run(actions.delete().filter_by(game_id=game_id, number=5))
    engine.dispose()


def with_another_starter():
    """A possible game whose proof is of other cards."""
    record = played()
    deal = record["deals"][0]
    dealt = {*deal["hands"][0], *deal["hands"][1], deal["starter"]}
    starter = next(card for card in DECK if card not in dealt)
    return record | {"deals": [deal | {"starter": starter}]}


def store_table(database, guest_ids, setup, seed, log, opponent="easy"):
    """Put any game, over or not, in the history of the guests who sat at it. Gives its id."""
    engine = open_database(database)
    with transaction(engine) as tx:
        people = iter(zip(guest_ids, PEOPLE, strict=False))
        players = tuple((None, name) if name else next(people) for name in setup.rules.computers)
        game_id = create_in_history(tx, opponent, setup, players, seed)
        stored = games.find(tx, game_id)
        now = stored.start()
        for place, (seat, action) in enumerate(log, 1):
            was, (now, _) = now, apply(now, seat, action)
            entry = Logged(place, seat, action, 0)
            if (now.result, now.departures) == (was.result, was.departures):
                append(tx, Move(game_id, entry))
            else:
                append_last(tx, stored, entry, now)
    engine.dispose()
    return game_id
