"""Starting a game against the computer, going on with a match, and giving a game up."""

from cribbage.competition.terms import Setup
from cribbage.protocol.requests.socket import NewGame
from cribbage.server import presenters
from cribbage.server.errors import RequestError
from cribbage.server.play.live_table import LiveTable
from cribbage.server.websocket.caller import Caller
from cribbage.store.errors import NoSuchGame
from cribbage.store.games import games
from cribbage.store.lobby import arrivals
from cribbage.store.players import guests
from cribbage.table.bot import PLAYER_SEAT


async def start(caller: Caller, message: NewGame) -> None:
    """A game or match under way is sent again instead, unless it is the one to be replaced."""
    services = caller.services
    await caller.refresh()
    table = caller.session.computer_table
    if table and table.state.is_under_way and table.id != message.replacing:
        return _send_again(caller, table)
    services.limits.new_games.spend(caller.guest_id)
    if table and not table.is_over:
        await table.abandon(PLAYER_SEAT)
    else:
        services.tables.require_room()
    settings = presenters.settings(await services.database.read(guests.find, caller.guest_id))
    setup = settings.against_the_computer(message.choice)
    return await _begin(caller, settings.level.value, setup, following=table)


async def next_in_match(caller: Caller, game_id: str) -> None:
    await caller.refresh()
    table = caller.session.computer_table
    if table is None:
        raise NoSuchGame
    if table.id != game_id:
        # Another tab, or the same request sent twice, has gone on already.
        return _send_again(caller, table)
    await table.catch_up()
    setup = table.state.next_in_match()
    caller.services.limits.new_games.spend(caller.guest_id)
    caller.services.tables.require_room()
    return await _begin(caller, table.stored.opponent, setup, following=table)


async def abandon(caller: Caller, game_id: str) -> None:
    table = await caller.table(game_id)
    if table.stored.is_online:
        raise RequestError("forbidden", "That is only for a game against Quincy.")
    await table.abandon(PLAYER_SEAT)
    if table.state.is_under_way:
        # Between the games of a match, there is no game to abandon.
        await caller.services.database.write(arrivals.set_aside, table.id, caller.guest_id)


def _send_again(caller: Caller, table: LiveTable) -> None:
    if not caller.connection.can_show(table.id):
        raise RequestError("unavailable", "Please reload the page: another game is under way.")
    caller.connection.send(table.snapshot(PLAYER_SEAT))


async def _begin(caller: Caller, level: str, setup: Setup, following: LiveTable | None) -> None:
    last = following.id if following else None
    await caller.services.database.write(
        games.start_against_the_computer, caller.guest_id, level, setup, last
    )
    await caller.refresh()
