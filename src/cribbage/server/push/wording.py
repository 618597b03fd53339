"""What a notification says. `web/public/push.js` shows it."""

from math import ceil
from typing import TypedDict

from cribbage.store.push.sending import Push


class Worded(TypedDict):
    title: str
    body: str
    url: str
    tag: str
    badge: int


def worded(push: Push) -> Worded | None:
    """None once it is no longer true."""
    words = _about_a_game(push) or _about_a_challenge(push) or _about_a_club(push)
    if words is None:
        return None
    title, body, url = words
    return Worded(title=title, body=body, url=url, tag=push.subject, badge=push.inbox.badge)


def _about_a_game(push: Push) -> tuple[str, str, str] | None:
    game = next((each for each in push.inbox.games if each.id == push.subject), None)
    if game is None or game.state == "waiting":
        return None
    *others, last = (name for seat, name in enumerate(game.players) if seat != game.seat)
    names, url = f"{', '.join(others)} and {last}" if others else last, f"/slow/{game.id}"
    if game.state == "over":
        return "Your game is over", f"See how it ended with {names}.", url
    if game.is_urgent:
        hours = ceil((game.seconds or 1) / 3600)
        left = "an hour" if hours == 1 else f"{hours} hours"
        return "Your time is nearly up", f"You have {left} to move in your game with {names}.", url
    return "Your turn", f"It is your move in your game with {names}.", url


def _about_a_challenge(push: Push) -> tuple[str, str, str] | None:
    for offer in push.inbox.offers:
        own = offer.person(push.guest_id)
        if offer.code == push.subject and own and own.state == "invited":
            words = f"{offer.people[0].name} asks you for a game of cribbage."
            return "A challenge", words, f"/offer/{offer.code}"
    for code, host, _ in push.inbox.invitations:
        if code == push.subject:
            return "A challenge", f"{host.name} would like to play now.", f"/?invite={code}"
    return None


def _about_a_club(push: Push) -> tuple[str, str, str] | None:
    for club_id, name, _, call in push.inbox.clubs:
        if club_id == push.subject and call and not call.is_answered:
            return name, f"Your game with {call.opponent} is ready.", f"/club/{club_id}"
    return None
