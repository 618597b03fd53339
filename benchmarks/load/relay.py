"""A bare WebSocket relay, as the limit for the real server: no rules, no database, no lobby.

It answers each action by sending both players the next updates of one recorded game.
"""

import asyncio
import random
import secrets
import sys
from collections import defaultdict
from itertools import count
from typing import cast

import uvloop
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from benchmarks.bots import Bot, choose
from benchmarks.load.games import Game
from benchmarks.serving import ServerProcess
from cribbage.competition.terms import Setup
from cribbage.protocol import game as messages
from cribbage.protocol.base import to_json
from cribbage.protocol.requests.actions import for_the_rules
from cribbage.protocol.requests.socket import Act
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.server.process.systems import allow_many_sockets
from cribbage.table.table import Table


class RelayProcess(ServerProcess):
    program = (__name__,)


class RelayedGame(Game):
    async def sit_down(self) -> None:
        table = secrets.token_hex(8)
        self.bots = [Bot(f"{table}{seat}", table) for seat in range(2)]
        for bot in self.bots:
            await bot.connect(self.run.url)
            self.run.arrivals += self.run.is_timed


def _recorded() -> list[list[bytes]]:
    """For each seat, the snapshot of a random game and then its updates."""
    table = Table("0" * 20, Shuffle("1" * 64), Setup(HouseRules()), level=None, time=0)
    sent = [[to_json(messages.snapshot(table, seat)).encode()] for seat in range(2)]
    rng = random.Random(1)
    while due := [seat for seat in range(2) if table.view(seat).move]:
        seat = rng.choice(due)
        view = messages.snapshot(table, seat).view
        action = choose(vars(view) | {"deal": view.deal and vars(view.deal)}, rng)
        act = Act.model_validate_json(
            to_json({"type": "act", "game": table.id, "after": 0, "action": action})  # type: ignore[arg-type]
        )
        outcome = table.try_action(seat, for_the_rules(act.action))
        table.advance(outcome, 0)
        for each, texts in enumerate(sent):
            texts.append(to_json(messages.update(table, outcome, each)).encode())
    return sent


class _Relay(asyncio.Protocol):
    def __init__(self, script: list[list[bytes]], tables: dict[str, list["_Relay"]]) -> None:
        self._script, self._tables, self._numbers = script, tables, count()
        self._socket = ServerProtocol()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Request):
                self._socket.send_response(self._socket.accept(event))
                self._table = self._tables[event.headers["Cookie"]]
                self._texts = self._script[len(self._table)]
                self._table.append(self)
                self._send_next()
            elif isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                if b'"act"' in event.data:
                    for player in self._table:
                        player._send_next()
                else:
                    self._socket.send_text(b'{"type":"pong"}')
        self._flush()

    def _send_next(self) -> None:
        self._socket.send_text(self._texts[next(self._numbers)])
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if data:
                self._transport.write(data)
            else:
                self._transport.close()


async def _serve() -> None:
    script: list[list[bytes]] = _recorded()
    tables: dict[str, list[_Relay]] = defaultdict(list)
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: _Relay(script, tables), "127.0.0.1", 0, backlog=2048)
    print(f"The relay is open at http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
    sys.stdout.flush()
    await server.serve_forever()


if __name__ == "__main__":
    allow_many_sockets()
    uvloop.run(_serve())
