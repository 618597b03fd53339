"""Serves the built page, each file compressed once."""

import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from cribbage.store.errors import Refused

PAGE = Path(__file__).with_name("page")

router = APIRouter()

# Named here because Windows takes these from its registry, which is often wrong.
_TEXT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain",
}
_TYPES = _TEXT_TYPES | {
    ".png": "image/png",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".jpg": "image/jpeg",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}


class _File(NamedTuple):
    plain: bytes
    zipped: bytes | None
    tag: str


@router.api_route("/{address:path}", methods=["GET", "HEAD"])
def serve_page(address: str, request: Request) -> Response:
    path = _find(address)
    file = _read(path, path.stat().st_mtime_ns)
    # Vite names each asset after its content, so those never change.
    keep = "public, max-age=31536000, immutable" if path.parent.name == "assets" else "no-cache"
    headers = {"Cache-Control": keep, "ETag": file.tag, "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    if file.zipped and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(
            file.zipped, 200, headers | {"Content-Encoding": "gzip"}, _TYPES[path.suffix]
        )
    return Response(file.plain, 200, headers, _TYPES[path.suffix])


def _find(address: str) -> Path:
    wanted = PurePosixPath(address)
    if not wanted.suffix and wanted.parts[:1] not in (("api",), ("assets",), ("metrics",)):
        address = "index.html"
    try:
        path = (PAGE / address).resolve()
        if path.is_relative_to(PAGE.resolve()) and path.suffix in _TYPES and path.is_file():
            return path
    except (ValueError, OSError):
        pass
    raise Refused("not_found", "There is nothing at this address.")


@lru_cache(maxsize=256)
def _read(path: Path, changed: int) -> _File:
    plain = path.read_bytes()
    zipped = gzip.compress(plain) if path.suffix in _TEXT_TYPES else None
    return _File(plain, zipped, f'W/"{sha256(plain).hexdigest()[:16]}"')
