"""The `cribbage` command: one small module a subcommand.

Each imports its heavy parts inside its function, so that `cribbage score` starts at once.
"""

import io
import sys

import typer

from cribbage.cli import (
    arena,
    backup,
    discard,
    engine,
    fit,
    guest,
    replay,
    review,
    score,
    serve,
    verify,
)
from cribbage.cli.options import complain
from cribbage.rules.errors import CribbageError

app = typer.Typer(
    help="Chickadee Hill Cribbage. With no command, opens the game in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(serve.serve)
app.command()(score.score)
app.command()(replay.replay)
app.command()(review.review)
app.command()(verify.verify)
app.command()(discard.discard)
app.command()(engine.engine)
app.command()(arena.arena)
app.command()(fit.fit)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(guest.app, name="guest")


@app.callback(invoke_without_command=True)
def _serve_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    """Run a command. Bad input of any kind is one line on standard error, and exit code 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(app(standalone_mode=False))
    except CribbageError as error:
        cause = str(error)
    except typer.TyperException as error:
        cause = error.format_message()
    except typer.Abort:
        sys.exit(130)
    complain(cause)
    sys.exit(2)
