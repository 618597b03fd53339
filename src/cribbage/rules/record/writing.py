"""From a game to its record. It shows every card, so it is for games that are over."""

from typing import Any

from cribbage.rules.record.model import COUNT_NAMES, FORMAT, Pause
from cribbage.rules.seats import BySeat, other
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Deal, Game
from cribbage.rules.turns import can_lay


def write_record(game: Game, players: BySeat[str]) -> dict[str, Any]:
    """What was undone is left out; `aided` marks the decisions that were made again."""
    rules, result = game.rules, game.result
    record: dict[str, Any] = {
        "format": FORMAT,
        "players": list(players),
        "settings": {
            "own_count": list(rules.own_count),
            "muggins": rules.muggins,
            "skunks": rules.skunks,
        },
        "cuts": [list(cards) for cards in game.cuts],
        "deals": [_deal(deal) for deal in game.deals],
    }
    pegged_out = result and result.ending == "pegged_out"
    if game.deals and not pegged_out and (pause := _stopped_before(game.deal)):
        record["deals"][-1]["stopped_before"] = pause
    if result and result.winner is not None and not pegged_out:
        record["forfeit"] = {"seat": other(result.winner), "why": result.ending}
    if result and isinstance(game.deck, Shuffle):
        deck = game.deck
        record["proof"] = {
            "fingerprint": deck.fingerprint,
            "seed": deck.seed,
            "values": list(game.values),
        }
    return record


def _deal(deal: Deal) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "dealer": deal.dealer,
        "hands": [list(hand) for hand in deal.dealt],
        "discards": [list(cards) for cards in deal.discards],
        "starter": deal.starter,
        "plays": [played.card for played in deal.plays],
    }
    counts = zip(COUNT_NAMES, deal.counts, strict=False)
    if claims := {name: count.claim for name, count in counts if count.claim is not None}:
        entry["claims"] = claims
    if any(deal.aided):
        entry["aided"] = [sorted(decisions) for decisions in deal.aided]
    return entry


def _stopped_before(deal: Deal) -> Pause | None:
    if deal.hand(0) or deal.hand(1):
        return "go" if deal.pile and not can_lay(deal, deal.turn) else None
    return COUNT_NAMES[len(deal.counts)] if len(deal.counts) < len(COUNT_NAMES) else None
