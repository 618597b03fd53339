"""Why the store turns a request down. Each message is a sentence for the player."""

from cribbage.rules.errors import CribbageError


class Refused(CribbageError):
    """A request that was understood and turned down. Nothing changed."""


class NotFound(Refused):
    pass


class NotAllowed(Refused):
    pass


class Mistyped(Refused):
    pass


class BadName(Refused):
    pass


class Unavailable(Refused):
    """A player, an invitation or a code cannot be had just now."""


class PastLimit(Refused):
    pass


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__("You have no such game.")


class UnreadableGame(Refused):
    def __init__(self) -> None:
        super().__init__("That game's record is damaged. Your other games are unharmed.")
