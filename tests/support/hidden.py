"""What a seat may know, worked out without the views that are being tested."""

import json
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
    awaits_claim = (
        game.phase == "show" and max(deal.reading) == len(deal.counts) and not game.result
    )
    return known.union(*_show(deal)[: len(deal.counts) + awaits_claim])


def _show(deal):
    seats = len(deal.dealt)
    return [*(deal.kept((deal.dealer + step) % seats) for step in range(1, seats + 1)), deal.crib]


def check_frames(frames, seat, deals):
    """Follows a game by its events alone, against each deal's cards. Gives how many it checked."""
    deals, known, checked = iter(deals), set(), 0
    for frame in frames:
        message = json.loads(frame)
        assert not cards_in(json.dumps(message | {"steps": []}))
        for step in message.get("steps", ()):
            match step["event"]["kind"]:
                case "cut_shown":
                    known = set(step["event"]["cards"])
                case "dealt":
                    deal = next(deals)
                    known, plays, shown = set(deal.dealt[seat]), iter(deal.plays), iter(_show(deal))
                case "starter_turned":
                    known.add(deal.starter)
                case "laid":
                    known.add(next(plays).card)
                case "shown":
                    known.update(next(shown))
            assert cards_in(json.dumps(step)) <= known
            checked += 1
    return checked
