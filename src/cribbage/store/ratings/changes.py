"""Changing ratings: at the end of a rated game, and when two guests become one."""

from sqlalchemy import bindparam, delete, insert, select, update

from cribbage.competition import ratings as system
from cribbage.competition.glicko2 import Rating, Result
from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import rating_changes, ratings

_C = rating_changes.c


def rate(tx: Transaction, game_id: str, winner: str, loser: str, at: float) -> None:
    """The key (guest, game) lets no game be rated twice."""
    tx.lock(winner, loser)
    both = {guest_id: _current(tx, guest_id, at) for guest_id in (winner, loser)}
    for guest_id, other in ((winner, loser), (loser, winner)):
        (before, games), (theirs, _) = both[guest_id], both[other]
        result = Result(theirs.rating, theirs.deviation, guest_id == winner)
        after = system.after_game(before, result)
        tx.run(
            insert(rating_changes),
            guest_id=guest_id,
            game_id=game_id,
            rated_at=at,
            won=result.won,
            their_rating=result.rating,
            their_deviation=result.deviation,
            before=before.rating,
            after=after.rating,
        )
        _save(tx, guest_id, after, games + 1, at)


def rate_again(tx: Transaction, guest_id: str) -> None:
    """From all of their games in order. No opponent's rating changes."""
    rows = tx.run(select(rating_changes).filter_by(guest_id=guest_id).order_by(_C.rated_at)).all()
    if not rows:
        return
    rating, at, changes = system.NEWCOMER, rows[0].rated_at, []
    for row in rows:
        before, at = system.rested(rating, row.rated_at - at), row.rated_at
        rating = system.after_game(before, Result(row.their_rating, row.their_deviation, row.won))
        changes.append({"game": row.game_id, "before": before.rating, "after": rating.rating})
    own = update(rating_changes).where(_C.guest_id == guest_id, _C.game_id == bindparam("game"))
    tx.run_each(own, changes)
    _save(tx, guest_id, rating, len(rows), at)


def _current(tx: Transaction, guest_id: str, at: float) -> tuple[Rating, int]:
    row = tx.row(select(ratings).filter_by(guest_id=guest_id))
    if row is None:
        return system.NEWCOMER, 0
    stored = Rating(row.rating, row.deviation, row.volatility)
    return system.rested(stored, at - row.rated_at), row.games


def _save(tx: Transaction, guest_id: str, rating: Rating, games: int, at: float) -> None:
    tx.run(delete(ratings).filter_by(guest_id=guest_id))
    tx.run(insert(ratings), guest_id=guest_id, games=games, rated_at=at, **rating._asdict())
