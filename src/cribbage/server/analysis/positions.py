"""A puzzle's position, between the engine's form and the stored one."""

from cribbage.engine.position import LEFT, ME, Laid, Position
from cribbage.rules.cards import Card
from cribbage.store.learning.puzzles import StoredPosition


def to_stored(position: Position) -> StoredPosition:
    return {
        "dealer": position.dealer,
        "scores": list(position.scores),
        "hand": list(position.hand),
        "discards": list(position.discards),
        "starter": position.starter,
        "plays": [{"mine": laid.mine, "card": laid.card} for laid in position.plays],
        "pile": list(position.pile),
    }


def from_stored(stored: StoredPosition) -> Position:
    mine, theirs = stored["scores"]
    return Position(
        dealt_by=ME if stored["dealer"] else LEFT,
        scores=(mine, theirs),
        hand=tuple(map(Card, stored["hand"])),
        discards=tuple(map(Card, stored["discards"])),
        starter=Card(stored["starter"]) if stored["starter"] else None,
        plays=tuple(Laid(ME if p["mine"] else LEFT, Card(p["card"])) for p in stored["plays"]),
        pile=tuple(map(Card, stored["pile"])),
    )
