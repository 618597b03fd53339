"""Compiling a kernel for this processor, with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from cribbage.engine.compiler.cache import kernel_folder

F = TypeVar("F", bound=Callable[..., Any])

wide = cast(Callable[[Any], int], np.int64)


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
