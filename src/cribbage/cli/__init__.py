"""The `cribbage` command: one small module a subcommand.

Each imports its heavy parts inside its function, so that `cribbage score` starts at once.
"""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from cribbage.cli.options import complain
from cribbage.rules.errors import CribbageError

_COMMANDS = (
    *("serve", "score", "replay", "review", "verify", "discard"),
    *("peg", "position", "standings"),
    *("engine", "arena", "fit", "backup", "restore", "guest"),
)


def _app(asked: list[str]) -> typer.Typer:
    """With only the command that is asked for, if one is: each takes time to set up."""
    app = typer.Typer(
        help="Chickadee Hill Cribbage. With no command, opens the game in your browser.",
        callback=_serve_by_default,
        invoke_without_command=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [name for name in _COMMANDS if name in asked[:1]] or _COMMANDS:
        module = import_module(f"cribbage.cli.{'backup' if name == 'restore' else name}")
        if name == "guest":
            app.add_typer(module.app, name=name)
        else:
            app.command(cls=getattr(module, "Command", None))(getattr(module, name))
    return app


def _serve_by_default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(metadata.version("chickadee-cribbage"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from cribbage.cli.serve import serve

        serve()


def main() -> None:
    """Run a command. Bad input of any kind is one line on standard error, and exit code 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(_app(sys.argv[1:])(standalone_mode=False))
    except CribbageError as error:
        cause = str(error)
    except typer.TyperException as error:
        cause = error.format_message().replace("Value error, ", "")
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except typer.Abort:
        sys.exit(130)
    complain(cause)
    sys.exit(2)
