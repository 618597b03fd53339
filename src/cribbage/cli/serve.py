"""`cribbage serve`: run the game."""

from typing import Annotated

import typer

from cribbage.cli.options import DatabaseUrl


def serve(
    host: Annotated[str | None, typer.Option(help="Address to bind. (127.0.0.1)")] = None,
    port: Annotated[int | None, typer.Option(help="Port; 0 takes a free one. (8121)")] = None,
    database: DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(help="Processes behind the port; needs PostgreSQL. (1)")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network join, by a QR code.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players use, behind a proxy.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(help="Serve Prometheus metrics on this loopback port.")
    ] = None,
) -> None:
    """Run the game. Each option is also a variable, such as CRIBBAGE_PORT."""
    from cribbage.server.config import read_config

    config = read_config(
        host=host,
        port=port,
        database=database,
        workers=workers,
        no_browser=no_browser or None,
        lan=lan or None,
        public_url=public_url,
        metrics_port=metrics_port,
    )
    from cribbage.server.process.garbage import loading

    with loading():
        from cribbage.server.process import serve as process

    process.serve(config)
