"""Matches and terms as they are stored. Every release must read what any earlier one wrote."""

from typing import Any

from cribbage.competition.match import Match, MatchLength
from cribbage.competition.terms import USUAL_TERMS, Terms
from cribbage.rules.errors import CribbageError
from cribbage.rules.variants import variant_named


def write_match(match: Match | None) -> dict[str, Any] | None:
    if match is None:
        return None
    return {
        "kind": match.kind,
        "length": match.length,
        "tally": list(match.tally),
        "number": match.number,
    }


def read_match(stored: object, sides: int) -> Match | None:
    """Raises ValueError for anything else."""
    match stored:
        case None:
            return None
        case {
            "kind": "best_of" | "points" as kind,
            "length": int(length),
            "tally": list(tally),
            "number": int(number),
        } if len(tally) == sides and all(isinstance(each, int) for each in tally):
            read = Match(kind, length, tuple(tally), number)
            if read.is_over:
                raise CribbageError("by its tally, the match was won before this game")
            return read
    raise ValueError("not a stored match")


def write_terms(terms: Terms) -> dict[str, Any] | None:
    if terms == USUAL_TERMS:
        return None
    return {
        "game": terms.variant.game,
        "target": terms.variant.target,
        "match": terms.match and {"kind": terms.match.kind, "length": terms.match.length},
        "own_count": terms.own_count,
        "muggins": terms.muggins,
        "rated": terms.rated,
    }


def read_terms(stored: dict[str, Any] | None) -> Terms:
    if stored is None:
        return USUAL_TERMS
    match = stored["match"] and MatchLength(stored["match"]["kind"], stored["match"]["length"])
    variant = variant_named(stored["game"], stored["target"])
    return Terms(variant, match, stored["own_count"], stored["muggins"], stored.get("rated", False))
