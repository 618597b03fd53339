"""`cribbage guest`: find, rename or ban a guest, and read reports. Safe while the server runs."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from cribbage.cli.options import DatabaseUrl, database_address
from cribbage.rules.errors import CribbageError

if TYPE_CHECKING:
    from cribbage.store.db.transaction import Transaction

T = TypeVar("T")
Who = Annotated[str, typer.Argument(help="A guest's id, or a name that only one guest has.")]

app = typer.Typer(help="Find, rename or ban a guest, and read reports. Safe while the server runs.")


@app.command()
def find(
    text: Annotated[str, typer.Argument(help="Part of a name.")], database: DatabaseUrl = None
) -> None:
    """List the guests with this in their name."""
    from cribbage.store.players import moderation

    found = _run(database, lambda tx: moderation.search(tx, text), writes=False)
    for guest in found:
        seen = time.strftime("seen %Y-%m-%d", time.localtime(guest.seen_at))
        state = "banned" if guest.banned else "present" if guest.present else seen
        print(f"{guest.id}  {state:<15}  {guest.name}")
    if not found:
        print("No guest has that in their name.")


@app.command()
def rename(who: Who, name: str, database: DatabaseUrl = None) -> None:
    """Give a guest another name."""
    from cribbage.store.players import moderation

    guest = _run(database, lambda tx: moderation.one(tx, who), writes=False)
    _run(database, lambda tx: moderation.rename(tx, guest.id, name))
    print(f"Renamed {guest.name} ({guest.id}).")


@app.command()
def ban(
    who: Who,
    lift: Annotated[bool, typer.Option("--lift", help="Let them back in.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Turn a guest out and keep them out. Their games are kept."""
    from cribbage.store.players import moderation

    guest = _run(database, lambda tx: moderation.one(tx, who), writes=False)
    _run(database, lambda tx: moderation.ban(tx, guest.id, not lift))
    print(f"{guest.name} ({guest.id}) is {'no longer ' if lift else ''}banned.")


@app.command()
def reports(
    clear: Annotated[
        str | None, typer.Option(metavar="WHO", help="Forget the reports about this guest.")
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """List the notes that players have reported, oldest first."""
    from cribbage.store.friends import notes
    from cribbage.store.players import moderation

    if clear is not None:
        guest = _run(database, lambda tx: moderation.one(tx, clear), writes=False)
        count = _run(database, lambda tx: notes.clear_reports(tx, guest.id))
        print(f"Cleared the reports about {guest.name} ({guest.id}): {count}.")
        return
    found = _run(database, notes.all_reports, writes=False)
    for each in found:
        day = time.strftime("%Y-%m-%d", time.localtime(each.reported_at))
        print(
            f"{each.author_id}  {day}  {each.author}, reported by {each.reporter}:\n    {each.text}"
        )
    if not found:
        print("Nothing has been reported.")


def _run(database: str | None, work: Callable[["Transaction"], T], *, writes: bool = True) -> T:
    from cribbage.store.db.commands import run_once
    from cribbage.store.db.errors import OutOfReach

    try:
        return run_once(database_address(database), work, writes=writes)
    except OutOfReach as error:
        raise CribbageError(f"the database is out of reach: {error}") from None
