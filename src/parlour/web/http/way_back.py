"""Where an error page leads back to."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from starlette.requests import Request
from starlette.routing import Match

# A path of plain segments. A browser would take one that starts with "//" or "/\" for another site.
ADDRESS = re.compile(r"https?://(?P<host>[^/]+)(?P<path>(?:/[\w%.~-]+){0,8})/?(?P<query>\?.*)?", re.ASCII)


def is_a_page(request: Request, path: str) -> bool:
    scope = {"type": "http", "method": "GET", "path": unquote(path), "headers": []}
    return any(route.matches(scope)[0] is Match.FULL for route in request.app.routes)


def came_from(request: Request) -> re.Match[str] | None:
    """The referring address if it is on this site, and otherwise the request's own."""
    headers = request.headers
    referer = ADDRESS.fullmatch(headers.get("referer", ""))
    if referer and referer["host"] in (headers.get("host"), headers.get("x-forwarded-host")):
        return referer
    return ADDRESS.fullmatch(str(request.url))


def way_back(request: Request, status: int) -> str:
    """The page that the request came from, or if that cannot be opened, the nearest above it that can.

    A form's address, such as /t/{id}/join, is no page. Nor is there any use in the page that has just
    failed, or in that of a thing which a button has found to be gone.
    """
    if (address := came_from(request)) is None:
        return "/"
    start, query = PurePosixPath(address["path"] or "/"), address["query"] or ""
    here = PurePosixPath(request.url.path)
    failed = request.method == "GET" and (start, query.removeprefix("?")) == (here, request.url.query)
    useless = {start} if failed else set()
    if status == 404:
        useless |= {here} if is_a_page(request, str(here)) else {here.parent}
    for path in (start, *start.parents):
        if path not in useless and is_a_page(request, str(path)):
            return f"{path}{query}" if path == start else str(path)
    return "/"
