"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from cribbage.rules.errors import CribbageError
from cribbage.server import data_routes, pages, practice_routes, review_routes, routes, sockets
from cribbage.server.config import Config
from cribbage.server.garbage import keep_collecting
from cribbage.server.guards import Guards, refusal_for
from cribbage.server.hall import Hall
from cribbage.server.keeper import Keeper
from cribbage.server.problems import describe
from cribbage.store.clock import Clock
from cribbage.store.errors import OutOfReach, Refused


def create_app(config: Config, engine: Engine, clock: Clock | None = None) -> FastAPI:
    """Whoever brings their own clock also makes the keeper's rounds, as time passes on it."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall = app.state.hall = Hall(config, engine, clock or Clock())
        keeper = app.state.keeper = Keeper(hall)
        try:
            await hall.open()
            await keeper.make_round()
            if clock is None:
                hall.tasks.start(keeper.keep_house())
                hall.tasks.start(keep_collecting())
            yield
        finally:
            await hall.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guards, config=config)
    for kind in (CribbageError, OutOfReach, ValidationError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_api_route("/healthz", _health, methods=["GET", "HEAD"])
    learning = (review_routes.router, practice_routes.router, data_routes.router)
    for router in (routes.router, *learning, sockets.router, pages.router):
        app.include_router(router)
    return app


async def _health(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    if hall.is_closing or not hall.database.reachable:
        raise OutOfReach
    return Response("ok\n", media_type="text/plain")


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = Refused("malformed", describe(error.errors()[0]))
    elif isinstance(error, HTTPException):
        error = Refused("not_found", "There is nothing at this address.")
    return refusal_for(error)
