"""Looking one card ahead, as people do: what a card pegs, the replies to it, and my answers."""

from dataclasses import dataclass

from cribbage.engine.kernels.graph import Graph
from cribbage.engine.master.beliefs import follow, role_of
from cribbage.engine.position import Position
from cribbage.rules.cards import RANKS, Card
from cribbage.rules.scoring import Score, score_play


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
    """Each rank that would peg for my opponent, most points first."""


def prospects(graph: Graph, position: Position) -> dict[Card, Prospect]:
    """For each card that can be laid."""
    node, _ = follow(graph, position)
    return {
        card: Prospect(
            card, score_play((*position.pile, card)), _replies(graph, position, node, card)
        )
        for card in position.playable
    }


def _replies(graph: Graph, position: Position, node: int, card: Card) -> tuple[Reply, ...]:
    me, after = role_of(position), graph.child[node, card.rank - 1]
    if graph.turn[after] == me:
        return ()
    seen = [card.rank for card in position.seen]
    rest = [held for held in position.hand if held != card]
    replies = []
    for rank, points in enumerate(graph.points[after, : len(RANKS)].tolist()):
        # One point alone is only the last card, which no choice of mine gives away.
        if points > 1 and seen.count(rank + 1) < 4:
            then = graph.child[after, rank]
            answers = [(int(graph.points[then, held.rank - 1]), held) for held in rest]
            most, answer = max(answers, default=(0, None))
            pegs = most > 1 and int(graph.turn[then]) == me
            replies.append(Reply(Card(RANKS[rank]), points, answer if pegs else None, most * pegs))
    return tuple(sorted(replies, key=lambda reply: -reply.points))
