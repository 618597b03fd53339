"""A player's action at a table, and the hint or the coach's remark that may follow it."""

import time

from cribbage.protocol.game import HintGiven, Remark
from cribbage.protocol.requests.actions import for_the_rules
from cribbage.protocol.requests.socket import Act
from cribbage.rules.actions import Hint, Undo
from cribbage.server import metrics
from cribbage.server.errors import RequestError, problem
from cribbage.server.websocket.caller import Caller
from cribbage.table import hints
from cribbage.table.table import Outcome, Stale


async def act(caller: Caller, message: Act) -> None:
    started = time.monotonic()
    services, connection = caller.services, caller.connection
    table = await caller.table(message.game)
    seat, action = caller.session.seat_at(table), for_the_rules(message.action)
    if isinstance(action, Hint) and connection.awaits_hint:
        raise RequestError("too_many", "A hint is on its way.")
    # Only these can lengthen a game's log without bringing its end nearer.
    aids = table.state.game.undos + table.state.game.hints
    if isinstance(action, Undo | Hint) and aids >= services.config.max_aids_a_game:
        raise RequestError(
            "too_many", "This game has had all the undos and hints that it can hold."
        )
    try:
        outcome = await table.act(seat, action, message.after)
    except Stale:
        connection.send(table.snapshot(seat))
        return
    metrics.ACTION_SECONDS.observe(time.monotonic() - started)
    # These go on beside the socket's other messages, as the engine may still be compiling.
    if isinstance(action, Hint):
        connection.awaits_hint = True
        services.tasks.start(_give_hint(caller, table.id, outcome))
    player = caller.session.player
    if hints.can_be_coached(outcome) and player and player.guest.settings.get("coach"):
        services.tasks.start(_coach(caller, table.id, outcome))


async def _give_hint(caller: Caller, game_id: str, outcome: Outcome) -> None:
    connection = caller.connection
    try:
        hint = await caller.services.engine.run(lambda: hints.hint(outcome))
        connection.send(
            HintGiven(game=game_id, number=outcome.number, cards=hint.cards, reason=hint.reason)
        )
    except Exception as error:
        connection.send(problem(error, request="act", game=game_id))
    finally:
        connection.awaits_hint = False


async def _coach(caller: Caller, game_id: str, outcome: Outcome) -> None:
    if remark := await caller.services.engine.run(lambda: hints.remark(outcome)):
        caller.connection.send(Remark(game=game_id, number=outcome.number, **remark._asdict()))
