"""A player's rating, with its history and the leaderboard."""

from fastapi import APIRouter

from cribbage.competition.ratings import SETTLED_AFTER_GAMES
from cribbage.protocol.base import message_from
from cribbage.protocol.ratings import Leader, RatingChange, Ratings
from cribbage.server.http.dependencies import PacedGuest, TheServices
from cribbage.store.db.transaction import Transaction
from cribbage.store.ratings import reading

router = APIRouter()


@router.get("/ratings")
async def get_ratings(services: TheServices, guest_id: PacedGuest) -> Ratings:
    def read(tx: Transaction) -> Ratings:
        return message_from(
            Ratings,
            reading.of(tx, guest_id),
            settled_after=SETTLED_AFTER_GAMES,
            changes=tuple(message_from(RatingChange, c) for c in reading.changes(tx, guest_id)),
            leaders=tuple(message_from(Leader, each) for each in reading.leaders(tx)),
        )

    return await services.database.read(read)
