"""Getting the engine ready without stalling the process that needs it."""

import sys
import threading

from cribbage.engine.position import LEFT, ME, Laid, Position
from cribbage.rules.cards import Card

_lock = threading.Lock()
_ready = threading.Event()


def warm_up() -> None:
    """Block until the engine is ready. Safe to call again, and from any thread."""
    if _ready.is_set():
        return
    with _lock:
        if _ready.is_set():
            return
        if sys.platform == "emscripten":
            use_every_kernel()
        else:
            _load_from_cache()
        _ready.set()


def _load_from_cache() -> None:
    # Imported here, as a browser has no cache and no processes.
    from cribbage.engine.compiler.cache import COMPLETE, kernel_folder
    from cribbage.engine.compiler.child_process import compile_in_child

    folder = kernel_folder()
    if folder and not (folder / COMPLETE).exists():
        compile_in_child(folder, use_every_kernel)
    try:
        use_every_kernel()
    except Exception:
        if folder is None:
            raise
        # A power cut can leave a damaged file in the cache, and it may fail in any way.
        compile_in_child(folder, use_every_kernel, afresh=True)
        use_every_kernel()


def use_every_kernel() -> None:
    from cribbage.engine.master.discards import rank_discards
    from cribbage.engine.master.pegging import rank_plays
    from cribbage.engine.tables import shipped

    six = tuple(map(Card, ("2C", "5D", "5H", "9S", "JS", "KC")))
    lead = Card("4D")
    rank_discards(shipped(), Position(dealt_by=ME, scores=(0, 0), hand=six))
    play = Position(
        dealt_by=ME,
        scores=(0, 0),
        hand=six[:4],
        discards=six[4:],
        starter=Card("7H"),
        plays=(Laid(by=LEFT, card=lead),),
        pile=(lead,),
    )
    rank_plays(shipped(), play)
