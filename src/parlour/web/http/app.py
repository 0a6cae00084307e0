"""The application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from parlour.rendering.files import FOLDER
from parlour.web import api
from parlour.web.decks import builder_routes, deck_routes
from parlour.web.http import assets, picture_routes
from parlour.web.http.errors import handle_refusals
from parlour.web.http.guards import Guards
from parlour.web.http.once import Once
from parlour.web.http.settings import Settings
from parlour.web.http.site import Site
from parlour.web.lobby import home_routes, key_routes, setup_routes, waiting_routes
from parlour.web.play import push_routes, seat_routes, socket_routes, table_routes, workbench_routes
from parlour.web.replay import comment_routes, replay_routes
from parlour.web.studio import (
    co_designer_routes,
    gallery_routes,
    image_routes,
    lab_routes,
    list_routes,
    look_routes,
    pack_routes,
    playtest_routes,
    problem_routes,
    reference_routes,
    report_routes,
    row_routes,
    trial_routes,
    version_routes,
)

ROUTERS = [
    api.router,
    seat_routes.router,
    socket_routes.router,
    table_routes.router,
    workbench_routes.router,
    push_routes.router,
    home_routes.router,
    key_routes.router,
    setup_routes.router,
    waiting_routes.router,
    replay_routes.router,
    pack_routes.router,
    gallery_routes.router,
    row_routes.router,
    trial_routes.router,
    reference_routes.router,
    problem_routes.router,
    list_routes.router,
    lab_routes.router,
    report_routes.router,
    image_routes.router,
    version_routes.router,
    playtest_routes.router,
    comment_routes.router,
    co_designer_routes.router,
    look_routes.router,
    builder_routes.router,
    deck_routes.router,
    assets.router,
    picture_routes.router,
]


def compress(app: FastAPI) -> None:
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=3)


def app_for_workshop(site: Site) -> FastAPI:
    """For requests that have passed the guards."""
    app = FastAPI(openapi_url=None)
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    compress(app)
    handle_refusals(app)
    return app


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
    app.add_middleware(Once)
    compress(app)
    app.add_middleware(Guards)
    handle_refusals(app)
    return app
