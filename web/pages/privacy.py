"""What the site tells players, and search engines, about what it keeps."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from cardhall.platform.store.locations import is_postgres
from cardhall.web.pages.templates import render
from cardhall.web.site import site_of


async def privacy(request: Request) -> Response:
    return render(
        request, "pages/privacy.html", postgres=is_postgres(site_of(request).settings.database)
    )


async def robots(request: Request) -> Response:
    # Not the links: some chat apps would stop previewing them, and a search engine that may not
    # fetch a link never sees its "noindex", so it can still list the address.
    return PlainTextResponse(f"User-agent: *\nDisallow: {site_of(request).root}/api/\n")
