"""From a game to its record. It shows every card, so it is for games that are over."""

from typing import Any

from cribbage.rules.record.model import ANY_GAME_FORMAT, USUAL_FORMAT, MatchPlace, count_names
from cribbage.rules.seats import BySeat, BySide, left_of
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Deal, Departure, Game
from cribbage.rules.turns import can_lay, is_played_out
from cribbage.rules.variants import USUAL, Variant


def write_record(
    game: Game, players: BySeat[str], match: MatchPlace | None = None, start: BySide[int] = ()
) -> dict[str, Any]:
    """What was undone is left out; `aided` marks the decisions that were made again.

    `match` and `start` are the standing and the scores that the game began with.
    """
    rules, result = game.rules, game.result
    record = _heading(game, players, start)
    if match:
        place = {"kind": match.kind, "length": match.length, "number": match.number}
        record["match"] = place | {"tally": list(match.tally)}
    record["cuts"] = [list(cards) for cards in game.cuts]
    record["deals"] = [_deal(deal) for deal in game.deals]
    pegged_out = result and result.ending == "pegged_out"
    if game.deals and not pegged_out and (pause := _stopped_before(game.deal, rules.variant)):
        record["deals"][-1]["stopped_before"] = pause
    if result and result.winner is not None and not pegged_out:
        record["forfeit"] = {"seat": left_of(result.winner, 2), "why": result.ending}
    if game.departures:
        record["departures"] = [_departure(each) for each in game.departures]
    if result and isinstance(game.deck, Shuffle):
        deck = game.deck
        record["proof"] = {
            "fingerprint": deck.fingerprint,
            "seed": deck.seed,
            "values": list(game.values),
        }
    return record


def _heading(game: Game, players: BySeat[str], start: BySide[int]) -> dict[str, Any]:
    rules = game.rules
    settings: dict[str, Any] = {
        "own_count": list(rules.own_count),
        "muggins": rules.muggins,
        "skunks": rules.skunks,
    }
    # A reader of format 1 alone would call a game with no cut for deal unfair.
    if rules.variant == USUAL and rules.first_dealer is None and not any(start):
        return {"format": USUAL_FORMAT, "players": list(players), "settings": settings}
    heading: dict[str, Any] = {
        "format": ANY_GAME_FORMAT,
        "game": rules.variant.game,
        "target": rules.variant.target,
        "players": list(players),
    }
    if any(rules.computers):
        heading["computers"] = list(rules.computers)
    if any(start):
        heading["start"] = list(start)
    if rules.first_dealer is not None:
        settings["first_dealer"] = rules.first_dealer
    return heading | {"settings": settings}


def _deal(deal: Deal) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "dealer": deal.dealer,
        "hands": [list(hand) for hand in deal.dealt],
        "discards": [list(cards) for cards in deal.discards],
    }
    if deal.to_crib:
        (entry["to_crib"],) = deal.to_crib
    entry["starter"] = deal.starter
    entry["plays"] = [played.card for played in deal.plays]
    counts = zip(count_names(len(deal.dealt)), deal.counts, strict=False)
    if claims := {name: count.claim for name, count in counts if count.claim is not None}:
        entry["claims"] = claims
    if any(deal.aided):
        entry["aided"] = [sorted(decisions) for decisions in deal.aided]
    return entry


def _departure(departure: Departure) -> dict[str, Any]:
    return {
        "seat": departure.seat,
        "why": departure.why,
        "loss": departure.is_loss,
        "deal": departure.deal,
        "decision": departure.decision,
    }


def _stopped_before(deal: Deal, variant: Variant) -> str | None:
    if not is_played_out(deal, variant):
        return "go" if deal.pile and not can_lay(deal, deal.turn) else None
    return next(iter(count_names(variant.seats)[len(deal.counts) :]), None)
