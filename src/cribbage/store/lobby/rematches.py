"""Agreeing to play on when a game has ended: a match's next game, or the same again."""

from dataclasses import replace
from itertools import combinations

from sqlalchemy import select, update

from cribbage.rules.seats import with_computer
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.games import games
from cribbage.store.lobby import listing, presence, seating
from cribbage.store.lobby.seating import SeatedPlayer
from cribbage.store.players import blocks, guests
from cribbage.store.schema import seats


def ask(tx: Transaction, game_id: str, guest_id: str) -> None:
    players = seating.players(tx, game_id)
    if not any(player.id == guest_id and player.seated for player in players):
        return
    for player in players:
        # With three or four, a computer player can take an empty chair.
        missing = not player.seated and len(players) == 2
        if missing or (player.seated and blocks.either_blocks(tx, guest_id, player.id)):
            raise Unavailable(f"{player.name} is not staying for a rematch.")
    tx.run(update(seats).filter_by(game_id=game_id, guest_id=guest_id), rematch=True)
    _tell_the_table(tx, players)
    settle(tx, game_id)


def settle(tx: Transaction, game_id: str) -> None:
    """Start a game that all have asked for, or turn down one that a block has ruled out."""
    players = seating.players(tx, game_id)
    if not any(player.rematch for player in players):
        return
    people = players if len(players) == 2 else [player for player in players if player.seated]
    for one, two in combinations(people, 2):
        if blocks.either_blocks(tx, one.id, two.id):
            ask_afresh(tx, game_id)
            for asker in (player for player in people if player.rematch):
                listing.tell(tx, asker.id, "declined", by=two.id if asker is one else one.id)
            return
    if all(player.rematch and player.here for player in people):
        _seat_again(tx, game_id, players)


def ask_afresh(tx: Transaction, game_id: str) -> None:
    players = seating.players(tx, game_id)
    tx.run(update(seats).where(seats.c.game_id == game_id).values(rematch=False))
    _tell_the_table(tx, players)


def _tell_the_table(tx: Transaction, players: tuple[SeatedPlayer, ...]) -> None:
    for player in players:
        if player.seated:
            tx.notify_guests(player.id)
            if not player.here:
                # Their countdown runs only while a rematch is waiting for them.
                presence.recompute(tx, player.id)


def _seat_again(tx: Transaction, game_id: str, players: tuple[SeatedPlayer, ...]) -> None:
    stored = games.find(tx, game_id)
    setup = stored.setup.again(games.replayed(tx, stored))
    computers = setup.rules.computers
    for seat, player in enumerate(players):
        if not player.seated and not computers[seat]:
            computers = with_computer(computers, seat)
    seating.seat(
        tx,
        seating.in_chairs(tx, tuple(player.id if player.seated else None for player in players)),
        replace(setup, rules=replace(setup.rules, computers=computers)),
        level=stored.level,
        tally=tuple(player.tally for player in players),
        rematch_of=game_id,
        link=stored.link,
    )


def seated_at(tx: Transaction, game_id: str, guest_id: str) -> str | None:
    """The rematch of this game, if the guest is now at its table."""
    current = guests.find(tx, guest_id).match_game
    return tx.run(select(schema.games.c.id).filter_by(id=current, rematch_of=game_id)).scalar()
