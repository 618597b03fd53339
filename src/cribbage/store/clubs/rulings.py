"""An organiser enters, corrects, forfeits, voids or restarts a game. Each such ruling is listed."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import func, insert, select

from cribbage.competition.club import scores
from cribbage.competition.club.scores import Ruling
from cribbage.rules.actions import Abandon, Action, Forfeit
from cribbage.rules.game import apply
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.store.clubs.club import Club
from cribbage.store.clubs.night_rows import changing, read
from cribbage.store.db.locks import Busy
from cribbage.store.db.transaction import AnyRow, Notification, Transaction
from cribbage.store.errors import PastLimit, UnreadableGame
from cribbage.store.games import games, log
from cribbage.store.games.finish import append_last
from cribbage.store.schema import club_corrections

MOST_A_NIGHT = 5000


class _Table(NamedTuple):
    stored: games.StoredGame
    game: Game
    number: int


def make(
    tx: Transaction,
    club: Club,
    night_id: str,
    number: int,
    organiser: str,
    ruling: Ruling,
    winner: int,
    loser_score: int,
) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        game = night.game(number)
        was = replace(game)
        table = _table_at(tx, game.link)
        scores.rule(night, game, ruling, winner, loser_score, table.game if table else None)
        is_changed = game != was
    if is_changed:
        listed = select(func.count()).select_from(club_corrections).filter_by(night_id=night_id)
        if (count := tx.run(listed).scalar_one()) >= MOST_A_NIGHT:
            raise PastLimit(f"A night has at most {MOST_A_NIGHT:,} corrections.")
        key = {"night_id": night_id, "number": count + 1, "made_at": time.time()}
        what = {"organiser": organiser, "ruling": ruling, "one": game.one, "two": game.two}
        before = {"winner_before": was.winner, "loser_score_before": was.loser_score}
        after = {"winner": game.winner, "loser_score": game.loser_score}
        tx.run(insert(club_corrections), **key, **what, **before, **after)
    if was.link:
        end_table(tx, was.link, 1 - winner if ruling == "forfeit" else None)


def listed(tx: Transaction, night_id: str) -> Sequence[AnyRow]:
    own = select(club_corrections).filter_by(night_id=night_id)
    return tx.run(own.order_by(club_corrections.c.number)).all()


def end_table(tx: Transaction, link: str, forfeits: Seat | None = None) -> None:
    """Once the night no longer waits for it. Unless someone `forfeits`, it is called off."""
    if (table := _table_at(tx, link)) is None:
        return
    stored, game, number = table
    action: Action = Abandon() if forfeits is None else Forfeit("stalled")
    entry = log.Logged(number + 1, forfeits or 0, action, tx.now)
    if not append_last(tx, stored, entry, apply(game, entry.seat, action)[0]):
        # A move has just been made, so this write is undone and tried again.
        raise Busy
    tx.notifications.append(Notification("ruled", stored.id))


def _table_at(tx: Transaction, link: str | None) -> _Table | None:
    """None if it is damaged, as that is one way for a game to be stuck."""
    with suppress(UnreadableGame):
        if link and (stored := games.with_link(tx, link)):
            logged = log.rows(tx, stored.id)
            return _Table(stored, games.UnplayedGame(stored, logged).replayed(), len(logged))
    return None
