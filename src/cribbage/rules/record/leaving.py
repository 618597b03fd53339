"""Checks a record's departures against the game that its cards make."""

from cribbage.rules.errors import BadRecord
from cribbage.rules.record.model import Record
from cribbage.rules.seats import BySeat, with_computer
from cribbage.rules.state import Departure, Game


def everyone_left(record: Record) -> bool:
    return len(record.departures) == record.rules.computers.count(None) > 0


def computers_at_end(record: Record, game: Game) -> BySeat[str | None]:
    """Raises BadRecord for a departure that could not have happened in this replayed game."""
    computers = record.rules.computers
    if record.departures and len(computers) == 2:
        raise BadRecord('departures: with two players, leaving is a "forfeit"')
    for number, departure in enumerate(record.departures, 1):
        if fault := _fault(record, game, departure, record.departures[: number - 1]):
            raise BadRecord(f"departure {number}: {record.name_of(departure.seat)} {fault}")
        if computers.count(None) > 1:
            computers = with_computer(computers, departure.seat)
    return computers


def _fault(
    record: Record, game: Game, departure: Departure, earlier: tuple[Departure, ...]
) -> str | None:
    seat, deal, deals = departure.seat, departure.deal, len(game.deals)
    if record.rules.computers[seat]:
        return "is a computer player, and cannot leave"
    if any(each.seat == seat for each in earlier):
        return "had left already"
    if not 0 <= deal <= deals:
        return f"leaves in deal {str(deal)[:20]}, but the record has {deals}"
    if earlier and deal < earlier[-1].deal:
        return f"leaves in deal {deal}, so belongs earlier in the list"
    made = game.deals[deal - 1].decision(seat) if deal else 0
    if not 0 <= departure.decision <= made:
        return f"leaves at decision {str(departure.decision)[:20]} of deal {deal}, which had {made}"
    is_last_person = len(earlier) + 1 == record.rules.computers.count(None)
    if is_last_person and (game.result or (deal, departure.decision) != (deals, made)):
        return f"is the last person, and leaves in deal {deal}, yet the game goes on"
    return None
