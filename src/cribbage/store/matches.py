"""Online matches. A guest has at most one, as it is a column of their row."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select, update

from cribbage.rules.seats import BySeat
from cribbage.rules.state import Game, HouseRules
from cribbage.store import games, guests, invites, presence, schema
from cribbage.store.errors import Refused
from cribbage.store.games import Logged, StoredGame
from cribbage.store.transaction import Transaction

_S, _G, _P = schema.seats.c, schema.guests.c, schema.presence.c
_SITTERS = (
    select(
        *(_S.guest_id, _S.name.label("seat_name"), _S.tally, _S.rematch, _G.match_game),
        *(_P.name, _P.absent_since, _P.returned),
    )
    .select_from(schema.seats)
    .outerjoin(schema.guests, _G.id == _S.guest_id)
    .outerjoin(schema.presence, _P.guest_id == _S.guest_id)
    .where(_S.game_id == bindparam("game"))
    .order_by(_S.seat)
)


@dataclass(frozen=True, slots=True)
class Sitter:
    """One of the two people in a match."""

    id: str
    name: str
    seated: bool
    """Has not left this table."""
    here: bool
    absent_since: float | None
    returned: float | None
    tally: int
    rematch: bool


def sitters(tx: Transaction, game_id: str) -> BySeat[Sitter]:
    found = []
    for row in tx.run(_SITTERS, game=game_id):
        seated = row.match_game == game_id
        here = seated and row.name is not None and row.absent_since is None
        who = (row.guest_id or "", row.name or row.seat_name)
        found.append(
            Sitter(
                *who,
                seated,
                here,
                row.absent_since,
                row.returned,
                row.tally,
                row.rematch and seated,
            )
        )
    # Only a damaged game lacks a seat, and it is set aside when its table is loaded.
    found += [Sitter("", "", False, False, None, None, 0, False)] * 2
    return found[0], found[1]


def seat(tx: Transaction, pair: BySeat[str], tally: BySeat[int] = (0, 0)) -> None:
    first, second = ((guest_id, presence.name_of(tx, guest_id)) for guest_id in pair)
    game_id = games.create(tx, games.ONLINE, HouseRules(), (first, second), tally)
    presence.drop_challenge(tx, *pair)
    presence.drop_challenge(tx, pair[1], pair[0])
    for guest_id in pair:
        guests.change(tx, guest_id, match_game=game_id)
    for guest_id in pair:
        presence.settle(tx, guest_id)


def append_last(tx: Transaction, stored: StoredGame, entry: Logged, game: Game) -> bool:
    """Append the action that gives any game its result, with all that follows from that."""
    if not games.append(tx, stored.id, entry):
        return False
    games.finish(tx, stored, game)
    if stored.opponent == games.ONLINE:
        for guest_id in filter(None, stored.guests):
            presence.settle(tx, guest_id)
            tx.wake_guests(guest_id)
    return True


def ask_rematch(tx: Transaction, game_id: str, guest_id: str) -> None:
    both = sitters(tx, game_id)
    me, them = both if both[0].id == guest_id else both[::-1]
    if not me.seated:
        return
    if not them.seated or guests.either_blocks(tx, me.id, them.id):
        raise Refused("unavailable", f"{them.name} is not staying for a rematch.")
    if them.rematch and them.here:
        seat(tx, (both[0].id, both[1].id), (both[0].tally, both[1].tally))
    else:
        tx.run(update(schema.seats).filter_by(game_id=game_id, guest_id=guest_id), rematch=True)
        tx.wake_guests(me.id, them.id)


def leave(tx: Transaction, game_id: str, guest_id: str) -> None:
    """Free a guest from a match that has ended."""
    if guests.find(tx, guest_id).match_game != game_id:
        return
    guests.change(tx, guest_id, match_game=None)
    tx.wake_guests(*filter(None, tx.run(select(_S.guest_id).filter_by(game_id=game_id)).scalars()))
    arrive(tx, guest_id)


def set_aside(tx: Transaction, game_id: str, guest_id: str) -> None:
    """Stop taking a guest to a game that cannot be read. The game itself is kept."""
    if guests.find(tx, guest_id).quincy_game == game_id:
        guests.change(tx, guest_id, quincy_game=None)
    leave(tx, game_id, guest_id)


def arrive(tx: Transaction, guest_id: str) -> None:
    """Settle a guest who may have just become able to play, and finish what waited on that."""
    presence.settle(tx, guest_id)
    game_id = guests.find(tx, guest_id).match_game
    if game_id is None:
        if pair := invites.take_up(tx, guest_id):
            seat(tx, pair)
    elif all(sitter.rematch and sitter.here for sitter in sitters(tx, game_id)):
        ask_rematch(tx, game_id, guest_id)


def accept_invite(tx: Transaction, guest_id: str, code: str) -> None:
    host = invites.wait_for_host(tx, guest_id, code)
    arrive(tx, host)


def absent_since(tx: Transaction, moment: float) -> list[tuple[str, str]]:
    """Each guest who has been away from a game since before then, and that game."""
    away = select(_G.id, _G.match_game).join(schema.presence).where(_P.absent_since <= moment)
    return [(row.id, row.match_game) for row in tx.run(away)]
