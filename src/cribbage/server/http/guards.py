"""Checks made on every request before any route sees it, and the headers on every answer."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cribbage.server.config import Config, is_loopback, origin_of
from cribbage.server.errors import RequestError
from cribbage.server.http.responses import refusal_for
from cribbage.server.limits import address_key

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    # Not `no-referrer`, under which a browser sends its writes with `Origin: null`.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def address_of(scope: Scope) -> str:
    return address_key(scope["client"][0]) if scope.get("client") else ""


def own_origin(scope: Scope) -> str:
    """This server, as the caller named it."""
    return _origin(f"http://{Headers(scope=scope).get('host', '')}")


class Guards:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._public = config.public_url
        self._checks_host = bool(config.public_url) or is_loopback(config.bind_host)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_socket = scope["type"] == "websocket"
        try:
            self._check(scope)
        except RequestError as error:
            if is_socket:
                return await send({"type": "websocket.close"})
            return await refusal_for(error)(scope, receive, send_with_headers)
        return await self._app(scope, receive, send if is_socket else send_with_headers)

    def _check(self, scope: Scope) -> None:
        if scope["path"] == "/healthz":
            return
        own = own_origin(scope)
        name = urlsplit(own).hostname or ""
        is_public = bool(self._public) and name == urlsplit(self._public).hostname
        # Any web page can point its own name at 127.0.0.1, and would then pass for this one.
        if not own or (self._checks_host and not is_public and not is_loopback(name)):
            raise RequestError(
                "forbidden", "This server does not answer to that name. See --public-url."
            )
        origin = Headers(scope=scope).get("origin")
        if origin is not None and scope.get("method") not in ("GET", "HEAD"):
            allowed = {self._public} if is_public else {own, self._public}
            if not _origin(origin) or _origin(origin) not in allowed:
                raise RequestError(
                    "forbidden", "Another site may not act for you here. See --public-url."
                )


def _origin(address: str) -> str:
    try:
        return origin_of(address)
    except ValueError:
        return ""
