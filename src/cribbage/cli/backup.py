"""`cribbage backup` and `cribbage restore`, for SQLite."""

from pathlib import Path
from typing import Annotated

import typer

from cribbage.cli.options import DatabaseUrl, database_address


def backup(
    file: Annotated[Path, typer.Argument(help="A new file for the copy.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database. Safe while the server runs."""
    from cribbage.store.db.backup import back_up

    back_up(database_address(database), file)
    print(f"Backed up to {file}, and checked.")


def restore(
    file: Annotated[Path, typer.Argument(help="A copy made by `cribbage backup`.")],
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in the database's place. Stop the server first."""
    from cribbage.store.db.backup import restore

    aside = restore(database_address(database), file)
    print(f"Restored {file}." + (f" What was there is kept as {aside}." if aside else ""))
