"""What all messages share."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, StringConstraints

VERSION = 1
API = f"/api/v{VERSION}"

Id: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{1,32}$")]

ErrorCode: TypeAlias = Literal[
    "malformed",
    "illegal",
    "not_found",
    "forbidden",
    "bad_name",
    "unavailable",
    "too_many",
    "full",
    "wait",
    "unreadable",
    "failed",
]


class Incoming(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)


class Outgoing(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, use_attribute_docstrings=True)


class Problem(Outgoing):
    """Something was refused, and nothing changed. It is also the body of every HTTP error."""

    type: Literal["error"] = "error"
    code: ErrorCode
    message: str
    """A sentence fit to show the player."""
