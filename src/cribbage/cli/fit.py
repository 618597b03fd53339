"""`cribbage fit`: learn Quincy's tables from self-play."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from cribbage.rules.errors import CribbageError
from cribbage.rules.variants import USUAL, variant_named


def fit(
    file: Annotated[Path, typer.Argument(help="Where to write the tables.", dir_okay=False)],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same tables.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
    game: Annotated[str, typer.Option(help="six-card or five-card.")] = USUAL.game,
) -> None:
    """Fit Quincy's tables by self-play. It takes some minutes."""
    variant = variant_named(game)
    if variant.seats != USUAL.seats:
        raise CribbageError(f"{game} has no fit of its own: choose six-card or five-card")

    from cribbage.engine.master.board import before_deal
    from cribbage.lab import fit as fitting
    from cribbage.lab.progress import cores, progress_bar

    effort = fitting.Effort()
    try:
        # The draft is made first, so that a bad path is known before the work and not after.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            with progress_bar("Fitting", effort.steps) as step_done:
                tables = fitting.fit(seed, effort, jobs or cores(), step_done, variant)
            draft = Path(folder, "tables.npz")
            tables.save(draft)
            draft.replace(file)
    except OSError as error:
        raise CribbageError(f"cannot write {file}: {error.strerror}") from error
    print(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")
    first = before_deal(tables, variant, (0, variant.for_last), dealer=True)
    print(f"The first dealer wins {first:.1%} of games.")
