"""Calling the kernels in a browser, where there is no Numba.

`scripts/build_kernels.py` compiles them ahead of time into kernels.wasm, and describes their
arguments in kernels.json. They keep Numba's calling convention, and work on NumPy's own buffers.
"""

import ctypes
import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np

MODULE = Path(__file__).with_name("kernels.wasm")
DESCRIPTION = MODULE.with_suffix(".json")

F = TypeVar("F", bound=Callable[..., Any])
Kind: TypeAlias = str | list["Kind"] | dict[str, Any]
"""A number's type, a tuple's members, or an array's `dtype` and whether it is `contiguous`."""

wide = int

_NUMBERS: dict[str, Any] = {
    "int64": ctypes.c_int64,
    "float64": ctypes.c_double,
    "bool": ctypes.c_int8,
}
_RETURNED = (0, -2)
"""Numba's codes for having returned a value, and None."""


def kernel(function: F) -> F:
    """One that only other kernels call is left as it is, and is never run."""
    name = function.__name__
    if name not in _signatures():
        return function
    arguments, returns = _signatures()[name]["arguments"], _signatures()[name]["returns"]
    members = returns if isinstance(returns, list) else [returns or "int64"]
    results = _NUMBERS[members[0]] * len(members)

    def call(*values: Any) -> Any:
        result, error, copies = results(), ctypes.c_void_p(), list[Any]()
        words = list(_words(values, arguments, copies))
        compiled = getattr(_library(), f"kernel_{name}")
        status = compiled(ctypes.byref(result), ctypes.byref(error), *words)
        if status not in _RETURNED:
            raise RuntimeError(f"the kernel {name} failed")
        return tuple(result) if isinstance(returns, list) else result[0] if returns else None

    return cast(F, call)


@cache
def _signatures() -> Any:
    return json.loads(DESCRIPTION.read_bytes())["kernels"]


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(MODULE))


def _words(value: Any, kind: Kind, copies: list[Any]) -> Iterator[Any]:
    """Numba passes tuples and arrays field by field. `copies` keeps converted arrays alive."""
    if isinstance(kind, str):
        yield _NUMBERS[kind](value if kind == "float64" else int(value))
    elif isinstance(kind, list):
        for member, its_kind in zip(value, kind, strict=True):
            yield from _words(member, its_kind, copies)
    else:
        if value.dtype == np.intp and kind["dtype"] == "int64":
            # NumPy's own integers have 32 bits here. An array that is written to must say int64.
            copies.append(value := value.astype(np.int64))
        if value.dtype != kind["dtype"] or (kind["contiguous"] and not value.flags.c_contiguous):
            raise TypeError(f"the kernels were not compiled for this array of {value.dtype}")
        yield from (None, None, ctypes.c_int64(value.size), ctypes.c_int64(value.itemsize))
        yield ctypes.c_void_p(value.ctypes.data)
        yield from map(ctypes.c_int64, (*value.shape, *value.strides))
