"""`cribbage verify`: derive a record's cards again from its seed."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cribbage.cli.options import complain
from cribbage.rules.errors import BadRecord

if TYPE_CHECKING:
    from cribbage.rules.record import Record

_MISMATCH, _UNREADABLE = 1, 2
_FITS = " It fits what you saved."


def verify(
    file: Annotated[Path, typer.Argument(help="One exported game, or all.", readable=False)],
    fingerprint: Annotated[
        str | None, typer.Option(help="The fingerprint that you saw before the cut.")
    ] = None,
    value: Annotated[str | None, typer.Option(help="The value that your browser added.")] = None,
) -> None:
    """Check that every card of an exported game follows from its seed. Exits 1 if not."""
    from cribbage.cli.files import entries_in, read_and_warn
    from cribbage.rules.record import first_mismatch

    failures = set()
    asked, found = fingerprint is not None or value is not None, False
    for entry in entries_in(file):
        try:
            record = read_and_warn(file, entry)
            mismatch = first_mismatch(record)
        except BadRecord as error:
            complain(f"{file}: {entry.at(error)}")
            failures.add(_UNREADABLE)
            continue
        unlike = _unlike_saved(record, fingerprint, value)
        # What was saved belongs to one game, so among several it need fit only one.
        is_saved = asked and not unlike
        found |= is_saved
        if mismatch := mismatch or (None if entry.place else unlike):
            print(f"{file}: {entry.at(f'MISMATCH: {mismatch}.')}")
            failures.add(_MISMATCH)
        else:
            print(f"{file}: {entry.at(_verified(record))}{_FITS * is_saved}")
    if asked and entry.place and not found:
        print(f"{file}: MISMATCH: none of these games fits what you saved.")
        failures.add(_MISMATCH)
    if failures:
        raise typer.Exit(min(failures))


def _unlike_saved(record: "Record", fingerprint: str | None, value: str | None) -> str | None:
    assert record.proof
    if fingerprint is not None and _plain(fingerprint) != record.proof.fingerprint:
        return f"the record's fingerprint is {record.proof.fingerprint}, not the one that you gave"
    if value is not None and _plain(value) not in filter(None, record.proof.values):
        return "the value that you gave did not go into this shuffle"
    return None


def _plain(digits: str) -> str:
    """The page shows them in groups."""
    return "".join(digits.split()).lower()


def _verified(record: "Record") -> str:
    assert record.proof
    cuts, deals, dealer = len(record.cuts), len(record.deals), record.rules.first_dealer
    dealt = f"{deals} deal{'s' * (deals != 1)}"
    source = f"from the seed with fingerprint {record.proof.fingerprint}."
    if dealer is None:
        return f"Verified. {cuts} cut{'s' * (cuts != 1)} and {dealt} follow {source}"
    return (
        f"Verified. {dealt} follow{'s' * (deals == 1)} {source} {record.name_of(dealer)} dealt "
        "first with no cut, as in a match's later games."
    )
