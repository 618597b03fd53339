"""Which typed card is the starter, judged from what stands between the cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from cribbage.rules.parsing.cards import STARTER_WORDS


class _Width(IntEnum):
    """How firmly a gap parts two cards."""

    NOTHING = 0
    HYPHEN = 1
    COMMA = 2
    SPACE = 3
    COMMA_AND_SPACE = 4
    AND = 5
    DIVIDER = 6
    WITH = 7


_WIDTHS = {
    "": _Width.NOTHING,
    "-": _Width.HYPHEN,
    ",": _Width.COMMA,
    " ": _Width.SPACE,
    ", ": _Width.COMMA_AND_SPACE,
    " , ": _Width.COMMA_AND_SPACE,
    " ,": _Width.COMMA_AND_SPACE,
}
_QUOTES = re.compile(r"""["'`\u2018-\u201f]""")
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")


@dataclass(frozen=True, slots=True)
class StarterSigns:
    """Places among the cards, from 0."""

    marked: frozenset[int]
    """Those named as the starter or set apart. More than one leaves it unclear."""
    firmly: bool
    """By more than spaces and commas, which people also use just to group cards."""


def words_in(gap: str) -> set[str]:
    return set(re.findall("[a-z]+", gap))


def starter_signs(gaps: Sequence[str]) -> StarterSigns:
    """`gaps` are as in `Typed`."""
    gaps = [_DASHES.sub("-", _QUOTES.sub("", gap)) for gap in gaps]
    if marked := _named(gaps) or _bracketed(gaps):
        return StarterSigns(frozenset(marked), firmly=True)
    between = [re.sub(" +", " ", gap) for gap in gaps[1:-1]]
    widths = list(map(_width, between))
    firmly = max(widths, default=0) >= _Width.DIVIDER
    if len(set(between)) < 2:
        return StarterSigns(frozenset(), firmly=False)
    if len(set(between[1:])) == 1 and widths[0] >= widths[1]:
        return StarterSigns(frozenset({0}), firmly)
    # A card is alone if the widest gaps, or an end of the text, are on both its sides.
    parted = [True, *(width == max(widths) for width in widths), True]
    alone = {place for place in range(len(between) + 1) if parted[place] and parted[place + 1]}
    if all(parted) or not (firmly or alone == {0}):
        alone = set()
    return StarterSigns(frozenset(alone), firmly)


def _named(gaps: Sequence[str]) -> set[int]:
    """The cards beside a word such as `cut`."""
    last, named = len(gaps) - 2, set()
    for after, gap in enumerate(gaps):
        if not words_in(gap) & STARTER_WORDS:
            continue
        before = after - 1
        if after == 0 or (after <= last and re.search("[a-z] *[:=]", gap) and before != 0):
            named.add(after)
        elif before in (0, last) or re.match(r" *\([a-z ]+\)", gap):
            named.add(before)
        else:
            named |= {after} if after == last else {before, after}
    return named


def _bracketed(gaps: Sequence[str]) -> set[int]:
    """The cards in brackets of their own, unless all are."""
    places = range(len(gaps) - 1)
    found = {
        place
        for place in places
        if gaps[place].rstrip().endswith(("(", "[", "{"))
        and gaps[place + 1].lstrip().startswith((")", "]", "}"))
    }
    return found if len(found) < len(places) else set()


def _width(gap: str) -> _Width:
    words = words_in(gap)
    if "with" in words:
        return _Width.WITH
    if words == {"and"} or gap.strip() == "&":
        return _Width.AND
    return _WIDTHS.get(gap, _Width.DIVIDER)
