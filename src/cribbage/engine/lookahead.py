"""Looking one card ahead, as people do: what a card pegs, the replies to it, and my answers."""

from dataclasses import dataclass

from cribbage.engine.goes import still_in
from cribbage.engine.position import Chair, Position
from cribbage.rules.cards import RANKS, SUITS, Card, pips
from cribbage.rules.scoring import MAX_COUNT, Score, play_lines, playable, points_of, score_play

_EACH_RANK = tuple(map(Card, RANKS))


@dataclass(frozen=True, slots=True)
class Reply:
    rank: Card
    points: int
    answer: Card | None
    """My best card after that, if it pegs."""
    answer_points: int


@dataclass(frozen=True, slots=True)
class Prospect:
    card: Card
    now: Score
    replies: tuple[Reply, ...]
    """Each rank that would peg for the next player, most points first."""


def prospects(position: Position) -> dict[Card, Prospect]:
    """For each card that can be laid."""
    others = still_in(position)
    return {
        card: Prospect(card, score_play((*position.pile, card)), _replies(position, card, others))
        for card in position.playable
    }


def replier(position: Position) -> Chair | None:
    """Who has the next turn in this count, if anyone but me."""
    return next(iter(still_in(position)), None)


def _replies(position: Position, card: Card, others: list[Chair]) -> tuple[Reply, ...]:
    if not others:
        return ()
    pile = (*position.pile, card)
    seen = [card.rank for card in position.seen]
    to_lay = position.to_lay
    # With another player between us, the pile will have changed before I can answer.
    rest = [held for held in position.hand if held != card and len(others) == 1]
    replies = []
    for rank in playable(_EACH_RANK, pile):
        unseen = seen.count(rank.rank) < len(SUITS)
        if unseen and (points := _pegs((*pile, rank), last=to_lay == 2)):
            fitting = playable(rest, (*pile, rank))
            answers = [(_pegs((*pile, rank, held), last=to_lay == 3), held) for held in fitting]
            most, answer = max(answers, default=(0, None))
            replies.append(Reply(rank, points, answer if most else None, most))
    return tuple(sorted(replies, key=lambda reply: -reply.points))


def _pegs(pile: tuple[Card, ...], *, last: bool) -> int:
    """The last card's point counts only beside others, as no choice of mine gives it away."""
    count = pips(pile)
    points = points_of(play_lines(pile, count))
    return points and points + (last and count < MAX_COUNT)
