"""A club as it is sent. What all its screens share is worked out once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cribbage.competition.club import bracket, running, standings
from cribbage.competition.club.night import ClubGame
from cribbage.protocol import clubs as sent
from cribbage.protocol.base import message_from
from cribbage.protocol.guest import Person
from cribbage.store.clubs import night_rows
from cribbage.store.clubs.club import Club, Member
from cribbage.store.clubs.night_rows import StoredNight
from cribbage.store.db.transaction import AnyRow, Transaction

# A hall's Wi-Fi could not carry 200 rows to each of 200 phones after every result.
_ROWS_FOR_A_PHONE = 24


class ClubView:
    def __init__(self, tx: Transaction, club: Club) -> None:
        self.club = club
        stored = night_rows.latest(tx, club)
        self._night = stored.night if stored else None
        self._whole = night(club, stored) if stored else None
        self._organisers = tuple(member.name for member in club.current if member.is_organiser)
        self._games: defaultdict[str, list[ClubGame]] = defaultdict(list)
        for game in self._night.games if self._night else ():
            for player in game.players:
                self._games[player].append(game)

    def shown_to(self, guest_id: str, *, whole: bool = False) -> sent.Club:
        club, own = self.club, self.club.by_guest.get(guest_id)
        is_organiser = bool(own and own.is_organiser)
        return sent.Club(
            id=club.id,
            version=club.version,
            name=club.name,
            organisers=self._organisers,
            you=own and self._member(own),
            members=tuple(map(self._member, club.current)) if is_organiser else (),
            night=self._whole if whole or is_organiser else self._cut_short(own),
            own=own and self._own_night(own.id),
        )

    def _member(self, member: Member) -> sent.ClubMember:
        entry = self._night and self._night.entries.get(member.id)
        tonight = {"where": entry and entry.where, "is_away": bool(entry and entry.is_away)}
        return message_from(sent.ClubMember, member, has_phone=bool(member.guest_id), **tonight)

    def _own_night(self, member: str) -> sent.OwnNight | None:
        if not self._night or member not in self._night.entries:
            return None
        own = self._games[member]
        awaited = running.waiting_for(self._night, member, own)
        return sent.OwnNight(
            games=tuple(game(self.club, each) for each in own),
            waiting_for=_people(self.club, awaited),
        )

    def _cut_short(self, own: Member | None) -> sent.ClubNight | None:
        whole, most = self._whole, _ROWS_FOR_A_PHONE
        if whole is None or len(whole.standings) <= most:
            return whole
        rows = whole.standings
        at = next((n for n, row in enumerate(rows) if own and row.id == own.id), 0)
        rows = rows[:most] + rows[max(at - 1, most) : at + 2]
        return replace(whole, standings=rows, tables=whole.tables[: most // 2], is_whole=False)


def night(club: Club, stored: StoredNight) -> sent.ClubNight:
    state = stored.night
    unsettled = [each for each in state.games if not each.is_settled]
    called = sorted((g for g in unsettled if g.state != "planned"), key=lambda g: g.table)
    champion = bracket.champion(state)
    return message_from(
        sent.ClubNight,
        state,
        id=stored.id,
        title=stored.title,
        present=len(state.present),
        games_left=len(unsettled),
        standings=tuple(_row(sent.NightStanding, club, each) for each in state.standings()),
        tables=tuple(game(club, each) for each in called),
        is_whole=True,
        bracket=tuple(_match(club, stored, each) for each in bracket.matches(state)),
        champion=_person(club, champion) if champion else None,
    )


def game(club: Club, stored: ClubGame) -> sent.ClubGame:
    result = stored.result
    worth = {"game_points": result and result.game_points, "margin": result and result.margin}
    return message_from(sent.ClubGame, stored, players=_people(club, stored.players), **worth)


def results(club: Club, stored: StoredNight, corrections: Sequence[AnyRow]) -> sent.NightResults:
    return sent.NightResults(
        night=night(club, stored),
        games=tuple(game(club, each) for each in stored.night.games),
        corrections=tuple(_correction(club, each) for each in corrections),
    )


def season(club: Club, number: int, nights: Sequence[StoredNight]) -> sent.Season:
    ranked = standings.rank_season([each.night.results for each in nights])
    return sent.Season(
        number=number,
        latest=club.season,
        standings=tuple(_row(sent.SeasonStanding, club, each) for each in ranked),
        nights=tuple(_listed(club, each) for each in reversed(nights)),
    )


def _listed(club: Club, stored: StoredNight) -> sent.ListedNight:
    ranked, champion = stored.night.standings(), bracket.champion(stored.night)
    first = [champion] if champion else [s.player for s in ranked if s.place == 1 and s.games]
    winners = tuple(club.members[each].name for each in first if stored.night.is_over)
    return sent.ListedNight(id=stored.id, title=stored.title, players=len(ranked), winners=winners)


def _row(kind: type, club: Club, row: standings.Standing | standings.SeasonStanding) -> Any:
    return message_from(kind, row, id=row.player, name=club.members[row.player].name)


def _match(club: Club, stored: StoredNight, match: bracket.KnockoutMatch) -> sent.KnockoutMatch:
    one, two = (
        message_from(sent.Seeded, club.members[p], seed=stored.night.entries[p].seed, wins=wins)
        if p
        else None
        for p, wins in zip(match.players, match.wins, strict=True)
    )
    return sent.KnockoutMatch(round=match.round, players=(one, two), winner=match.winner)


def _correction(club: Club, row: AnyRow) -> sent.Correction:
    before, after = (
        None if winner is None else sent.FinalScore(winner=winner, loser_score=score)
        for winner, score in ((row.winner_before, row.loser_score_before), row[-2:])
    )
    who = {"organiser": club.members[row.organiser].name}
    players = _people(club, filter(None, (row.one, row.two)))
    return message_from(sent.Correction, row, **who, players=players, before=before, after=after)


def _person(club: Club, member: str) -> Person:
    return Person(id=member, name=club.members[member].name)


def _people(club: Club, members: Iterable[str]) -> tuple[Person, ...]:
    return tuple(_person(club, member) for member in members)
