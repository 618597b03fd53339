"""Coming into the lobby, searching it, and going out."""

from cribbage.server.websocket.caller import Caller


async def join(caller: Caller, search: str) -> None:
    await _set_search(caller, search)
    await caller.session.refresh()
    caller.session.send_standing(caller.connection)
    if not caller.session.online_table:
        await caller.services.player_list.watch(caller.connection)


async def leave(caller: Caller) -> None:
    await _set_search(caller, None)
    caller.services.player_list.unwatch(caller.connection)


async def _set_search(caller: Caller, search: str | None) -> None:
    connection = caller.connection
    was, connection.search = connection.search, search
    if (was is None) != (search is None):
        try:
            await caller.services.connections.save(connection)
        except Exception:
            connection.search = was
            raise
