"""What the rules refuse. Each message is one line that a player can read."""


class CribbageError(ValueError):
    """Any input that the rules cannot accept."""


class BadCards(CribbageError):
    """Cards that cannot be read, or cannot be together."""


class IllegalAction(CribbageError):
    """A move that this seat may not make now."""


class BadJson(CribbageError):
    """Text that is not JSON, or JSON that does not hold what was expected."""


class BadRecord(CribbageError):
    """A game record that cannot be read, or tells of an impossible game."""
