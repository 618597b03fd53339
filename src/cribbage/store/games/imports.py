"""Records that a guest has brought in to review. They are no part of any statistics."""

import time
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select

from cribbage.competition.match import Match
from cribbage.competition.stored import read_match
from cribbage.rules.errors import BadRecord, CribbageError
from cribbage.rules.record import Entry, as_line, proof_warning, replay_record, write_record
from cribbage.rules.seats import BySeat, BySide, Side
from cribbage.rules.variants import Variant
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.errors import (
    NoSuchGame,
    PastLimit,
    UnreadableGame,
)
from cribbage.store.games.filters import is_of
from cribbage.store.games.history import PAGE
from cribbage.store.players import guests
from cribbage.store.schema import imports

_MOST_DEALS = _MOST_CUTS = 100
_MOST_PROOF_DIGITS = 64

_I = imports.c


class Checked(NamedTuple):
    id: str
    variant: Variant
    heading: dict[str, Any]
    record: bytes
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ImportedGame:
    id: str
    imported_at: float
    players: BySeat[str]
    scores: BySide[int]
    winner: Side | None
    game: str
    target: int
    match: Match | None

    @property
    def forfeit(self) -> bool:
        return self.winner is not None and max(self.scores) < self.target


@dataclass(frozen=True, slots=True)
class ImportedGames:
    games: tuple[ImportedGame, ...]
    """Newest first, 20 to a page."""
    total: int


def check(entry: Entry) -> Checked:
    """Raises BadRecord. What is kept is written afresh, so it holds a game and nothing more."""
    record, warnings = entry.read()
    if len(record.deals) > _MOST_DEALS:
        raise BadRecord(f"it has more than {_MOST_DEALS} deals, which no game has")
    if len(record.cuts) > _MOST_CUTS:
        raise BadRecord(f"it has more than {_MOST_CUTS} cuts, which no game has")
    game = replay_record(record).game
    if not any(any(deal.hands) for deal in record.deals) and not record.proof:
        raise BadRecord("it has no cards, so there is nothing to review")
    players = tuple(unicodedata.normalize("NFC", name) for name in record.players)
    written = write_record(game, players, record.match, record.start)
    try:
        read_match(written.get("match"), len(game.scores))
    except CribbageError as error:
        raise BadRecord(f"match: {error}") from None
    for kept, deal in zip(written["deals"], record.deals, strict=True):
        if any(deal.aided):
            kept["aided"] = [sorted(aided & set(range(5))) for aided in deal.aided]
        if unseen := [card for hand in deal.hands for card in hand if card in deal.unseen]:
            kept["unseen"] = unseen
    if proof := record.proof:
        if max(map(len, (proof.fingerprint, proof.seed, *proof.values))) > _MOST_PROOF_DIGITS:
            raise BadRecord(f"proof: no part of it has more than {_MOST_PROOF_DIGITS} digits")
        written["proof"] = {key: getattr(proof, key) for key in ("fingerprint", "seed", "values")}
    if warning := proof_warning(record):
        warnings += (warning,)
    line = as_line(written)
    winner = game.result.winner if game.result else None
    heading = {
        "players": players,
        "scores": game.scores,
        "winner": winner,
        "match": written.get("match"),
        "warnings": warnings,
    }
    import_id = sha256(line).hexdigest()[:24]
    return Checked(import_id, record.rules.variant, heading, zlib.compress(line), warnings)


def held(tx: Transaction, guest_id: str) -> set[str]:
    return set(tx.run(select(_I.id).filter_by(guest_id=guest_id)).scalars())


def require_room(games: int, most: int) -> None:
    if games > most:
        raise PastLimit(f"You can keep up to {most:,} imported games.")


def add(tx: Transaction, guest_id: str, games: Sequence[Checked], most: int) -> int:
    """How many were not there already."""
    guests.require(tx, guest_id)
    same = select(_I.id).where(_I.guest_id == guest_id, _I.id.in_([game.id for game in games]))
    have, now = set(tx.run(same).scalars()), time.time()
    rows = [
        {
            "guest_id": guest_id,
            "id": game.id,
            # A microsecond apart, to keep the order of the file.
            "imported_at": now + place / 1e6,
            "game": game.variant.game,
            "target": game.variant.target,
            "heading": game.heading,
            "record": game.record,
        }
        for place, game in enumerate(games)
        if game.id not in have
    ]
    if rows:
        require_room(count(tx, guest_id) + len(rows), most)
        tx.run_each(insert(imports), rows)
    return len(rows)


def listing(
    tx: Transaction, guest_id: str, page: int, only: Variant | None = None
) -> ImportedGames:
    columns = select(_I.id, _I.imported_at, _I.game, _I.target, _I.heading)
    own = columns.where(_I.guest_id == guest_id, is_of(imports, only))
    newest = own.order_by(_I.imported_at.desc(), _I.id.desc())
    games = map(_listed, tx.run(newest.limit(PAGE).offset(page * PAGE)))
    return ImportedGames(tuple(games), count(tx, guest_id, only))


def _listed(row: AnyRow) -> ImportedGame:
    heading = row.heading
    return ImportedGame(
        id=row.id,
        imported_at=row.imported_at,
        players=tuple(heading["players"]),
        scores=tuple(heading["scores"]),
        winner=heading["winner"],
        game=row.game,
        target=row.target,
        match=read_match(heading.get("match"), len(heading["scores"])),
    )


def record(tx: Transaction, guest_id: str, import_id: str) -> bytes:
    row = tx.row(select(_I.record).filter_by(guest_id=guest_id, id=import_id))
    if row is None:
        raise NoSuchGame()
    if (line := _unpacked(row.record)) is None:
        raise UnreadableGame()
    return line


def warnings(tx: Transaction, guest_id: str, import_id: str) -> list[str]:
    """What was said of the game when it was imported."""
    row = tx.row(select(_I.heading).filter_by(guest_id=guest_id, id=import_id))
    return list(row.heading.get("warnings", ())) if row else []


def records_after(tx: Transaction, guest_id: str, after: str) -> list[tuple[str, bytes | None]]:
    """The next few, each with its id. A damaged one is None."""
    later = select(_I.id, _I.record).where(_I.guest_id == guest_id, _I.id > after)
    return [(row.id, _unpacked(row.record)) for row in tx.run(later.order_by(_I.id).limit(PAGE))]


def remove(tx: Transaction, guest_id: str, import_id: str) -> None:
    tx.lock(guest_id)
    if not tx.run(delete(imports).filter_by(guest_id=guest_id, id=import_id)).rowcount:
        raise NoSuchGame()


def count(tx: Transaction, guest_id: str, only: Variant | None = None) -> int:
    own = select(func.count()).where(_I.guest_id == guest_id, is_of(imports, only))
    total: int = tx.run(own).scalar_one()
    return total


def _unpacked(record: bytes) -> bytes | None:
    try:
        return zlib.decompress(record)
    except zlib.error:
        return None
