"""`cribbage review`: grade every player's decisions in a record."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cribbage.cli.options import AsJson, complain
from cribbage.rules.errors import BadRecord
from cribbage.rules.seats import Seat, Side
from cribbage.rules.variants import USUAL

if TYPE_CHECKING:
    from cribbage.coach.report import Decision, Review

_BAR = 30


def review(
    file: Annotated[Path, typer.Argument(help="A file of one game or several.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Grade each discard and card in a game record, and split the result into luck and skill."""
    from cribbage.cli.files import entries_in, read_and_warn, warn
    from cribbage.rules.record import proof_warning, replay_record

    all_good = True
    for entry in entries_in(file):
        try:
            record = read_and_warn(file, entry)
            replay_record(record)
        except BadRecord as error:
            complain(f"{file}: {entry.at(error)}")
            all_good = False
            continue
        if warning := proof_warning(record):
            warn(file, entry, warning)
        # Imported only now, so that a bad record is refused before the wait for the engine.
        from cribbage.coach import review as reviewing

        report = reviewing.review(record)
        if as_json:
            print(json.dumps(_as_json(report)))
            continue
        if entry.place:
            print(f"== {entry.place.capitalize()} ==")
        _print_review(report, forfeited=record.forfeit is not None)
        if entry.place:
            print()
    if not all_good:
        raise typer.Exit(2)


def _print_review(report: "Review", *, forfeited: bool) -> None:
    from cribbage.coach.review import BORNE_OUT

    winner, names = report.result.winner if report.result else None, _names(report)
    wins = "win" if report.variant.seats > report.variant.sides else "wins"
    ending = "Unfinished" if winner is None else f"{_side_name(report, winner)} {wins}"
    scores = ", ".join(f"{_side_name(report, side)} {n}" for side, n in enumerate(report.scores))
    game = "" if report.variant == USUAL else f"{str(report.variant).capitalize()}: "
    print(f"{game}{scores}. {ending}{' by forfeit' if forfeited else ''}.")
    for left in report.departures:
        print(f"{names[left.seat]} left, and the choices made after that are a computer's.")
    for seat in range(report.variant.seats):
        _print_account(report, seat)
    print(
        f"\nCosts are chance to win. The totals count {BORNE_OUT:.0%} of each, the share "
        "that shows in results,\nand can pass 100% in a game with many swings."
    )
    if report.estimated:
        print("With more than two players, the chances and marks are estimates.")
    if report.for_stakes:
        print("Skunks counted towards the match, and the marks allow for that.")
    _print_chart(report)
    _print_decisions(report)


def _as_json(report: "Review") -> dict[str, object]:
    decisions = [
        {
            "deal": decision.deal,
            "seat": decision.seat,
            "kind": "play" if decision.number else "discard",
            "chosen": decision.grade.chosen.cards,
            "best": decision.grade.best.cards,
            "loss": decision.grade.loss,
            "win": decision.grade.chosen.win,
            "mark": decision.grade.chosen.mark,
            "why": decision.grade.why,
            "aided": decision.aided,
            "stand_in": decision.stand_in,
        }
        for decision in report.decisions
    ]
    return {
        "game": report.variant.game,
        "target": report.variant.target,
        "estimated": report.estimated,
        "players": report.players,
        "scores": report.scores,
        "winner": report.result.winner if report.result else None,
        "decisions": decisions,
        "accounts": [asdict(account) for account in report.accounts],
    }


def _names(report: "Review") -> list[str]:
    return [name or f"Seat {seat}" for seat, name in enumerate(report.players)]


def _side_name(report: "Review", side: Side) -> str:
    return " and ".join(_names(report)[side :: report.variant.sides])


def _print_account(report: "Review", seat: Seat) -> None:
    account = report.accounts[seat]
    # Rounded so that the printed figures add up too.
    figures = account.start, account.start + account.result, account.skill, account.partner
    start, end, skill, partner = (round(100 * figure, 1) for figure in figures)
    by_partner = f"{partner:+.1f}% partner, " if report.variant.seats > report.variant.sides else ""
    when = "on leaving" if any(left.seat == seat for left in report.departures) else "at the end"
    print(
        f"\n{_names(report)[seat]}: {start:g}% at the start, "
        f"{end - start - skill - partner:+z.1f}% luck, {skill:+.1f}% skill, {by_partner}"
        f"{end:z.1f}% {when}"
    )
    miscounts = f", {account.miscounts:.1%} to muggins" if account.miscounts else ""
    print(
        f"  Lost about {account.discards:.1%} in discards, {account.plays:.1%} in play{miscounts}"
    )
    for place, index in enumerate(account.costliest, 1):
        decision = report.decisions[index]
        grade = decision.grade
        print(f"  {place}. Deal {decision.deal}: {_did(decision)}, which cost {grade.loss:.1%}.")
        print(f"     Better was {' '.join(grade.best.cards)}. {grade.why}")
    if not account.costliest:
        print("  No mistakes.")


def _print_chart(report: "Review") -> None:
    pairs = zip(report.moments, report.chances[0], strict=True)
    after = {moment.deal: chance for moment, chance in pairs if chance is not None}
    if after:
        print(f"\n{_names(report)[0]}'s chance to win after each deal")
    for deal, chance in after.items():
        print(f"{deal:>4}  {'#' * round(_BAR * chance):.<{_BAR}} {chance:>4.0%}")


def _print_decisions(report: "Review") -> None:
    names = _names(report)
    width = max(map(len, ["Player", *names]))
    if report.decisions:
        print(f"\nDeal  {'Player':<{width}}  {'Choice':<13}{'Best':<7}{'Cost':>6}  Mark")
    for decision in report.decisions:
        grade = decision.grade
        print(
            f"{decision.deal:>4}  {names[decision.seat]:<{width}}  {_did(decision):<13}"
            f"{' '.join(grade.best.cards):<7}{grade.loss:>6.1%}  {grade.chosen.mark}"
            f"{' (aided)' if decision.aided else ''}{' (computer)' if decision.stand_in else ''}"
        )


def _did(decision: "Decision") -> str:
    return f"{'laid' if decision.number else 'threw'} {' '.join(decision.grade.chosen.cards)}"
