"""One seat's share of a finished game, as a row of `summaries`."""

from collections.abc import Iterator

from cribbage.rules.cards import in_order
from cribbage.rules.scoring import Score
from cribbage.rules.seats import BySide, Seat, Side
from cribbage.rules.show import showing
from cribbage.rules.state import SKUNKS, Deal, Game
from cribbage.rules.turns import is_played_out
from cribbage.rules.variants import Variant
from cribbage.store.db.transaction import AnyRow

PARTS = ("dealer_play", "dealer_hand", "crib", "pone_play", "pone_hand")


def summarise(game: Game, seat: Seat) -> dict[str, object]:
    """When the game has ended, or this seat has just left it."""
    variant = game.rules.variant
    side, (outcome, skunk) = variant.side_of(seat), _outcome(game, seat)
    scored = [part for deal in game.deals for part in _parts(deal, seat, variant)]
    counts = [count for deal in game.deals for count in deal.counts]
    return {
        "game": variant.game,
        "target": variant.target,
        "outcome": outcome,
        "skunk": skunk,
        "aided": int(game.aids > 0),
        "mine": game.scores[side],
        "theirs": max(game.scores[:side] + game.scores[side + 1 :]),
        "scores": game.scores if variant.sides > 2 else None,
        "muggins_lost": sum(c.muggins.points for c in counts if c.muggins and c.award.seat == seat),
        "best_hand": max(
            (hand for deal in game.deals for hand in _hands(deal, seat)), default=None
        ),
        **{f"{part}_points": sum(n for name, n in scored if name == part) for part in PARTS},
        **{f"{part}_deals": sum(name == part for name, _ in scored) for part in PARTS},
    }


def is_forfeit(summary: AnyRow) -> bool:
    return bool(summary.outcome) and max(summary.mine, summary.theirs) < summary.target


def scores_by_side(summary: AnyRow, side: Side) -> BySide[int]:
    if summary.scores:
        return tuple(summary.scores)
    return (summary.theirs, summary.mine) if side else (summary.mine, summary.theirs)


def _outcome(game: Game, seat: Seat) -> tuple[int, int]:
    """As the columns `outcome` and `skunk` have them."""
    if departure := game.departure_of(seat):
        return -departure.is_loss, 0
    result, side = game.result, game.rules.variant.side_of(seat)
    if result is None or result.winner is None:
        return 0, 0
    return 1 if result.winner == side else -1, SKUNKS.index(result.skunk_of(side))


def _parts(deal: Deal, seat: Seat, variant: Variant) -> Iterator[tuple[str, int]]:
    """Only completed parts: a play cut short by the win would drag the mean down."""
    role = "dealer" if deal.dealer == seat else "pone"
    if is_played_out(deal, variant):
        pegged = (a.points for a in deal.awards if a.seat == seat and a.part != "for_last")
        yield f"{role}_play", sum(pegged)
    for count in deal.counts:
        if count.award.seat == seat:
            part = "crib" if count.award.part == "crib" else f"{role}_hand"
            yield part, Score(count.award.lines).total


def _hands(deal: Deal, seat: Seat) -> Iterator[str]:
    for index, count in enumerate(deal.counts):
        if count.award.seat == seat:
            cards = " ".join(in_order(showing(deal, index).cards))
            yield f"{Score(count.award.lines).total:02} {cards} {deal.starter}"
