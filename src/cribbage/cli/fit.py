"""`cribbage fit`: learn Quincy's tables from self-play."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from cribbage.rules.errors import CribbageError


def fit(
    file: Annotated[Path, typer.Argument(help="Where to write the tables.", dir_okay=False)],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same tables.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
) -> None:
    """Fit Quincy's tables by self-play. It takes some minutes."""
    from cribbage.lab import fit as fitting
    from cribbage.lab.progress import cores, progress_bar

    effort = fitting.Effort()
    try:
        # The draft is made first, so that a bad path is known before the work and not after.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            with progress_bar("Fitting", effort.steps) as step_done:
                tables = fitting.fit(seed, effort, jobs or cores(), step_done)
            draft = Path(folder, "tables.npz")
            tables.save(draft)
            draft.replace(file)
    except OSError as error:
        raise CribbageError(f"cannot write {file}: {error.strerror}") from error
    print(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")
    print(f"The first dealer wins {tables.dealer_wins[0, 0]:.1%} of games.")
