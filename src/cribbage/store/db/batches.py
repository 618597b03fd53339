"""Requests that wait together are carried out together, so each costs less as the load grows."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from cribbage.store.db.errors import OutOfReach

S = TypeVar("S")
T = TypeVar("T")


class Batches(Generic[S, T]):
    def __init__(
        self,
        run: Callable[[list[S]], Awaitable[Sequence[T | Exception]]],
        *,
        most: int,
        rest_seconds: float = 0,
    ) -> None:
        """`run` answers the requests in order. If it stops short, the rest are in the next batch.

        Under load it rests after each batch, so that the next is larger.
        """
        self._run = run
        self._most = most
        self._rest_seconds = rest_seconds
        self._waiting: list[tuple[S, asyncio.Future[T]]] = []
        self._running: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, request: S) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if self._running is None:
            self._running = asyncio.create_task(self._run_all())
        return answer

    async def finish(self) -> None:
        if self._running:
            await self._running

    async def _run_all(self) -> None:
        while self._waiting:
            requests = [request for request, _ in self._waiting[: self._most]]
            answers: Sequence[T | Exception]
            try:
                answers = await self._run(requests)
            except Exception as error:
                # In an outage, those behind would each wait as long again, for the same answer.
                answers = [error] * len(
                    self._waiting if isinstance(error, OutOfReach) else requests
                )
            self._settle(answers)
            if self._rest_seconds and len(answers) + len(self._waiting) > 2:
                await asyncio.sleep(self._rest_seconds * (len(self._waiting) < self._most))
        self._running = None

    def _settle(self, answers: Sequence[T | Exception]) -> None:
        for (_, future), answer in zip(self._waiting, answers, strict=False):
            if future.cancelled():
                continue
            if isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
        del self._waiting[: len(answers)]
