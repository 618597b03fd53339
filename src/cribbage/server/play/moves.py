"""A player's action at a table, and the hint or the coach's remark that may follow it."""

import time

from cribbage.protocol import game as messages
from cribbage.protocol.requests.actions import for_the_rules
from cribbage.protocol.requests.socket import Act
from cribbage.rules.actions import Hint, Undo
from cribbage.server import metrics
from cribbage.server.errors import RequestError, problem
from cribbage.server.websocket.caller import Caller
from cribbage.table import hints
from cribbage.table.table import TOO_MANY_AIDS, Outcome, Stale, Table


async def act(caller: Caller, message: Act) -> None:
    started = time.monotonic()
    services, connection = caller.services, caller.connection
    table = await caller.table(message.game)
    seat, action = caller.session.seat_at(table), for_the_rules(message.action)
    if isinstance(action, Hint) and connection.awaits_hint:
        raise RequestError("too_many", "A hint is on its way.")
    if isinstance(action, Undo | Hint) and table.state.game.aids >= services.config.max_aids_a_game:
        raise RequestError("too_many", TOO_MANY_AIDS)
    try:
        outcome = await table.act(seat, action, message.after, by_person=True)
    except Stale:
        connection.send(table.snapshot(seat))
        return
    metrics.ACTION_SECONDS.observe(time.monotonic() - started)
    # These go on beside the socket's other messages, as the engine may still be compiling.
    if isinstance(action, Hint):
        connection.awaits_hint = True
        services.tasks.start(_give_hint(caller, table.state, outcome))
    player = caller.session.player
    if hints.can_be_coached(outcome) and player and player.guest.settings.get("coach"):
        services.tasks.start(_coach(caller, table.state, outcome))


async def _give_hint(caller: Caller, table: Table, outcome: Outcome) -> None:
    connection = caller.connection
    try:
        asked = hints.question(outcome, table.stakes)
        advice = await caller.services.children.quincy.run(hints.hint, asked)
        connection.send(messages.hint(table, outcome, advice))
    except Exception as error:
        connection.send(problem(error, request="act", game=table.id))
    finally:
        connection.awaits_hint = False


async def _coach(caller: Caller, table: Table, outcome: Outcome) -> None:
    asked = hints.question(outcome, table.stakes)
    if said := await caller.services.children.quincy.run(hints.remark, asked):
        caller.connection.send(messages.remark(table, outcome, said))
