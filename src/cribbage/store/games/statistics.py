"""A guest's statistics, summed from the summaries of their stored games."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from sqlalchemy import and_, bindparam, func, select

from cribbage.rules.cards import Card
from cribbage.rules.variants import USUAL, VARIANTS, Variant
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.games.games import ONLINE
from cribbage.store.games.summary import PARTS, is_forfeit
from cribbage.store.schema import summaries

_RECENT = 20
_OPPONENTS = ("quincy", "easy", "medium", "hard", "master", ONLINE)
_SUMMED = (
    "muggins_lost",
    *(f"{part}_{measure}" for part in PARTS for measure in ("points", "deals")),
)

_S = summaries.c
_GUEST = _S.guest_id == bindparam("guest")
_ASKED = and_(_S.game == bindparam("game"), _S.target == bindparam("target"))
_OWN = and_(_GUEST, _ASKED)
_OTHER_GAMES = select(_S.game, _S.target).where(_GUEST, ~_ASKED).distinct()
_KIND = (_S.opponent, _S.outcome, _S.skunk, _S.aided)
_TOTALS = (
    select(
        *_KIND,
        func.count().label("games"),
        func.max(_S.best_hand).label("best_hand"),
        *(func.sum(_S[name]).label(name) for name in _SUMMED),
    )
    .where(_OWN)
    .group_by(*_KIND)
)
_RESULTS = (
    select(_S.opponent, _S.outcome, _S.mine, _S.theirs, _S.aided, _S.target)
    .where(_OWN, _S.outcome != 0)
    .order_by(_S.ended_at)
)


@dataclass(frozen=True, slots=True)
class BestHand:
    points: int
    cards: tuple[Card, ...]
    starter: Card


@dataclass(frozen=True, slots=True)
class Means:
    """Mean points a deal, over the deals where that part was completed; None if there were none.

    The dealer's play includes his heels.
    """

    dealer_play: float | None
    dealer_hand: float | None
    crib: float | None
    pone_play: float | None
    pone_hand: float | None


@dataclass(frozen=True, slots=True)
class Outcome:
    won: bool
    forfeit: bool
    mine: int
    theirs: int
    aided: bool


@dataclass(frozen=True, slots=True)
class Figures:
    """`played` counts games with a winner; `aided` are those of them with an undo or a hint."""

    played: int
    won: int
    aided: int
    aided_won: int
    abandoned: int
    streak: int
    """Wins in a row up to now, or losses as a negative number."""
    best_streak: int
    skunks_given: int
    skunks_taken: int
    """Both include the double skunks."""
    doubles_given: int
    doubles_taken: int
    best_hand: BestHand | None
    muggins_lost: int
    means: Means
    recent: tuple[Outcome, ...]
    """The last 20 games, oldest first."""


@dataclass(frozen=True, slots=True)
class Statistics:
    quincy: Figures
    """All four levels together."""
    easy: Figures
    medium: Figures
    hard: Figures
    master: Figures
    online: Figures
    variants: tuple[Variant, ...]
    """Every game that this guest has figures for."""


def statistics(tx: Transaction, guest_id: str, variant: Variant = USUAL) -> Statistics:
    """Of that game alone."""
    asked = {"guest": guest_id, "game": variant.game, "target": variant.target}
    totals = tx.run(_TOTALS, **asked).all()
    results = tx.run(_RESULTS, **asked).all()
    others = {tuple(row) for row in tx.run(_OTHER_GAMES, **asked)}
    variants = tuple(
        each
        for each in VARIANTS
        if (each.game, each.target) in others or (each == variant and totals)
    )

    def against(name: str) -> Figures:
        opponents = {row.opponent for row in totals} - {ONLINE} if name == "quincy" else {name}
        return _figures(
            [row for row in totals if row.opponent in opponents],
            [row for row in results if row[0] in opponents],
        )

    return Statistics(**{name: against(name) for name in _OPPONENTS}, variants=variants)


def _figures(totals: list[AnyRow], results: list[AnyRow]) -> Figures:
    def games(*outcomes: int, skunk: int = 0, aided: int = 0) -> int:
        return sum(
            row.games
            for row in totals
            if row.outcome in outcomes and row.skunk >= skunk and row.aided >= aided
        )

    sums = Counter({name: sum(getattr(row, name) for row in totals) for name in _SUMMED})
    streaks = [sum(run) for _, run in groupby(row[1] for row in results)]
    best = max((row.best_hand for row in totals if row.best_hand), default=None)
    return Figures(
        played=games(1, -1),
        won=games(1),
        aided=games(1, -1, aided=1),
        aided_won=games(1, aided=1),
        abandoned=games(0),
        streak=streaks[-1] if streaks else 0,
        best_streak=max([0, *streaks]),
        skunks_given=games(1, skunk=1),
        skunks_taken=games(-1, skunk=1),
        doubles_given=games(1, skunk=2),
        doubles_taken=games(-1, skunk=2),
        best_hand=_best_hand(best) if best else None,
        muggins_lost=sums["muggins_lost"],
        means=Means(**{p: _mean(sums[f"{p}_points"], sums[f"{p}_deals"]) for p in PARTS}),
        recent=tuple(
            Outcome(
                won=row.outcome > 0,
                forfeit=is_forfeit(row),
                mine=row.mine,
                theirs=row.theirs,
                aided=bool(row.aided),
            )
            for row in results[-_RECENT:]
        ),
    )


def _mean(points: int, deals: int) -> float | None:
    return round(points / deals, 2) if deals else None


def _best_hand(text: str) -> BestHand:
    points, *cards, starter = text.split()
    return BestHand(int(points), tuple(map(Card, cards)), Card(starter))
