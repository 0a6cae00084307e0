"""A POST that carries a key acts once, and every repeat of it is given the first reply.

A form's key is a field, which all the forms of a page share. So two submissions are the same request only if
their addresses and fields are the same too. A script makes a key for each request, and sends it in a header.
"""

import asyncio
import base64
import hashlib
import json
import re
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import BinaryIO

from cryptography.fernet import Fernet
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.core import ParlourError
from parlour.packs.limits import MEGABYTE, MOST_FILES
from parlour.store.database import DiskFull, pack_json, unpack_json
from parlour.store.replies import Replies
from parlour.tables.errors import NotNow, logging_errors
from parlour.web.http.errors import refuse
from parlour.web.http.hand_over import SPOOL, app_of, carried
from parlour.web.http.responses import KEY_FIELD
from parlour.web.http.site import Site, device_of, site_of
from parlour.web.http.spool import Spool

KEY_HEADER = "Parlour-Once"
FORM_TYPES = re.compile(r"application/x-www-form-urlencoded|multipart/form-data")
LARGEST_REPLY = 8000
POLL_SECONDS = 0.05
PATIENCE_SECONDS = 30
UNFINISHED = (
    "This was sent before, and the server has not finished it. See if it worked before you try again."
)


class Submission:
    """One request's place in the database.

    Its reply may hold a seat's link, so that is encrypted with a secret that only the request itself gives.
    """

    def __init__(self, replies: Replies, identity: object) -> None:
        digest = hashlib.sha512(json.dumps(identity).encode()).digest()
        self.replies = replies
        self.id = digest[:32].hex()
        self.cipher = Fernet(base64.urlsafe_b64encode(digest[32:]))

    async def earlier_reply(self) -> Response | None:
        """Waits for any twin that is being carried out. None means that this one is to be."""
        while not await run_in_threadpool(self.replies.claim, self.id):
            while claim := await run_in_threadpool(self.replies.get, self.id):
                if claim.reply is not None:
                    status, headers, body = unpack_json(self.cipher.decrypt(claim.reply))
                    return Response(body.encode("latin-1"), status, headers)
                if time.time() > claim.claimed_at + PATIENCE_SECONDS:
                    await run_in_threadpool(self.replies.release, self.id)
                    raise NotNow(UNFINISHED)
                await asyncio.sleep(POLL_SECONDS)
        return None

    def finish(self, messages: list[Message]) -> None:
        """Keeps the reply. A refusal changed nothing, and is not kept, since a later try may work."""
        with logging_errors():  # The request has acted, so its reply is sent even if it cannot be kept.
            if messages and (status := messages[0]["status"]) < 400:
                headers = dict(Headers(raw=messages[0]["headers"]))
                body = b"".join(message.get("body", b"") for message in messages)
                reply = self.cipher.encrypt(pack_json([status, headers, body.decode("latin-1")]))
                if len(reply) <= LARGEST_REPLY:
                    self.replies.keep(self.id, reply)
                    return
            self.replies.release(self.id)


def digest_of(file: BinaryIO) -> str:
    digest = hashlib.sha256()
    while chunk := file.read(MEGABYTE):
        digest.update(chunk)
    return digest.hexdigest()


def contents(form: FormData) -> list[tuple[str, ...]]:
    """The same for every sending of a form, though the bytes are not: each has a boundary of its own."""
    return sorted(
        (name, value) if isinstance(value, str) else (name, value.filename or "", digest_of(value.file))
        for name, value in form.multi_items()
    )


async def keyed_contents(request: Request) -> str | None:
    """A digest of a form, or None if it has no key."""
    async with request.form(max_files=MOST_FILES) as form:
        if not form.get(KEY_FIELD):
            return None
        return hashlib.sha512(json.dumps(await run_in_threadpool(contents, form)).encode()).hexdigest()


def keyed_contents_in_worker(site: Site, scope: Scope, body: Spool) -> str | None:
    return asyncio.run(keyed_contents(Request({**scope, "app": app_of(site)}, body.from_the_start())))


async def submission_of(request: Request, body: Spool) -> Submission | None:
    """None for a request without a key."""
    site, what = site_of(request), request.headers.get(KEY_HEADER)
    if not what and body.size > site.settings.limits.body_bytes:
        what = await site.workshop.run(keyed_contents_in_worker, carried(request), body, harmless_twice=True)
    elif not what:
        what = await keyed_contents(request)
    if not what:
        return None
    address = request.scope["path"], request.query_params.multi_items()
    return Submission(site.replies, [device_of(request), address, what])


def may_have_a_key(scope: Scope) -> bool:
    if scope.get("method") != "POST":
        return False
    headers = Headers(scope=scope)
    return KEY_HEADER in headers or bool(FORM_TYPES.match(headers.get("content-type", "")))


class Once:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not may_have_a_key(scope):
            await self.app(scope, receive, send)
            return
        with closing(Spool()) as body:
            scope[SPOOL] = body
            try:
                # Nothing is claimed until it has all come, so a sending that stalls cannot hold up the next.
                await body.fill(Request(scope, receive))
                submission = await submission_of(Request(scope, body.from_the_start()), body)
                reply = await submission.earlier_reply() if submission else None
            except ClientDisconnect:
                return
            except DiskFull:
                reply = submission = None  # Only deleting can work now, and that is harmless twice.
            except (ParlourError, HTTPException, OSError, BrokenExecutor) as error:
                reply = refuse(Request(scope), error)
            if reply is not None:
                await reply(scope, receive, send)
            elif submission is None:
                await self.app(scope, body.from_the_start(), send)
            else:
                await self.carry_out(submission, scope, body.from_the_start(), send)

    async def carry_out(self, submission: Submission, scope: Scope, receive: Receive, send: Send) -> None:
        """The reply is kept before it is sent, as a browser drops its first connection at a second click."""
        messages: list[Message] = []

        async def hold(message: Message) -> None:
            messages.append(message)

        try:
            await self.app(scope, receive, hold)
        finally:
            await run_in_threadpool(submission.finish, messages)
        for message in messages:
            await send(message)
