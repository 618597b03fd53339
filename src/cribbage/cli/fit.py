"""`cribbage fit`: learn Quincy's tables from self-play."""

import tempfile
from pathlib import Path
from typing import Annotated, Protocol

import typer

from cribbage.rules.errors import CribbageError
from cribbage.rules.variants import GAME_NAMES, USUAL, Variant, variant_named


class _Tables(Protocol):
    def save(self, path: Path) -> None: ...


def fit(
    file: Annotated[Path, typer.Argument(help="Where to write the tables.", dir_okay=False)],
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same tables.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
    game: Annotated[str, typer.Option(help=f"{', '.join(GAME_NAMES)}.")] = USUAL.game,
) -> None:
    """Fit Quincy's tables by self-play. It takes some minutes."""
    variant = variant_named(game)

    from cribbage.lab.progress import cores

    fit_tables = _for_two if variant.seats == USUAL.seats else _for_more
    try:
        # The draft is made first, so that a bad path is known before the work and not after.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            tables, first = fit_tables(variant, seed, jobs or cores())
            draft = Path(folder, "tables.npz")
            tables.save(draft)
            draft.replace(file)
    except OSError as error:
        raise CribbageError(f"cannot write {file}: {error.strerror}") from error
    print(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")
    print(f"The first dealer wins {first:.1%} of games.")


def _for_two(variant: Variant, seed: int, jobs: int) -> tuple[_Tables, float]:
    """The tables, and the first dealer's chance."""
    from cribbage.engine.master.board import before_deal
    from cribbage.lab import fit as fitting
    from cribbage.lab.progress import progress_bar

    effort = fitting.Effort()
    with progress_bar("Fitting", effort.steps) as step_done:
        tables = fitting.fit(seed, effort, jobs, step_done, variant)
    return tables, before_deal(tables, variant, (0, variant.for_last), dealer=True)


def _for_more(variant: Variant, seed: int, _jobs: int) -> tuple[_Tables, float]:
    """Each deal learns from the one before, so this takes one core."""
    from cribbage.engine.sampling.endings import before_deal
    from cribbage.lab import sampling_fit
    from cribbage.lab.progress import progress_bar

    effort = sampling_fit.Effort()
    with progress_bar("Fitting", effort.steps) as step_done:
        tables = sampling_fit.fit(seed, effort, step_done, variant)
    return tables, before_deal(tables, variant, (0,) * variant.sides, dealer=0)
