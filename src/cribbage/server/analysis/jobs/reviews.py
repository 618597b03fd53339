"""The review of a game, as the JSON that is sent."""

from cribbage.coach import held
from cribbage.coach.story import retell
from cribbage.protocol.base import message_from, to_json
from cribbage.protocol.errors import RequestError, sentence
from cribbage.protocol.review import Review, Reviewed
from cribbage.rules.cards import Card
from cribbage.rules.record import Record, proof_warning, read_record, record_from
from cribbage.rules.seats import Seat
from cribbage.rules.variants import USUAL
from cribbage.store.games.games import UnplayedGame
from cribbage.store.players.names import name_key


def of_played(game: UnplayedGame, guest_id: str, version: int) -> str:
    record = record_from(game.record(game.played_out()))
    return _reviewed(record, game.stored.seat_of(guest_id), version)


def of_imported(
    data: bytes, warnings: list[str], own_name: str, version: int, hands: list[tuple[Card, ...]]
) -> str:
    """`hands` are those that the guest holds in slow games."""
    record = read_record(data)
    if any(held.has_ranks_of_a_hand(hand, hands) for deal in record.deals for hand in deal.hands):
        raise RequestError("forbidden", held.REFUSAL)
    # A game imported by an earlier release has no warnings stored.
    if doubt := proof_warning(record):
        warnings = [doubt, *(warning for warning in warnings if warning != doubt)]
    own = name_key(own_name)
    seat = next((seat for seat, name in enumerate(record.players) if name_key(name) == own), 0)
    return _reviewed(record, seat, version, tuple(map(sentence, warnings)))


def _reviewed(record: Record, seat: Seat, version: int, warnings: tuple[str, ...] = ()) -> str:
    from cribbage.coach.grading import grade
    from cribbage.coach.review import assemble

    if version == 1 and record.rules.variant != USUAL:
        raise RequestError(
            "forbidden", f"Version 1 cannot review {record.rules.variant}: use version 2."
        )
    story = retell(record)
    review = assemble(story, [grade(turn.position, turn.cards) for turn in story.turns])
    return to_json(Reviewed(seat=seat, review=message_from(Review, review), warnings=warnings))
