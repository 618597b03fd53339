"""The computer players' choices in slow games. The database says where one is due."""

import asyncio
import logging

from cribbage.engine.levels import Level
from cribbage.server.process.children import Child
from cribbage.server.slow.replaying import table_at
from cribbage.store.db.database import Database
from cribbage.store.db.errors import OutOfReach
from cribbage.store.errors import UnreadableGame
from cribbage.store.games import games
from cribbage.store.slow import moves
from cribbage.table.bot import computer_to_move, computers_action

log = logging.getLogger("cribbage")

# Few, so that a live game's turn never waits long behind them.
_AT_ONCE = 2


async def take_turns(database: Database, quincy: Child) -> None:
    while due := await database.read(moves.waiting_for_computers, _AT_ONCE):
        await quincy.loaded()
        await asyncio.gather(*(_take_turn(database, quincy, game_id) for game_id in due))


async def _take_turn(database: Database, quincy: Child, game_id: str) -> None:
    try:
        found = await database.read(games.find_with_log, game_id)
        table = table_at(found, len(found.rows))
        if (seat := computer_to_move(table.game)) is None:
            return await database.write(moves.think_later, game_id)
        asked = table.view(seat), table.level or Level("medium"), table.computers_seed, table.stakes
        action = await quincy.run(computers_action, *asked)
        await database.write(moves.act_for_computer, game_id, table.number, seat, action)
    except UnreadableGame:
        await database.write(moves.set_aside, game_id)
    except OutOfReach:
        raise
    except Exception:
        log.exception("A computer player could not move in game %s.", game_id)
        await database.write(moves.think_later, game_id)
    return None
