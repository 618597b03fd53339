"""Moving a night on. After any change, `advance` plans what is owed and calls whoever is free."""

from collections import Counter
from collections.abc import Iterator

from cribbage.competition.club import bracket, pairing
from cribbage.competition.club.night import ClubGame, Night
from cribbage.competition.club.standings import UNPLAYED_SCORE
from cribbage.rules.errors import IllegalAction

CALL_SECONDS = 180


def start(night: Night) -> None:
    if night.stage == "check_in":
        if night.is_closed or len(night.present) < 2:
            raise IllegalAction("a night needs two players who have checked in")
        night.stage = "games"


def start_knockout(night: Night) -> None:
    """Games that have yet to begin are dropped."""
    if night.stage == "knockout":
        return
    if night.best_of is None or night.is_closed or not night.results:
        raise IllegalAction("a knock-out follows a tournament's first games")
    if any(game.state in ("playing", "entered", "disputed") for game in night.games):
        raise IllegalAction("some games are being played, or have scores to confirm")
    night.games = [game for game in night.games if game.is_settled]
    entrants, present = [each.player for each in night.standings() if each.games], night.present
    staying = [player for player in entrants if player in present]
    if not staying:
        raise IllegalAction("everyone has left")
    for seed, player in enumerate(staying[: bracket.qualifiers(len(entrants))], 1):
        night.entries[player].seed = seed
    night.stage = "knockout"


def close(night: Night) -> None:
    """A score that has been entered can still be confirmed."""
    night.is_closed = True
    night.games = [game for game in night.games if not game.is_under_way]


def advance(night: Night, now: float, pick: pairing.Pick) -> None:
    _drop_lapsed_calls(night, now)
    if night.is_closed:
        _drop_planned(night)
        _drop_strays(night)
    elif night.stage == "games":
        _plan(night, pick)
        while _call(night, now):
            pass
    elif night.stage == "knockout":
        while _plan_knockout(night):
            pass
        _call(night, now)
    night.is_over = night.is_closed or _is_played_out(night)


def waiting_for(night: Night, member: str, own: list[ClubGame]) -> list[str]:
    """Those whose being free would give this player a game. `own` is their games."""
    own = [game for game in own if game.state == "planned" and game.two]
    if night.entries[member].where != "online":
        own = sorted(own, key=night.lacks_a_player)[:1]
    others = [player for game in own for player in game.players if player != member]
    played = bracket.matches(night) if night.entries[member].seed else []
    for match in played:
        if member in match.players and None in match.players and not match.winner:
            place = (match.round - 1, 2 * match.table - 1 + match.players.index(None))
            others += (p for each in played if each[:2] == place for p in each.players if p)
    return list(dict.fromkeys(others))


def _drop_lapsed_calls(night: Night, now: float) -> None:
    for game in night.games:
        if game.lapses is not None and game.lapses <= now:
            for player in game.players:
                night.entries[player].is_away = player != game.answered
            game.clear("planned")


def _drop_planned(night: Night) -> None:
    night.games = [game for game in night.games if game.state != "planned"]


def _plan(night: Night, pick: pairing.Pick) -> None:
    """A plan that still fits is left alone, so that it stays as it was printed."""
    begun, present, planned = night.begun(), night.present, night.planned
    left = {p: night.games_each - night.entries[p].missed - begun[p] for p in present}
    owed = {player: games for player, games in left.items() if games > 0 and len(present) > 1}
    can_be_played = all(game.two is None or night.can_meet(game.one, game.two) for game in planned)
    if can_be_played and Counter(player for game in planned for player in game.players) == owed:
        return
    _drop_planned(night)
    played = [(game.one, game.two) for game in night.games]
    first = night.games_each - max(owed.values(), default=0) + 1
    for game in pairing.plan(owed, played, night.can_meet, pick):
        night.add_game(first + game.round, *game[1:])


def _drop_strays(night: Night) -> None:
    """Knock-out games that a correction has left outside the bracket, unless they were played."""
    belongs = {game.number for match in bracket.matches(night) for game in match.games}
    strays = [game for game in night.games if game.is_knockout and game.number not in belongs]
    if any(g.state not in ("planned", "called", "void") and not g.is_forfeit for g in strays):
        raise IllegalAction("later games of the knock-out follow from that result: void them first")
    night.games = [game for game in night.games if game not in strays or game.state == "void"]


def _plan_knockout(night: Night) -> bool:
    """Gives each match that needs one its next game. True if that decided any."""
    _drop_strays(night)
    for match in bracket.matches(night):
        one, two = match.players
        if match.winner or not (one and two):
            continue
        game = next((each for each in match.games if not each.is_settled), None)
        game = game or night.add_game(match.round, match.table, one, two, is_knockout=True)
        gone = [night.entries[player].where == "left" for player in (one, two)]
        if any(gone) and game.state == "planned":
            game.settle(0 if gone[1] else 1, UNPLAYED_SCORE, is_forfeit=True)
            return True
    return False


def _call(night: Night, now: float) -> bool:
    """True if it gave a bye, after which that player is free again."""
    called = list(_due(night))
    for game in called:
        game.state = "called"
        if game.two:
            game.how = night.how_between(game.one, game.two) or "board"
        else:
            game.how = "online" if night.odd == "quincy" and game.one in night.phones else "bye"
        if game.how == "online":
            game.lapses = now + CALL_SECONDS
        elif game.how == "bye":
            game.settle(0, UNPLAYED_SCORE)
    return any(game.how == "bye" for game in called)


def _due(night: Night) -> Iterator[ClubGame]:
    """At a board, games go in order. Online, any two who are free and due to meet can play."""
    entries = night.entries
    planned = [game for game in night.planned if not night.lacks_a_player(game)]
    busy = {player for game in night.games if game.is_under_way for player in game.players}
    odd_turns = Counter(g.one for g in night.games if g.two is None and g.state != "planned")
    fewest = min((odd_turns[game.one] for game in planned if not game.two), default=0)
    has_earlier_game: set[str] = set()
    for game in planned:
        if game.two is None and odd_turns[game.one] > fewest:
            continue
        in_order = (p for p in game.players if game.two is None or entries[p].where != "online")
        if busy.isdisjoint(game.players) and has_earlier_game.isdisjoint(in_order):
            busy.update(game.players)
            yield game
        else:
            has_earlier_game.update(game.players)


def _is_played_out(night: Night) -> bool:
    if night.stage == "check_in" or not all(game.is_settled for game in night.games):
        return False
    if night.best_of:
        return night.stage == "knockout"
    # A player left alone may yet be joined.
    begun = night.begun()
    return all(begun[p] + night.entries[p].missed >= night.games_each for p in night.present)
