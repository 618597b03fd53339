"""What moves a night on unasked: an online game ends, or a call goes unanswered."""

from sqlalchemy import select

from cribbage.competition.club import scores
from cribbage.rules.state import Game
from cribbage.store.clubs import night_rows
from cribbage.store.clubs.club import with_id
from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import club_games, club_nights


def game_ended(tx: Transaction, club_id: str, link: str | None, played: Game) -> None:
    club = with_id(tx, club_id)
    if club and (stored := night_rows.latest(tx, club)):
        for game in [each for each in stored.night.games if each.link == link]:
            with night_rows.changing(tx, club, stored):
                scores.end_online(game, played)


def with_lapsed_calls(tx: Transaction) -> set[str]:
    calls = select(club_games.c.night_id).where(club_games.c.lapses <= tx.now)
    return set(tx.run(select(club_nights.c.club_id).where(club_nights.c.id.in_(calls))).scalars())


def drop_lapsed_calls(tx: Transaction, club_id: str) -> None:
    club = with_id(tx, club_id)
    if club and (stored := night_rows.latest(tx, club)):
        with night_rows.changing(tx, club, stored):
            pass
