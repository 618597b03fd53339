"""What a seat may know, worked out without the views that are being tested."""

import re

_CARD = re.compile(r"""["']([A2-9TJQK][CDHS])["']""")


def cards_in(text):
    return set(_CARD.findall(text))


def known_to(game, seat):
    """The cards of the current cut or deal that this seat has been dealt or shown."""
    if not game.deals:
        return set(game.cuts[-1]) if game.cuts else set()
    deal = game.deal
    known = {*deal.dealt[seat], *(played.card for played in deal.plays), deal.starter}
    crib_counted = len(deal.counts) == 3
    crib_awaits_claim = len(deal.counts) == 2 and max(deal.reading) == 2 and not game.result
    if crib_counted or crib_awaits_claim:
        known |= set(deal.discards[1 - seat])
    return known
