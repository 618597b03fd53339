"""A request about one club. Who may make it is checked in the transaction that carries it out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Request

from cribbage.protocol import clubs as sent
from cribbage.protocol.requests import base
from cribbage.server.clubs.views import ClubView
from cribbage.server.http.dependencies import PacedGuest, TheServices, read_request
from cribbage.store.clubs.club import Club, seen_by
from cribbage.store.db.transaction import Transaction

P = ParamSpec("P")
R = TypeVar("R", bound=base.Request)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Visit:
    key: base.Id
    request: Request
    services: TheServices
    guest_id: PacedGuest

    async def body(self, kind: type[R]) -> R:
        return await read_request(self.request, self.services, kind)

    async def read(self, work: Callable[[Transaction, Club], T]) -> T:
        return await self.services.database.read(lambda tx: work(tx, self._club(tx)))

    async def write(self, work: Callable[[Transaction, Club], T]) -> T:
        """For anyone who can see the club."""
        return await self.services.database.write(lambda tx: work(tx, self._club(tx)))

    async def as_organiser(
        self, work: Callable[Concatenate[Transaction, Club, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        def run(tx: Transaction, club: Club) -> T:
            club.organiser(self.guest_id)
            return work(tx, club, *args, **named)

        return await self.write(run)

    async def view(self) -> sent.Club:
        return (await self.read(ClubView)).shown_to(self.guest_id)

    def _club(self, tx: Transaction) -> Club:
        return seen_by(tx, self.key, self.guest_id)


async def _visit(
    key: base.Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> Visit:
    return Visit(key, request, services, guest_id)


ClubVisit = Annotated[Visit, Depends(_visit)]
