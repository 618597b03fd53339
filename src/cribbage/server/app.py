"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy import Engine
from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.exceptions import HTTPException

from cribbage.protocol import VERSIONS
from cribbage.rules.errors import CribbageError
from cribbage.server.background.heartbeat import Heartbeat
from cribbage.server.config import Config
from cribbage.server.errors import RequestError, describe
from cribbage.server.http.guards import Guards
from cribbage.server.http.responses import refusal_for
from cribbage.server.http.routes import (
    account,
    analysis,
    asset_links,
    calculator,
    device_games,
    export,
    friends,
    games,
    guest,
    health,
    imports,
    lessons,
    move,
    offers,
    passkeys,
    practice,
    push,
    ratings,
    reviews,
    slow_games,
    statistics,
    watching,
)
from cribbage.server.http.routes.clubs import membership, nights, seasons
from cribbage.server.http.static import page_files
from cribbage.server.process.children import Children
from cribbage.server.process.garbage import keep_collecting
from cribbage.server.services import Services
from cribbage.server.websocket import endpoint
from cribbage.store.db.clock import Clock
from cribbage.store.db.errors import OutOfReach

API_MODULES = (
    endpoint,
    guest,
    games,
    statistics,
    reviews,
    practice,
    calculator,
    export,
    imports,
    device_games,
    move,
)
SINCE_V2 = (
    *(slow_games, offers, friends, ratings, watching, push, passkeys, account),
    *(membership, nights, seasons, analysis, lessons),
)


class _Version(IntegerConvertor):
    regex = "|".join(map(str, VERSIONS))


register_url_convertor("protocol", _Version())


def create_app(
    config: Config, engine: Engine, children: Children, clock: Clock | None = None
) -> FastAPI:
    """Whoever brings their own clock also makes the heartbeat beat, as time passes on it."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = app.state.services = Services(config, engine, children, clock or Clock())
        heartbeat = app.state.heartbeat = Heartbeat(services)
        try:
            await services.open()
            await heartbeat.beat()
            await services.upkeep.finish()
            if clock is None:
                services.tasks.start(heartbeat.run())
                services.tasks.start(keep_collecting(lambda: len(services.connections.open)))
            yield
        finally:
            await services.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guards, config=config)
    for kind in (CribbageError, OutOfReach, ValidationError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.include_router(health.router)
    app.include_router(asset_links.router)
    for feature in API_MODULES:
        app.include_router(feature.router, prefix="/api/v{version:protocol}")
    for feature in SINCE_V2:
        app.include_router(feature.router, prefix="/api/v2")
    app.mount("/", page_files())
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = RequestError("malformed", describe(error.errors()[0]))
    elif isinstance(error, HTTPException):
        error = RequestError("not_found", "There is nothing at this address.")
    return refusal_for(error)
