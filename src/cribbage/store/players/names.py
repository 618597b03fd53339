"""Players' names: which are allowed, and which count as the same."""

import re
import secrets
import unicodedata

from cribbage.store.errors import (
    BadName,
    Refused,
)

LONGEST = 20

# Letters and marks by category, but they draw nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0")
_LOOKALIKES = str.maketrans("ԛԚυսіιıӏl1|ոηпсϲςуүγоο0", "qquuiiiiiiinnncccyyyooo")
_RESERVED = {
    "quincy": "Quincy keeps the store",
    "you": "“You” would puzzle the other player",
    "aformerguest": "That stands for a player who has erased their games",
}
# Keyboards for Persian and the Indic scripts type these unseen, so they are dropped, not refused.
_JOINERS = re.compile("(?<=[\u0600-\u0dff])[\u200c\u200d]+")
# One emoji can be typed as several with joiners between, or as a flag and the tags of its country.
_EMOJI = "[\u2190-\u2bff\U0001f300-\U0001faff]"
_WITHIN_EMOJI = re.compile(
    f"(?<={_EMOJI})\u200d(?={_EMOJI})|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{{5}}\U000e007f"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not split these into a letter and an accent.
_AS_TYPED = str.maketrans(dict(zip("øłđðħı’", "olddhi'", strict=True)) | {"æ": "ae", "œ": "oe"})
_MOST_MARKS = 4


def guest_name() -> str:
    return f"G-{10_000 + secrets.randbelow(90_000)}"


def clean_name(typed: str, longest: int = LONGEST) -> str:
    """The name as it will be kept. Raises Refused, saying what is wrong with it."""
    name = clean_text(typed, longest)
    bare = unicodedata.normalize("NFKD", name_key(name)).translate(_LOOKALIKES)
    if reason := _RESERVED.get("".join(filter(str.isalnum, bare))):
        raise _bad(f"{reason}. Please choose another name.")
    return name


def clean_text(typed: str, longest: int) -> str:
    """Likewise for the name of a thing, where none is reserved."""
    # Emoji arrive with a variation selector that the typist never sees.
    name = "".join(c for c in typed if not unicodedata.name(c, "").startswith("VARIATION SEL"))
    name = unicodedata.normalize("NFC", _JOINERS.sub("", name).strip())
    for char in _WITHIN_EMOJI.sub("", name):
        if char in _BLANKS or unicodedata.category(char) in (
            "Cc",
            "Cf",
            "Cs",
            "Co",
            "Cn",
            "Zl",
            "Zp",
        ):
            raise _bad(f"A name cannot hold an invisible or control character (U+{ord(char):04X}).")
    name = " ".join(name.split())
    if not 1 <= len(name) <= longest:
        raise _bad(f"A name has 1 to {longest} characters, and this one has {len(name)}.")
    marks = "".join("m" if unicodedata.category(char)[0] == "M" else " " for char in name)
    if marks.startswith("m") or "m" * (_MOST_MARKS + 1) in marks:
        raise _bad("That name has accents with no letter of their own to sit on.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width or spacing."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(char for char in folded if char.isprintable() and not char.isspace())


def search_key(name: str) -> str:
    """As `name_key`, but without accents, which a searcher's keyboard may not have."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name)))
    return unicodedata.normalize("NFC", bare).translate(_AS_TYPED)


def numbered(name: str, number: int) -> str:
    suffix = f" {number}"
    return name[: LONGEST - len(suffix)].rstrip(" \u200d") + suffix


def _bad(message: str) -> Refused:
    return BadName(message)
