"""Members' names. They are longer than guests', as a club may need surnames."""

import re

from cribbage.store.errors import BadName
from cribbage.store.players.names import clean_name, search_key

LONGEST = 40
BYE, QUINCY = "Bye", "Quincy"


def clean_member_name(typed: str) -> str:
    name = clean_name(typed, LONGEST)
    if likeness(name) == likeness(BYE):
        raise BadName("“Bye” stands for a round with no opponent. Please choose another name.")
    return name


def likeness(name: str) -> str:
    """Equal for two names that could be one person's, typed twice."""
    return re.sub(r"[.,'-]", "", search_key(name))
