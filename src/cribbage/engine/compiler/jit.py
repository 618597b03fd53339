"""What a kernel is written with, wherever it runs.

`wide` makes an integer 64 bits. A recursive kernel needs it, as it must call itself with exactly
its own types, and never with a literal.
"""

import sys
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

if sys.platform == "emscripten":
    from cribbage.engine.compiler.webassembly import kernel, wide
else:
    from cribbage.engine.compiler.native import kernel, wide

__all__ = ["Floats", "Ints", "kernel", "wide"]

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
