"""The browser's files, which `make bundle` builds from `static/` into `generated/`."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_FOLDER = Path(__file__).with_name("generated")


class VersionedFiles(StaticFiles):
    """Serves the files at an address that changes with their content, so browsers can keep them."""

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)
        # Some Windows registries call these plain text, and a browser then refuses to use them.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        mimetypes.add_type("image/svg+xml", ".svg")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # A page that was opened before an upgrade asks for its own edition, and gets this one.
        if scope["path_params"]["edition"] == _edition():
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


@cache
def _edition() -> str:
    contents = b"".join(path.read_bytes() for path in sorted(_FOLDER.iterdir()))
    return hashlib.sha256(contents).hexdigest()[:10]


def static_path(name: str) -> str:
    return f"/static/{_edition()}/{name}"


def text_of(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
