"""A real `cribbage serve` process, which a test may kill and start again."""

import psutil

from benchmarks import serving
from benchmarks.serving import eventually
from cribbage.competition.terms import Setup
from cribbage.rules.game import apply, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.games import active, games
from cribbage.store.games.finish import append_last
from cribbage.store.games.log import Logged, Move, append
from cribbage.store.players import guests

__all__ = ["ServerProcess", "eventually", "has_ended", "make_room", "stage"]


class ServerProcess(serving.ServerProcess):
    def stage(self, guest_id, seed, log=(), rules=None, level="medium", match=None):
        return stage(self.database, guest_id, seed, log, rules, level, match)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def make_room(tx, guest_id):
    """A guest has one game against the computer at a time."""
    active.vacate(tx, guests.find(tx, guest_id).quincy_game, guest_id)


def stage(database, guest_id, seed, log=(), rules=None, level="medium", match=None):
    """Store a game against the computer as this guest's current one, for their next connection.

    `log` is a list of (seat, action) for every seat: see games.py.
    """
    rules = rules or HouseRules(solo=True)
    engine = open_database(database)
    with transaction(engine) as tx:
        players = games.against_the_computer(guests.find(tx, guest_id), rules)
        make_room(tx, guest_id)
        game_id = games.create(tx, level, Setup(rules, match), players, seed=seed)
        game = start(Shuffle(seed), rules)
        for number, (seat, action) in enumerate(log, 1):
            was, (game, _) = game, apply(game, seat, action)
            entry = Logged(number, seat, action, 0.0)
            if game.result and not was.result:
                append_last(tx, games.find(tx, game_id), entry, game)
            else:
                append(tx, Move(game_id, entry))
    engine.dispose()
    return game_id
