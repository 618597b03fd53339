"""Ending a game early: a player leaves, or runs out of time (see table/clocks.py)."""

from contextlib import suppress

from cribbage.rules.actions import Abandon, Forfeit
from cribbage.rules.errors import IllegalAction
from cribbage.server.services import Services
from cribbage.server.websocket.caller import Caller
from cribbage.store.errors import Refused
from cribbage.store.lobby import matches
from cribbage.store.players import guests
from cribbage.table.bot import PLAYER_SEAT
from cribbage.table.clocks import ruling
from cribbage.table.table import Stale


async def leave_match(caller: Caller, game_id: str) -> None:
    table = await caller.match(game_id)
    await table.end(caller.session.seat_at(table), Forfeit("left"))
    await caller.services.database.write(matches.leave, game_id, caller.guest_id)
    await caller.refresh()


async def enforce_deadline(services: Services, game_id: str, guest_id: str) -> None:
    database = services.database
    try:
        async with services.tables.holding(game_id) as table:
            # Read afresh: a forfeit must not rest on anything this server only remembers.
            await table.catch_up()
            players = await database.read(matches.players, game_id)
            if decided := ruling(table.state, players, database.clock.now()):
                with suppress(Stale, IllegalAction):
                    await table.act(*decided, table.state.number, exactly=True)
    except Refused:
        await database.write(matches.set_aside, game_id, guest_id)


async def abandon_quincy_game(services: Services, guest_id: str) -> None:
    game_id = (await services.database.read(guests.find, guest_id)).quincy_game
    if game_id is None:
        return
    try:
        async with services.tables.holding(game_id) as table:
            await table.end(PLAYER_SEAT, Abandon())
    except Refused:
        await services.database.write(matches.set_aside, game_id, guest_id)
