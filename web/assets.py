"""Static files: stripped and compressed once, under a path that changes with their content."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

from rcssmin import cssmin
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardhall.web.compression import takes_gzip
from cardhall.web.scripts import files_for, self_contained, served_scripts

_FOLDER = Path(__file__).with_name("static")
# Not `mimetypes`: some systems' registries call JavaScript plain text, and modules then fail.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


@cache
def _sources(suffix: str) -> dict[str, str]:
    paths = sorted(_FOLDER.rglob(f"*{suffix}"))
    return {path.relative_to(_FOLDER).as_posix(): path.read_text("utf-8") for path in paths}


def _whole_style(path: Path) -> str:
    source = path.read_text("utf-8")
    return _STYLE_IMPORT.sub(lambda found: _whole_style(path.parent / found[1]), source)


@cache
def _files() -> dict[str, bytes]:
    styles = {name: cssmin(_whole_style(_FOLDER / name)) for name in _sources(".css")}
    texts = served_scripts(_sources(".js")) | styles | _sources(".svg")
    return {name: text.encode() for name, text in texts.items()}


@cache
def _gzipped(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@cache
def _edition() -> str:
    return hashlib.sha256(repr(_files()).encode()).hexdigest()[:10]


def static_path(name: str) -> str:
    return f"/static/{_edition()}/{name}"


@cache
def imported_by(name: str) -> list[str]:
    return files_for(name, _sources(".js"))


def whole_styles(*names: str) -> str:
    return b"".join(_files()[name] for name in names).decode()


def whole_script(name: str) -> str:
    return self_contained(name, _sources(".js"))


async def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files():
        raise HTTPException(404)
    current = request.path_params["edition"] == _edition()
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    body, headers = _files()[name], {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if takes_gzip(request):
        body, headers["Content-Encoding"] = _gzipped(name), "gzip"
    return Response(body, media_type=_TYPES[Path(name).suffix], headers=headers)


ROUTES = [Route("/static/{edition}/{name:path}", _serve)]
