"""How a kernel is compiled."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from cribbage.engine.compiler.cache import kernel_folder

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]

F = TypeVar("F", bound=Callable[..., Any])

wide = cast(Callable[[Any], int], np.int64)
"""A recursive kernel must call itself with exactly its own types, and never with a literal."""


def kernel(function: F) -> F:
    """Compile on first use. A kernel makes no arrays, which spares it all reference counting."""
    folder = kernel_folder()
    config: Any = numba.config
    njit: Any = numba.njit
    config.reload_config()
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        compiled = njit(
            cache=folder is not None,
            nogil=True,
            fastmath={"reassoc", "contract", "nsz"},
            error_model="numpy",
            forceinline=True,  # Passing tuples of arrays to a helper costs more than its work.
            _nrt=False,
        )(function)
    finally:
        config.CACHE_DIR = usual
    return cast(F, compiled)
