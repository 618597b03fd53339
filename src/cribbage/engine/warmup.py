"""Getting the engine ready without stalling the process that needs it."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from cribbage.engine.position import ME, Laid, Position
from cribbage.rules.cards import Card
from cribbage.rules.variants import THREE_HAND, USUAL, Variant

_SIX = tuple(map(Card, ("2C", "5D", "5H", "9S", "JS", "KC")))
_STARTER, _LEAD = Card("7H"), Card("4D")


@dataclass(frozen=True, slots=True)
class _Kernels:
    """Those for two players, or for more. Each set is compiled and loaded without the other."""

    use: Callable[[], None]
    lock: threading.Lock = field(default_factory=threading.Lock)
    ready: threading.Event = field(default_factory=threading.Event)


def warm_up(variant: Variant = USUAL) -> None:
    """Block until the engine is ready for this game. Safe to call again, and from any thread."""
    kernels = _FOR_TWO if variant.seats == USUAL.seats else _FOR_MORE
    if kernels.ready.is_set():
        return
    with kernels.lock:
        if kernels.ready.is_set():
            return
        if sys.platform == "emscripten":
            kernels.use()
        else:
            _load_from_cache(kernels.use)
        kernels.ready.set()


def compile_for_more() -> None:
    """Fill the cache for three and four players, so that their first game need not wait for it."""
    _fill_cache(use_kernels_for_more)


def _fill_cache(use: Callable[[], None], *, afresh: bool = False) -> None:
    # Imported here, as a browser has no cache and no processes.
    from cribbage.engine.compiler.cache import kernel_folder
    from cribbage.engine.compiler.child_process import compile_in_child

    if folder := kernel_folder():
        compile_in_child(folder, use, afresh=afresh)


def _load_from_cache(use: Callable[[], None]) -> None:
    _fill_cache(use)
    try:
        use()
    except Exception:
        # A power cut can leave a damaged file in the cache, and it may fail in any way.
        _fill_cache(use, afresh=True)
        use()


def use_kernels_for_two() -> None:
    from cribbage.engine.master.discards import rank_discards
    from cribbage.engine.master.pegging import rank_plays
    from cribbage.engine.tables import shipped

    rank_discards(shipped(), _dealt(USUAL))
    rank_plays(shipped(), _led_to(USUAL))


def use_kernels_for_more() -> None:
    from cribbage.engine.sampling.discards import rank_discards
    from cribbage.engine.sampling.endings import before_deal
    from cribbage.engine.sampling.pegging import rank_plays
    from cribbage.engine.sampling.tables import shipped

    tables = shipped(THREE_HAND.game)
    rank_discards(tables, _dealt(THREE_HAND))
    rank_plays(tables, _led_to(THREE_HAND))
    before_deal(tables, THREE_HAND, (0, 0, 0), ME)


def _dealt(variant: Variant) -> Position:
    return Position(ME, (0,) * variant.sides, _SIX[: variant.dealt], variant=variant)


def _led_to(variant: Variant) -> Position:
    """The player on my right has led."""
    right = variant.seats - 1
    return Position(
        dealt_by=right - 1,
        scores=(0,) * variant.sides,
        hand=_SIX[: variant.kept],
        discards=_SIX[variant.kept : variant.dealt],
        starter=_STARTER,
        plays=(Laid(right, _LEAD),),
        pile=(_LEAD,),
        variant=variant,
    )


_FOR_TWO, _FOR_MORE = _Kernels(use_kernels_for_two), _Kernels(use_kernels_for_more)
