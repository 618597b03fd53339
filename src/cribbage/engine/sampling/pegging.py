"""Master's view of the play with three or four: each card, played out in the same deals."""

from cribbage.engine.kernels.sampled_endings import WIN
from cribbage.engine.master.pegging import PlayOption
from cribbage.engine.position import Position
from cribbage.engine.sampling.beliefs import deals_in_play
from cribbage.engine.sampling.endings import Endings, net_pegs, value_of
from cribbage.engine.sampling.tables import Tables
from cribbage.rules.cards import in_order

_CARDS_LAID = 24_000
"""In all the deals that are played out for one choice, which fixes the time that it takes."""
_MOST_DEALS = 800


def rank_plays(tables: Tables, position: Position) -> tuple[PlayOption, ...]:
    ranks = {card.rank for card in position.playable}
    to_lay = position.to_lay
    count = min(_CARDS_LAID // (len(ranks) * to_lay), _MOST_DEALS)
    deals, endings = deals_in_play(tables, position, count), Endings(tables, position)
    means = {rank: endings.of(deals, rank).mean(axis=0) for rank in ranks}
    options = [
        PlayOption(
            card=card,
            win=float(means[card.rank][WIN]),
            points=net_pegs(means[card.rank], position),
            value=value_of(means[card.rank], position),
        )
        for card in in_order(position.playable)
    ]
    return tuple(sorted(options, key=lambda option: -option.merit))
