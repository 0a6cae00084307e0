"""Routes that a worker may answer. It runs the same code on the same request, and gives back finished bytes."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect
from starlette.responses import StreamingResponse
from starlette.types import Message, Receive, Scope, Send

from parlour.core import registry
from parlour.packs import PackFormat
from parlour.web.http.saved_packs import NotReadYet
from parlour.web.http.site import Site, site_of
from parlour.web.http.spool import Spool

SPOOL = "parlour.spool"
"""The key in a scope for a body that has been spooled already."""
CARRIED = (
    *("type", "http_version", "method", "scheme", "server", "client"),
    *("root_path", "path", "raw_path", "query_string", "headers", "state"),
)


class ForWorker(Exception):
    """The request is to be started again in a worker."""


def leave_to_worker(request: Request) -> None:
    """Returns only in a worker. It must come before anything that the request changes."""
    if not site_of(request).in_worker:
        raise ForWorker


def carried(request: Request) -> Scope:
    return {key: request.scope[key] for key in CARRIED if key in request.scope}


@dataclass
class Reply:
    start: Message = field(default_factory=dict)
    body: Spool = field(default_factory=Spool)


class Relayed(StreamingResponse):
    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.body.chunks(), reply.start["status"])
        self.raw_headers, self.spool = reply.start["headers"], reply.body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # It does not listen for the client to leave, since the request's body may be a replay.
        with closing(self.spool):
            await self.stream_response(send)


@cache
def app_of(site: Site) -> FastAPI:
    from parlour.web.http.app import app_for_workshop

    return app_for_workshop(site)


def answer(site: Site, scope: Scope, body: Spool) -> Reply:
    reply = Reply()

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            reply.start = message
        else:
            reply.body.write(message.get("body", b""))

    try:
        asyncio.run(app_of(site)(scope, body.from_the_start(), send))
    except BaseException:
        reply.body.close()
        raise
    return reply


def get_ready(site: Site, game_id: str) -> None:
    app_of(site)
    if game_id and isinstance(pack_format := registry.game_type(game_id).pack_format, PackFormat):
        pack_format.read(None)


def expect_work(request: Request, game_id: str = "") -> None:
    """Starts a worker while the visitor reads the page, so that their first click does not wait for that."""
    if not site_of(request).in_worker:
        site_of(request).workshop.prepare(get_ready, game_id)


class MayBeHeavy(APIRoute):
    """A request goes to a worker if its body is large, or as soon as the route calls `leave_to_worker`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_here(request: Request, body: Spool) -> Response:
            site, scope = site_of(request), request.scope
            while True:
                try:
                    return await handle(Request(scope, body.from_the_start()))
                except NotReadYet as wanted:
                    pack = await site.workshop.run(Site.read_pack, wanted.label, harmless_twice=True)
                    site.saved_packs.keep(wanted.label, pack)

        async def handler(request: Request) -> Response:
            site = site_of(request)
            if site.in_worker:
                return await handle(request)
            with ExitStack() as stack:
                if (body := request.scope.get(SPOOL)) is None:
                    body = stack.enter_context(closing(Spool()))
                    try:
                        await body.fill(request)
                    except ClientDisconnect:
                        return Response(status_code=400)
                try:
                    if body.size <= site.settings.limits.body_bytes:
                        return await handle_here(request, body)
                except ForWorker:
                    pass
                is_get = request.method == "GET"
                return Relayed(await site.workshop.run(answer, carried(request), body, harmless_twice=is_get))

        return handler
