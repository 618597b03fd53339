"""What an import and an export say as they go, and when they are done."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import Message
from cribbage.protocol.errors import Problem


class Imported(Message):
    games: int
    """The different games in the file."""
    new: int
    """Those that you had not imported before."""
    first: str
    """The id of the file's first game."""
    repeated: int
    """Further copies of a game within the file."""
    warnings: tuple[str, ...]
    """Sentences on a key that was passed over, or a proof that does not check out."""
    more_warnings: int
    """Those beyond the first 20, which are not sent."""


class ImportProgress(Message):
    type: Literal["progress"] = "progress"
    stage: Literal["checking", "storing"]
    """An error that follows `storing` leaves the games already stored in place."""
    games: int
    """Checked or stored so far."""
    share: float
    """How much of this stage is done, from 0 to 1."""


class ImportDone(Message):
    type: Literal["done"] = "done"
    imported: Imported


class ExportPart(Message):
    type: Literal["part"] = "part"
    text: str
    """The file's next few lines."""
    games: int
    """Exported so far."""
    share: float
    """How much is done, from 0 to 1."""


class ExportDone(Message):
    type: Literal["done"] = "done"
    games: int
    damaged: int
    """Those that cannot be read, and are left out."""


ImportLine: TypeAlias = ImportProgress | ImportDone | Problem
ExportLine: TypeAlias = ExportPart | ExportDone | Problem
