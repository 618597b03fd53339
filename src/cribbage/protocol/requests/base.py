"""What all requests share."""

from typing import Annotated, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from cribbage.rules import cards

Id: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{1,32}$")]
Card: TypeAlias = Annotated[str, AfterValidator(cards.Card)]


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)
