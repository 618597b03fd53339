"""Checking in, late or early, and leaving."""

from collections import Counter
from statistics import median_low

from cribbage.competition.club.night import MOST_PLAYERS, Entry, Night, Where
from cribbage.rules.errors import IllegalAction


def set_where(night: Night, member: str, where: Where) -> None:
    """It also says that someone who missed a call is back."""
    entry = night.entries.get(member)
    if where != "left":
        _require_room(night, member, where)
        if entry is None:
            entry = night.entries[member] = Entry(member, len(night.entries), "left")
        if entry.where == "left" and night.stage == "games":
            entry.missed = _missed(night, entry, where)
    if entry is None:
        return
    if entry.where != where:
        for game in night.games:
            if game.state == "called" and member in game.players:
                game.clear("planned")
    entry.where, entry.is_away = where, False


def _require_room(night: Night, member: str, where: Where) -> None:
    # One who was sent home by mistake can come back, even if that has ended the night.
    if night.is_closed or (night.is_over and member not in night.entries):
        raise IllegalAction("this night is over")
    if where == "online" and member not in night.phones:
        raise IllegalAction("someone with no phone cannot play online")
    if night.venue == ("boards" if where == "online" else "online"):
        other = "at real boards" if where == "online" else "online"
        raise IllegalAction(f"all of this night's games are {other}")
    if member not in night.entries and night.stage == "knockout":
        raise IllegalAction("the knock-out has begun, so nobody else can come in")
    if member not in (present := night.present) and len(present) >= MOST_PLAYERS:
        raise IllegalAction(f"a night has at most {MOST_PLAYERS} players")


def _missed(night: Night, entry: Entry, where: Where) -> int:
    """A latecomer plays the rounds that are left.

    Online, or coming back, they can catch up the round under way too, unless it is the last:
    that game could only be a bye.
    """
    begun = night.begun()
    under_way = Counter(p for game in night.games if game.is_under_way for p in game.players)
    own, gone_by = begun[entry.member], _rounds_in(night, begun)
    if gone_by >= night.games_each:
        if not own:
            raise IllegalAction("the last round has begun, so it is too late to come in")
    elif where == "online" or own:
        gone_by = _rounds_in(night, begun - under_way)
    return max(gone_by - own, 0)


def _rounds_in(night: Night, had: Counter[str]) -> int:
    return median_low([had[each] + night.entries[each].missed for each in night.present] or [0])
