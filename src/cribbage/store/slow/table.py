"""A slow game while a transaction has it open: adding actions, and all that follows from them."""

import secrets
import time
from collections.abc import Iterator
from itertools import combinations

from sqlalchemy import insert, select, update

from cribbage.competition import pace
from cribbage.competition.terms import Setup
from cribbage.rules.actions import Action, Forfeit
from cribbage.rules.forced import made_by_the_table
from cribbage.rules.game import apply, move_due
from cribbage.rules.seats import BySeat, Seat
from cribbage.store.db.transaction import AnyRow, Notification, Transaction
from cribbage.store.errors import NoSuchGame, UnreadableGame
from cribbage.store.games import games, log
from cribbage.store.games.finish import append_last
from cribbage.store.players import blocks, guests
from cribbage.store.push import queue
from cribbage.store.schema import slow_games, slow_seats

# Whoever has just moved is most likely still watching, and will see their next turn come.
_OWN_MOVE_DELAY_SECONDS = 30


class SlowTable:
    def __init__(self, tx: Transaction, game_id: str) -> None:
        tx.lock(game_id)
        row = tx.row(select(slow_games).filter_by(game_id=game_id))
        if row is None:
            raise NoSuchGame
        self._tx, self.id, self.row = tx, game_id, row
        self.stored = games.find(tx, game_id)
        tx.lock(*self.stored.guests)
        self.logged = log.rows(tx, game_id)
        """As it was when the table was opened."""
        self.game = games.UnplayedGame(self.stored, self.logged).replayed()
        self.number = len(self.logged)
        rows = tx.run(select(slow_seats).filter_by(game_id=game_id))
        self.seats: dict[Seat, AnyRow] = {row.seat: row for row in rows}
        """Those of the people, likewise."""
        self._opened_as = self.game

    def is_over_for(self, seat: Seat) -> bool:
        return bool(self.game.result or self.game.departure_of(seat))

    def change_seat(self, seat: Seat, **columns: object) -> None:
        self._tx.run(update(slow_seats).filter_by(game_id=self.id, seat=seat), **columns)

    def play(self, seat: Seat, action: Action, *, is_ruling: bool = False) -> None:
        """Raises IllegalAction. A ruling is made for a seat whose player is not there."""
        self._add(seat, action)
        self.settle(mover=None if is_ruling else seat)

    def settle(self, mover: Seat | None = None, values: BySeat[str] = ()) -> None:
        """Make the forced moves, and then tell whoever has a choice to make."""
        while forced := next(self._forced(values), None):
            self._add(*forced)
        next_game = self._begin_next_in_match()
        for seat in self.seats:
            self._update_seat(seat, has_moved=seat == mover, goes_on=bool(next_game))
        game, tx = self.game, self._tx
        thinks = any(name and move_due(game, seat) for seat, name in enumerate(game.computers))
        tx.run(
            update(slow_games).filter_by(game_id=self.id),
            scores=list(game.scores),
            moved_at=time.time(),
            thinks=tx.now if thinks else None,
            next_game=next_game,
        )
        if thinks:
            tx.notifications.append(Notification("jobs"))
        guests.change_inbox(tx, *(row.guest_id for row in self.seats.values() if row.listed))

    def _forced(self, values: BySeat[str]) -> Iterator[tuple[Seat, Action]]:
        for seat in self.game.seats:
            if action := made_by_the_table(self.game, seat, values[seat] if values else ""):
                yield seat, action

    def _add(self, seat: Seat, action: Action) -> None:
        game, _ = apply(self.game, seat, action)
        entry = log.Logged(self.number + 1, seat, action, self._tx.now)
        if not self.game.result and (game.result or isinstance(action, Forfeit)):
            saved = append_last(self._tx, self.stored, entry, game)
        else:
            saved = log.append(self._tx, log.Move(self.id, entry))
        if not saved:
            raise UnreadableGame
        self.game, self.number = game, entry.number

    def _update_seat(self, seat: Seat, *, has_moved: bool, goes_on: bool) -> None:
        if self._opened_as.departure_of(seat):
            return
        tx, row, is_over = self._tx, self.seats[seat], self.is_over_for(seat)
        changes: dict[str, object] = {
            "dealt": "" if is_over else " ".join(self.game.deal.dealt[seat])
        }
        delay = _OWN_MOVE_DELAY_SECONDS if has_moved else 0
        if is_over or not move_due(self.game, seat):
            changes |= {"asked": None, **pace.STOPPED._asdict()}
            if is_over and not goes_on:
                queue.add(tx, row.guest_id, self.id, delay)
            elif row.asked is not None:
                queue.cancel(tx, row.guest_id, self.id)
        elif has_moved or row.asked is None:
            changes |= {"asked": self.number, **pace.clock_from(tx.now, self.row.days)._asdict()}
            queue.add(tx, row.guest_id, self.id, delay)
        self.change_seat(seat, **changes)

    def _begin_next_in_match(self) -> str | None:
        setup = self.stored.setup.next_in_match(self.game)
        if setup is None:
            return None
        rows = self._tx.run(select(slow_seats).filter_by(game_id=self.id))
        people = {r.seat: (r.guest_id, r.next_value) for r in rows if r.seat in self.game.people}
        if any(
            blocks.either_blocks(self._tx, a[0], b[0]) for a, b in combinations(people.values(), 2)
        ):
            return None
        return begin(
            self._tx,
            setup,
            people,
            days=self.row.days,
            seed=self.row.next_seed,
            level=self.stored.level,
            link=self.stored.link,
            follows=self.id,
        )


def begin(
    tx: Transaction,
    setup: Setup,
    people: dict[Seat, tuple[str, str]],
    *,
    days: pace.Days | None,
    seed: str,
    level: str | None,
    link: str | None,
    follows: str | None = None,
    begun_by: str | None = None,
) -> str:
    """The one way into a slow game. Each person is a guest's id and a value for the shuffle."""
    players = tuple(
        (None, computer) if computer else (people[seat][0], guests.find(tx, people[seat][0]).name)
        for seat, computer in enumerate(setup.rules.computers)
    )
    game_id = games.create(
        tx,
        games.ONLINE,
        setup,
        players,
        level=level,
        seed=seed,
        rematch_of=follows,
        link=link,
        is_slow=True,
    )
    next_seed = secrets.token_hex(32) if setup.match else None
    tx.run(
        insert(slow_games), game_id=game_id, days=days, scores=[], moved_at=0, next_seed=next_seed
    )
    fresh = {"listed": True, "seen": 0, "has_note": False, "dealt": "", "next_value": ""}
    tx.run_each(
        insert(slow_seats),
        [fresh | {"game_id": game_id, "seat": s, "guest_id": g} for s, (g, _) in people.items()],
    )
    values = tuple(people[seat][1] if seat in people else "" for seat in range(len(players)))
    mover = next((seat for seat, person in people.items() if person[0] == begun_by), None)
    SlowTable(tx, game_id).settle(mover, values)
    return game_id
