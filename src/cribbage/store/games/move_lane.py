"""Saving moves: all that are waiting go in one statement, behind no other write."""

from sqlalchemy.exc import IntegrityError

from cribbage.store.db.batches import Batches
from cribbage.store.db.database import Database
from cribbage.store.games import log

_MOVES_A_COMMIT = 100
_REST_SECONDS = 0.008


def move_lane(database: Database) -> Batches[log.Move, bool]:
    """Each answer is as for `log.append`."""

    async def save(moves: list[log.Move]) -> list[bool]:
        try:
            return await database.write_now(log.append_all, moves)
        # The second is a game that was erased while the statement ran.
        except (log.Clash, IntegrityError):
            return await database.write_now(log.append_each, moves)

    return Batches(save, most=_MOVES_A_COMMIT, rest_seconds=_REST_SECONDS)
