"""One seat's share of a finished game, as a row of `summaries`."""

from collections.abc import Iterator

from cribbage.rules.cards import in_order
from cribbage.rules.scoring import Score
from cribbage.rules.seats import Seat, other
from cribbage.rules.show import showing
from cribbage.rules.state import GAME_HOLE, Deal, Game
from cribbage.store.db.transaction import AnyRow

PARTS = ("dealer_play", "dealer_hand", "crib", "pone_play", "pone_hand")


def summarise(game: Game, seat: Seat) -> dict[str, int | str | None]:
    assert game.result
    winner = game.result.winner
    scored = [part for deal in game.deals for part in _parts(deal, seat)]
    counts = [count for deal in game.deals for count in deal.counts]
    return {
        "outcome": 0 if winner is None else 1 if winner == seat else -1,
        "skunk": ("none", "skunk", "double").index(game.result.skunk),
        "aided": int(game.aids > 0),
        "mine": game.scores[seat],
        "theirs": game.scores[other(seat)],
        "muggins_lost": sum(c.muggins.points for c in counts if c.muggins and c.award.seat == seat),
        "best_hand": max(
            (hand for deal in game.deals for hand in _hands(deal, seat)), default=None
        ),
        **{f"{part}_points": sum(n for name, n in scored if name == part) for part in PARTS},
        **{f"{part}_deals": sum(name == part for name, _ in scored) for part in PARTS},
    }


def is_forfeit(summary: AnyRow) -> bool:
    return bool(summary.outcome) and max(summary.mine, summary.theirs) < GAME_HOLE


def _parts(deal: Deal, seat: Seat) -> Iterator[tuple[str, int]]:
    """Only completed parts: a play cut short by the win would drag the mean down."""
    role = "dealer" if deal.dealer == seat else "pone"
    if not deal.hand(0) and not deal.hand(1):
        yield f"{role}_play", sum(award.points for award in deal.awards if award.seat == seat)
    for count in deal.counts:
        if count.award.seat == seat:
            part = "crib" if count.award.part == "crib" else f"{role}_hand"
            yield part, Score(count.award.lines).total


def _hands(deal: Deal, seat: Seat) -> Iterator[str]:
    for index, count in enumerate(deal.counts):
        if count.award.seat == seat:
            cards = " ".join(in_order(showing(deal, index).cards))
            yield f"{Score(count.award.lines).total:02} {cards} {deal.starter}"
