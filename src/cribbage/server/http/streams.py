"""Answers to work that may outlast a proxy's patience, which is commonly 60 s of silence."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from cribbage.protocol.base import Message, to_json
from cribbage.server.errors import problem

# Otherwise nginx holds small pieces back until its buffer is full.
_UNBUFFERED = {"X-Accel-Buffering": "no"}
_SPACE_EVERY_SECONDS = 5


def json_lines(messages: AsyncIterator[Message]) -> Response:
    """A line for each message. A failure is the last line, as the status has gone by then."""

    async def lines() -> AsyncIterator[str]:
        try:
            async for message in messages:
                yield to_json(message) + "\n"
        except Exception as error:
            yield to_json(problem(error)) + "\n"

    return StreamingResponse(lines(), 200, _UNBUFFERED, "application/jsonl")


class LateJson(Response):
    """Status 200 and spaces, which JSON allows, until the work gives its message.

    If the work fails, the error is sent and the answer is left unfinished, so that the
    connection is cut and no client takes it for a success.
    """

    def __init__(self, work: asyncio.Future[Any]) -> None:
        super().__init__(None, 200, _UNBUFFERED, "application/json")
        del self.headers["Content-Length"]
        self._work = work

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(text: str, *, more: bool) -> None:
            await send({"type": "http.response.body", "body": text.encode(), "more_body": more})

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        while not self._work.done():
            await write(" ", more=True)
            await asyncio.wait([self._work], timeout=_SPACE_EVERY_SECONDS)
        try:
            message = self._work.result()
        except Exception as error:
            await write(to_json(problem(error)), more=True)
        else:
            await write(to_json(message), more=False)
