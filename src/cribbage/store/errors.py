"""Why the store turns a request down. Each message is a sentence for the player."""

from cribbage.rules.errors import CribbageError


class Refused(CribbageError):
    """A request that was understood and turned down. Nothing changed."""

    sentence = ""

    def __init__(self, sentence: str = "") -> None:
        super().__init__(sentence or self.sentence)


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


class NoSuchGuest(NotFound):
    sentence = "There is no such guest."


class NoSuchGame(NotFound):
    sentence = "You have no such game."


class UnreadableGame(Refused):
    sentence = "That game's record is damaged. Your other games are unharmed."
