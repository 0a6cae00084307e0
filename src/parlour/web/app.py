"""The application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from parlour.web import api, assets, home, live, lobby, replay, seat, table
from parlour.web.decks import bench, saved
from parlour.web.errors import handle_refusals
from parlour.web.guards import Guards
from parlour.web.settings import Settings
from parlour.web.site import Site
from parlour.web.studio import gallery, lists, repairs, reports, rows, shelf
from parlour.web.templates import FOLDER

ROUTERS = [
    api.router,
    seat.router,
    live.router,
    table.router,
    home.router,
    lobby.router,
    replay.router,
    shelf.router,
    gallery.router,
    rows.router,
    repairs.router,
    lists.router,
    reports.router,
    bench.router,
    saved.router,
    assets.router,
]


def create_app(settings: Settings) -> FastAPI:
    site = Site(settings)

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        site.start()
        yield
        site.close()

    # The interactive docs are off, since they load scripts from another host.
    app = FastAPI(
        title="Parlour", version=version("parlour"), lifespan=running, docs_url=None, redoc_url=None
    )
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # Some Windows machines say otherwise, which breaks modules.
    app.mount("/static", StaticFiles(directory=FOLDER / "static"))
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=3)
    app.add_middleware(Guards)
    handle_refusals(app)
    return app
