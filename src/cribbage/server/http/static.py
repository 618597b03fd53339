"""Serves the built page. Starlette does the serving; this adds what a one-page app needs."""

import errno
import mimetypes
import os
from pathlib import Path, PurePath

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

PAGE = Path(__file__).parents[1] / "page"

# Windows takes these from its registry, which is often wrong, and older Pythons lack some.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
# The worker that runs Python is alone in being allowed WebAssembly.
_PYTHON_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:"
)
_NOT_SCREENS = {"api", "assets", "metrics"}
_SUFFIXES = {"gzip": ".gz", "br": ".br"}


def _built_encoding(wanted: PurePath, headers: Headers) -> str:
    """The build compresses these, as it is too slow to do for each request."""
    if wanted.suffix == ".wasm":
        return "gzip"
    is_first_load = wanted.name.startswith("index-") and wanted.suffix in (".js", ".css")
    accepted = map(str.strip, headers.get("accept-encoding", "").split(","))
    return "br" if is_first_load and "br" in accepted else ""


class _Page(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        wanted = PurePath(path)
        folder = wanted.parts[0] if wanted.parts else ""
        is_screen = not wanted.suffix and folder not in _NOT_SCREENS
        encoding = _built_encoding(wanted, Headers(scope=scope))
        file = "index.html" if is_screen else path + _SUFFIXES.get(encoding, "")
        response = await super().get_response(file, scope)
        if encoding:
            kind = {"Content-Encoding": encoding, "Content-Type": _TYPES[wanted.suffix]}
            response.headers.update(kind | {"Vary": "Accept-Encoding"})
        if wanted.name.startswith("python.worker-"):
            response.headers["Content-Security-Policy"] = _PYTHON_POLICY
        # Vite names each asset after its content, so those never change.
        keep = "public, max-age=31536000, immutable" if folder == "assets" else "no-cache"
        response.headers["Cache-Control"] = keep
        return response

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        try:
            return super().lookup_path(path)
        except OSError as error:
            # Windows' answer to a name that no file can have, such as one with a "|".
            if error.errno == errno.EINVAL:
                return "", None
            raise

    def is_not_modified(self, response_headers: Headers, request_headers: Headers) -> bool:
        # Starlette goes by size and date. Two releases' index.html can have the same of both.
        is_html = response_headers["content-type"].startswith("text/html")
        return not is_html and super().is_not_modified(response_headers, request_headers)


def page_files() -> ASGIApp:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # Anything sizeable is compressed off the event loop.
    return GZipMiddleware(_Page(directory=PAGE), compresslevel=6, thread_minimum_size=8192)
