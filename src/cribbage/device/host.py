"""What the worker's script calls. Text goes in and out, so that it holds no Python objects."""

import json
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from cribbage.device import routes
from cribbage.device.play import ComputerTable
from cribbage.device.saved import Storage
from cribbage.protocol.base import Message, to_json
from cribbage.protocol.errors import Problem, code_and_sentence
from cribbage.protocol.guest import Settings
from cribbage.protocol.socket import Done
from cribbage.protocol.terms import GameChoice, MatchLength
from cribbage.rules.errors import CribbageError


class Host:
    """Its methods must be called one at a time."""

    def __init__(
        self, storage: Storage, storage_error: type[Exception], post: Callable[[str], None]
    ) -> None:
        self._storage_error = storage_error
        self._storage = storage
        self._post = post
        self._table = ComputerTable(storage, self._send)

    async def receive(self, text: str, guest: str) -> None:
        """A socket message, or `resume`, with the guest as the page knows them."""
        message = json.loads(text)
        asked = {"id": message.get("id"), "request": message["type"], "game": message.get("game")}
        try:
            await self._carry_out(message, json.loads(guest))
            if asked["id"]:
                self._send(Done(id=asked["id"]))
                asked["id"] = None
            await self._table.let_computers_play()
        except Exception as error:
            self._send(replace(self._problem(error), **asked))

    async def catch_up(self) -> None:
        """Another tab has moved, and will see to Quincy's reply."""
        with suppress(CribbageError, self._storage_error):
            await self._table.catch_up()

    async def get(self, address: str) -> str:
        """A route's answer, or an error as the server would send it."""
        try:
            return await routes.get(address, self._storage)
        except Exception as error:
            return to_json(self._problem(error))

    def load_engine(self) -> None:
        """It is otherwise loaded when Quincy first has to think."""
        from cribbage.engine.warmup import warm_up

        warm_up()

    async def _carry_out(self, message: dict[str, Any], guest: dict[str, Any]) -> None:
        known = {field.name for field in fields(Settings)}
        settings = Settings(**{key: guest["settings"][key] for key in known & {*guest["settings"]}})
        match message["type"]:
            case "resume":
                await self._table.resume()
            case "new_game":
                choice = _choice(message.get("choice") or {})
                await self._table.new_game(
                    message.get("replacing"), guest["name"], settings, choice
                )
            case "next_game":
                await self._table.next_in_match(message["game"], guest["name"])
            case "act":
                game_id, after, action = message["game"], message["after"], message["action"]
                await self._table.act(game_id, after, action, settings)

    def _send(self, message: Message) -> None:
        self._post(to_json(message))

    def _problem(self, error: Exception) -> Problem:
        if isinstance(error, CribbageError):
            code, sentence = code_and_sentence(error)
        elif isinstance(error, self._storage_error):
            code, sentence = "wait", "This device cannot save just now. It may be short of room."
        else:
            traceback.print_exception(error)
            code, sentence = "failed", "Something went wrong here. Your game is saved."
        return Problem(code=code, message=sentence)


def _choice(sent: dict[str, Any]) -> GameChoice:
    match = sent.get("match")
    fields: dict[str, Any] = sent | {"match": match and MatchLength(**match)}
    return GameChoice(**fields)
