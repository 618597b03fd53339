"""A results file: CSV with a game on each row, for spreadsheets and as they save it."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from cribbage.competition.club.night import ClubGame, Night
from cribbage.competition.club.standings import UNPLAYED_SCORE, WINNING_SCORE, Result
from cribbage.rules.errors import CribbageError
from cribbage.store.clubs.names import BYE, LONGEST, QUINCY, clean_member_name, likeness
from cribbage.store.errors import BadName
from cribbage.store.players.names import clean_text, name_key

MOST_BYTES, MOST_GAMES = 2_000_000, 20_000
_HEADINGS = ("Player", "Score", "Opponent", "Opponent score")
_TITLE_HEADINGS = ("Night", "Date")
_HEADINGS_WITHIN_ROWS = 100
# A spreadsheet would take these for a formula, or for a number. An apostrophe keeps them as text.
_FORMULA = re.compile(r"'*[-=+@＝＋－＠]")
_NOT_TEXT = re.compile(r"'*([-=+@＝＋－＠\d#.,/:]|Err:)")
_NO_NAME = re.compile(r"[\d\s.,/:-]+|#[A-Z/0-9]+[!?]?|Err:\d+|.*\ufffd.*")
_SCORE = re.compile(r"\d{1,3}([.,]\d+)?([Ee][-+]?\d{1,2})?")
_SCORES = frozenset(range(WINNING_SCORE + 1))


class BadResults(CribbageError):
    """A results file that cannot be taken as it is."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts them."""
    night: str
    result: Result
    """By name, each spelt as it was first."""
    is_bye: bool


def write(nights: Iterable[tuple[str, Night]], names: Mapping[str, str]) -> bytes:
    """Without its byte order mark, Excel would not read it as UTF-8."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow((_TITLE_HEADINGS[0], "Round", *_HEADINGS, "Note"))
    for title, night in nights:
        for game in sorted(night.games, key=lambda game: (game.is_knockout, game.round)):
            if game.result:
                rows.writerow((_as_text(title, _FORMULA), game.round, *_cells_of(game, names)))
    return text.getvalue().encode("utf-8-sig")


def _cells_of(game: ClubGame, names: Mapping[str, str]) -> tuple[object, ...]:
    one, two = names[game.one], names[game.two] if game.two else QUINCY
    scores = (WINNING_SCORE, game.loser_score)[:: -1 if game.winner else 1]
    if game.is_knockout:
        # Kept out of the four columns, as it counts in no standings.
        forfeit = ", by forfeit" * game.is_forfeit
        return "", "", "", "", f"Knock-out: {one} {scores[0]}, {two} {scores[1]}{forfeit}"
    opponent, note = BYE if game.how == "bye" else _as_text(two), "Forfeit" * game.is_forfeit
    return _as_text(one), scores[0], opponent, scores[1], note


def _as_text(cell: str, needs_guard: re.Pattern[str] = _NOT_TEXT) -> str:
    return f"'{cell}" if needs_guard.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _NOT_TEXT.match(cell) else cell


def read(data: bytes) -> list[Row]:
    """Raises BadResults, naming the row."""
    if len(data) > MOST_BYTES:
        raise BadResults(f"a results file has at most {MOST_BYTES:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadResults("this is not UTF-8 text: please save it as “CSV UTF-8”") from None
    headings, lines = _below_the_headings(text)
    places = [headings.index(_heading(each)) for each in _HEADINGS]
    titles = {headings.index(key): "" for key in map(_heading, _TITLE_HEADINGS) if key in headings}
    names, rows = _Names(), list[Row]()
    section = above = ""
    for number, line in lines:
        line += [""] * len(headings)
        cells = [line[place].strip() for place in places]
        if list(map(_heading, cells)) == [headings[place] for place in places]:
            # Headings that come again under a title of their own begin another night.
            section = above or section
            continue
        # A title is often written only on its night's first row.
        titles = {place: line[place].strip() or title for place, title in titles.items()}
        if any(cells):
            night, above = next(filter(None, titles.values()), section), ""
            rows.append(Row(number, night, *_game(cells, names, number)))
        else:
            above = " ".join(line).strip() or above
        if len(rows) > MOST_GAMES:
            raise BadResults(f"a results file has at most {MOST_GAMES:,} games")
    if not rows:
        raise BadResults("there are no games under the headings")
    return rows


def with_clean_titles(rows: list[Row]) -> list[Row]:
    """For an import. A ranking passes the titles over."""
    titles = {"": ""}
    for row in rows:
        if row.night not in titles:
            try:
                titles[row.night] = clean_text(_unguarded(row.night), LONGEST)
            except BadName as error:
                raise BadResults(f"row {row.number}, the night: {error}"[:-1]) from None
    return [row._replace(night=titles[row.night]) for row in rows]


def _heading(cell: str) -> str:
    """“Opponent's Score” and “opponent_score” are the same."""
    return re.sub(r"['’]s\b|[\W_]", "", cell.casefold())


def _below_the_headings(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    lacking = list(_HEADINGS)
    for delimiter in ",;\t":
        file = io.StringIO(text, newline="")
        lines = csv.reader(file, delimiter=delimiter, skipinitialspace=True)
        # A line that is far too long, as in a file that is not CSV, is an error.
        with suppress(csv.Error):
            for number, line in enumerate(islice(lines, _HEADINGS_WITHIN_ROWS), 1):
                headings = list(map(_heading, line))
                missing = [each for each in _HEADINGS if _heading(each) not in headings]
                lacking = min(lacking, missing, key=len)
                if not missing:
                    for twice in (h for h in _HEADINGS if headings.count(_heading(h)) > 1):
                        raise BadResults(f"row {number}: two columns are headed “{twice}”")
                    return headings, _rest_of(file, delimiter, number)
    needed = f"{', '.join(_HEADINGS[:-1])} and {_HEADINGS[-1]}"
    raise BadResults(f"no column is headed “{lacking[0]}”: the headings must include {needed}")


def _rest_of(file: io.StringIO, delimiter: str, number: int) -> Iterator[tuple[int, list[str]]]:
    """Strictly, or a quotation mark that is never closed would swallow the games below it."""
    try:
        for line in csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield number, line
    except csv.Error:
        raise BadResults(f"row {number + 1}: a quotation mark is out of place") from None


class _Names:
    """Letter case and spacing make no difference. Names that are only nearly alike are refused."""

    def __init__(self) -> None:
        self._first: dict[str, tuple[str, int]] = {}
        self._read: dict[str, str] = {}

    def read(self, cell: str, number: int) -> str:
        if cell not in self._read:
            self._read[cell] = self._checked(cell, number)
        return self._read[cell]

    def _checked(self, cell: str, number: int) -> str:
        for word in (BYE, QUINCY):
            if name_key(cell) == name_key(word):
                return word
        if not cell or _NO_NAME.fullmatch(cell):
            found = f"“{cell[:LONGEST]}” does not look like a name" if cell else "a name is missing"
            raise BadResults(f"row {number}: {found}")
        try:
            name = clean_member_name(_unguarded(cell))
        except BadName as error:
            raise BadResults(f"row {number}: {error}"[:-1]) from None
        first, row = self._first.setdefault(likeness(name), (name, number))
        if name_key(first) != name_key(name):
            raise BadResults(
                f"row {number}: is “{name}” the “{first}” of row {row}? Spell it the same way, or "
                "add a surname"
            )
        return first


def _game(cells: list[str], names: _Names, number: int) -> tuple[Result, bool]:
    pair = names.read(cells[0], number), names.read(cells[2], number)
    one, two = (None if name in (BYE, QUINCY) else name for name in pair)
    if one == two:
        why = f"{one} is on both sides" if one else "a game needs a player"
        raise BadResults(f"row {number}: {why}")
    bye = Result(one or two, None, UNPLAYED_SCORE)
    if BYE in pair and not (cells[1] or cells[3]):
        return bye, True
    first, second = (_score(cell, number) for cell in cells[1::2])
    if (first == WINNING_SCORE) == (second == WINNING_SCORE):
        raise BadResults(
            f"row {number}: {first} to {second} is impossible: the winner, and only the winner, "
            f"has {WINNING_SCORE}"
        )
    result = Result(one, two, second) if first > second else Result(two, one, first)
    if BYE in pair and result != bye:
        raise BadResults(f"row {number}: a bye is a win by {WINNING_SCORE} to {bye.loser_score}")
    return result, BYE in pair


def _score(cell: str, number: int) -> int:
    if _SCORE.fullmatch(cell) and (score := float(cell.replace(",", "."))) in _SCORES:
        return int(score)
    found = f"“{cell[:20]}” is not a score from 0 to {WINNING_SCORE}"
    raise BadResults(f"row {number}: {found if cell else 'a score is missing'}")
