"""How a message is declared, filled from the game's own values, and written out."""

import json
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import cache
from types import UnionType
from typing import (
    Any,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

T = TypeVar("T")

Card: TypeAlias = str
Seat: TypeAlias = int
Side: TypeAlias = int
BySeat: TypeAlias = tuple[T, ...]
BySide: TypeAlias = tuple[T, ...]

_Copier: TypeAlias = Callable[[Any], Any]


@dataclass_transform(kw_only_default=True)
class Message:
    """Each subclass is a dataclass, and its fields are exactly what is sent."""

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True)(cls)


class Constraint:
    """For `Annotated`: limits that pydantic enforces, given without importing it."""

    def __init__(self, **limits: object) -> None:
        self._limits = limits

    def __get_pydantic_core_schema__(self, kind: type, schema_of: Callable[[type], Any]) -> Any:
        return schema_of(kind) | self._limits


to_json: Callable[[Message], str] = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, allow_nan=False, default=vars
).encode


def message_from(kind: type[T], source: object, **given: object) -> T:
    """A message whose fields are copied, at every depth, from `source`'s of the same names.

    Only what the message names is taken, so a field added to `source` is not sent by accident.
    The fields that are `given` are not looked for.
    """
    message = _fields_copier(cast(type, kind), *given)(source)
    message.__dict__.update(given)
    return cast(T, message)


@cache
def _copier(kind: Any) -> _Copier | None:
    """None for a plain value, which is taken as it is."""
    if isinstance(kind, type) and is_dataclass(kind):
        return _fields_copier(kind)
    if get_origin(kind) is tuple:
        each = _copier(get_args(kind)[0])
        return each and (lambda items: tuple(map(each, items)))
    if get_origin(kind) not in (Union, UnionType):
        return None
    copiers = {member: copy for member in get_args(kind) if (copy := _copier(member))}
    if len(copiers) > 1:
        by_kind = {member.kind: copy for member, copy in copiers.items()}
        return lambda source: by_kind[source.kind](source)
    only = next(iter(copiers.values()), None)
    return only and (lambda source: None if source is None else only(source))


@cache
def _fields_copier(kind: type, *skipped: str) -> _Copier:
    """Compiled, as a dataclass's methods are, since every move copies some dozens of messages."""
    inner = {
        name: _copier(hint) for name, hint in get_type_hints(kind).items() if name not in skipped
    }
    lines = [
        f"message.{name} = copy_{name}(source.{name})"
        if copy
        else f"message.{name} = source.{name}"
        for name, copy in inner.items()
    ]
    scope: dict[str, Any] = {f"copy_{name}": copy for name, copy in inner.items()}
    scope |= {"kind": kind, "new": object.__new__}
    exec(f"def copy(source): message = new(kind); {'; '.join(lines)}; return message", scope)
    return cast(_Copier, scope["copy"])
