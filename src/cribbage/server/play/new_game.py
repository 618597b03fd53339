"""Starting a game against Quincy, and giving one up."""

from cribbage.server import presenters
from cribbage.server.errors import RequestError
from cribbage.server.websocket.caller import Caller
from cribbage.store.games import games
from cribbage.store.players import guests
from cribbage.table.bot import PLAYER_SEAT


async def against_quincy(caller: Caller, replacing: str | None) -> None:
    """A game under way is sent again instead, unless it is the one to be replaced."""
    services = caller.services
    await caller.refresh()
    table = caller.session.quincy_table
    if table and not table.is_over and table.id != replacing:
        caller.connection.send(table.snapshot(PLAYER_SEAT))
        return
    services.limits.new_games.spend(caller.guest_id)
    if table and not table.is_over:
        await table.abandon(PLAYER_SEAT)
    else:
        services.tables.require_room()
    settings = presenters.settings(await services.database.read(guests.find, caller.guest_id))
    await services.database.write(
        games.start_against_quincy,
        caller.guest_id,
        level=settings.level.value,
        rules=settings.house_rules(),
        following=table.id if table else None,
    )
    await caller.refresh()


async def abandon(caller: Caller, game_id: str) -> None:
    table = await caller.table(game_id)
    if not table.state.level:
        raise RequestError("forbidden", "That is only for a game against Quincy.")
    await table.abandon(PLAYER_SEAT)
