"""Ending a game early: a player leaves, or runs out of time (see table/clocks.py)."""

from contextlib import suppress

from cribbage.rules.endings import has_begun
from cribbage.rules.errors import IllegalAction
from cribbage.server import presenters
from cribbage.server.play.live_table import LiveTable
from cribbage.server.services import Services
from cribbage.server.websocket.caller import Caller
from cribbage.store.errors import NoSuchGame, Refused
from cribbage.store.games import games
from cribbage.store.lobby import arrivals, rematches, seating
from cribbage.store.players import guests
from cribbage.table.bot import PLAYER_SEAT
from cribbage.table.clocks import ABSENT_SECONDS, ruling
from cribbage.table.table import Stale


async def leave_table(caller: Caller, game_id: str) -> None:
    with suppress(NoSuchGame):
        if await _leave(caller, await caller.online_table(game_id)):
            return
    # A rematch may have been agreed while this was on its way. They are leaving that too.
    rematch = await caller.services.database.read(rematches.seated_at, game_id, caller.guest_id)
    if rematch is None:
        await _tell_of_departure(caller, game_id)
        return
    table = await caller.online_table(rematch)
    await table.catch_up()
    if has_begun(table.state.game):
        raise NoSuchGame
    await _leave(caller, table)


async def _tell_of_departure(caller: Caller, game_id: str) -> None:
    """Whoever ran out of time while cut off has yet to hear what it cost them."""
    found = await caller.services.database.read(games.find_own, game_id, caller.guest_id)
    game, seat = found.replayed(), found.stored.seat_of(caller.guest_id)
    if caller.connection.version == 1 or not game.departure_of(seat):
        raise NoSuchGame
    caller.connection.send(presenters.left_table(game_id, game, seat))


async def _leave(caller: Caller, table: LiveTable) -> bool:
    """False if they were no longer seated there."""
    seat = caller.session.seat_at(table)
    await table.give_up(seat)
    left = table.has_left(seat) or await caller.services.database.write(
        arrivals.leave, table.id, caller.guest_id
    )
    await caller.refresh()
    return left


async def enforce_deadline(services: Services, game_id: str, guest_id: str) -> None:
    database = services.database
    try:
        async with services.tables.holding(game_id) as table:
            # Read afresh: a forfeit must not rest on anything this server only remembers.
            await table.catch_up()
            if table.is_over:
                since = database.clock.now() - ABSENT_SECONDS
                await database.write(arrivals.unseat_absent, game_id, since)
                return
            # Among the writes, so that it comes after any return that is waiting to be saved.
            players = await database.write(seating.players, game_id)
            if decided := ruling(table.state, players, database.clock.now()):
                with suppress(Stale, IllegalAction):
                    await table.act(*decided, table.state.number, exactly=True)
    except Refused:
        await database.write(arrivals.set_aside, game_id, guest_id)


async def abandon_quincy_game(services: Services, guest_id: str) -> None:
    game_id = (await services.database.read(guests.find, guest_id)).quincy_game
    if game_id is None:
        return
    try:
        async with services.tables.holding(game_id) as table:
            await table.abandon(PLAYER_SEAT)
    except Refused:
        await services.database.write(arrivals.set_aside, game_id, guest_id)
