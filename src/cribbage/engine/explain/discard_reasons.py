"""Why a discard is good, from master's numbers."""

from collections.abc import Sequence

from cribbage.engine.explain import board
from cribbage.engine.explain.holdings import for_certain, in_the_hand
from cribbage.engine.explain.words import NOTICEABLE, points, sentence, the_cards
from cribbage.engine.master.discards import DiscardOption
from cribbage.engine.position import Position

_MOST_LETTERS = 170
"""What the slip of paper holds on a small phone."""
_WITHIN_PEGGING = 6
_LEAN_CRIB = {1: 4.2, 2: 4.6}
"""[cards thrown]"""


def recommend(
    position: Position, options: Sequence[DiscardOption], *, hide_count: bool = False
) -> str:
    return _named(position, options[0], _why_best(position, options), hide_count)


def compare(
    position: Position, better: DiscardOption, chosen: DiscardOption, *, hide_count: bool = False
) -> str:
    return _named(position, better, _why_better(position, better, chosen), hide_count)


def _named(position: Position, option: DiscardOption, why: str, hide_count: bool) -> str:
    """What the hand holds comes first, as fully as fits, unless the player is to count it."""
    thrown, keep, game = (
        the_cards(option.discard, position.hand),
        option.keep,
        position.variant.game,
    )
    held = () if hide_count else (in_the_hand(keep, game), for_certain(keep, game))
    fuller = (f"Throwing {thrown} keeps {each}. {why}" for each in held)
    return next((each for each in fuller if len(each) <= _MOST_LETTERS), f"Throw {thrown}. {why}")


def _why_best(position: Position, options: Sequence[DiscardOption]) -> str:
    best = options[0]
    usual = max(options, key=lambda option: option.points)
    if board.skunk_decides(best, max(options, key=lambda option: option.win)):
        return board.about_the_skunk(best, "that")
    if usual.points - best.points > NOTICEABLE:
        return _why_better(position, best, usual)
    lean = not position.our_crib and best.crib < _LEAN_CRIB[position.variant.discards]
    crib = f"{_whose_crib(position)} averages {'only ' * lean}{best.crib:.1f}"
    others = [option for option in options if option.pegging < best.pegging - NOTICEABLE]
    for_pegging = any(o.points - o.pegging > best.points - best.pegging for o in others)
    return f"The hand {'pegs well and ' * for_pegging}averages {best.hand:.1f}, and {crib}."


def _why_better(position: Position, better: DiscardOption, chosen: DiscardOption) -> str:
    if board.skunk_decides(better, chosen):
        return board.about_the_skunk(better, "that")
    if board.score_decides(better, chosen):
        return _for_the_score(position, better, chosen)
    hand, pegging = better.hand - chosen.hand, better.pegging - chosen.pegging
    crib = (better.crib - chosen.crib) * position.share_of(position.dealt_by)
    if max(hand, crib, pegging) < NOTICEABLE:
        return "That is better by a whisker."
    if hand >= max(crib, pegging):
        gain = f"averages {points(better.hand)} instead of {chosen.hand:.1f}"
    elif crib >= pegging:
        whose = _whose_crib(position)
        does = f"makes {whose} average" if position.our_crib else f"holds {whose} to"
        gain = f"{does} {points(better.crib)} instead of {chosen.crib:.1f}"
    else:
        gain = f"does about {points(pegging)} better in the pegging"
    cost, where = min((hand, "your hand"), (crib, "the crib"), (pegging, "the pegging"))
    worth_it = f", for {-cost:.1f} less in {where}"
    return f"That {gain}{worth_it if -cost > NOTICEABLE else ''}."


def _for_the_score(position: Position, better: DiscardOption, usual: DiscardOption) -> str:
    """`better` wins more games, though not by making more points."""
    need, (rival, their_need) = position.needs[0], board.nearest_rival(position)
    you_need = f"{board.you_need(position)} only {points(need)}"
    they_need = f"{sentence(rival)} needs only {points(their_need)}"
    sure, likely = better.spread[0][0], _starters(better, need)
    short = not board.counts_first(position) or sure < need
    if need <= _WITHIN_PEGGING and short and better.pegging > usual.pegging:
        return f"{you_need}, and pegging comes first. Those cards peg well."
    # The dealer always pegs at least one, so pone cannot count on a show against 120.
    counts_first = board.counts_first(position) and their_need > 1
    if counts_first and sure >= need:
        if their_need <= 2 * _WITHIN_PEGGING:
            return (
                f"{they_need}, but you count first and have enough. "
                "Those cards are safe in the pegging."
            )
        return f"{you_need} and you count first, so you are sure of enough."
    if counts_first and likely > _starters(usual, need):
        return (
            f"{board.you_need(position)} {points(need)} and you count first. "
            f"{likely} of the {_starters(better, 0)} possible starters "
            f"take{'s' * (likely == 1)} you there."
        )
    if their_need <= _WITHIN_PEGGING:
        return f"{they_need}, so the pegging decides it. That is your best hope."
    if not position.our_crib and better.crib < usual.crib - NOTICEABLE:
        return (
            f"At this score, slowing {board.side_of(position, position.dealt_by)} matters most. "
            f"That holds their crib to about {points(better.crib)}."
        )
    if better.hand > usual.hand + NOTICEABLE:
        return (
            f"At this score, the points in your own hand matter most. "
            f"It averages {points(better.hand)} instead of {usual.hand:.1f}."
        )
    if better.spread[-1][0] > usual.spread[-1][0] and better.win < 0.5:
        return (
            f"At this score you need a big hand. "
            f"The right starter gives you {points(better.spread[-1][0])}."
        )
    if sure > usual.spread[0][0]:
        return f"At this score a sure thing is best. After the cut you hold at least {sure}."
    return (
        f"At this score, that gives the best chance to win: {better.win:.0%}. "
        f"The hand averages {points(better.hand)}."
    )


def _whose_crib(position: Position) -> str:
    if position.dealer:
        return "your crib"
    return "your partner's crib" if position.our_crib else "your opponent's crib"


def _starters(option: DiscardOption, need: int) -> int:
    return sum(starters for count, starters in option.spread if count >= need)
