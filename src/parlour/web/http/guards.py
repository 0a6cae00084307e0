"""What every request passes through: who it is from, where it came from, how big it is and how often."""

import re
from ipaddress import IPv6Address, IPv6Network

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.core import ParlourError
from parlour.store.database import new_id
from parlour.store.room import sender
from parlour.tables.errors import NotAllowed, TooMuch
from parlour.tables.head import hashed
from parlour.web.http.errors import refuse
from parlour.web.http.site import site_of

COOKIE = "parlour"
COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow. Each page renews it.
ADDRESS_DIGITS = 16
ASSETS = ("/static/", "/assets/", "/fonts/", "/pictures/")
RECORDS = "/records"
UPLOADS = (RECORDS, "/studio")
LARGE_RECORDS_AT_ONCE = 2  # Each waits on disk.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def address_of(connection: HTTPConnection) -> str:
    """Whom the limits count. One subscriber has a whole /64 of IPv6."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def is_foreign(connection: HTTPConnection) -> bool:
    """Whether a page of another site is trying to act. Programs send no origin, and pass."""
    headers = connection.headers
    if connection.scope.get("method") in ("GET", "HEAD"):
        return False
    if (origin := headers.get("origin")) is None:
        return headers.get("sec-fetch-site") in ("cross-site", "same-site")
    ours = (headers.get("host"), headers.get("x-forwarded-host"))
    return not any(host and origin in (f"http://{host}", f"https://{host}") for host in ours)


def declared_length(connection: HTTPConnection) -> int:
    declared = connection.headers.get("content-length", "")
    return int(declared) if declared.isdecimal() else 0


def within(receive: Receive, connection: HTTPConnection, most: int) -> Receive:
    """Refuses a body as soon as it is known to be too long, whether or not it declares its length."""
    received = 0

    async def counted() -> Message:
        nonlocal received
        if declared_length(connection) <= most:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most:
                return message
        raise HTTPException(413, f"This is too large: the limit is {most:,} bytes.")

    return counted


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.sending_large_records: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        site, path = site_of(connection), scope["path"]
        cookie = connection.cookies.get(COOKIE, "")
        if not re.fullmatch(r"[\w-]{22}", cookie, re.ASCII):
            cookie = new_id()
        connection.state.cookie = cookie
        sender.set(hashed(address_of(connection))[:ADDRESS_DIGITS])

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                add_headers(MutableHeaders(scope=message), connection, cookie)
            await send(message)

        limits, address = site.settings.limits, address_of(connection)
        is_large_record = path == RECORDS and declared_length(connection) > limits.upload_bytes
        try:
            if not path.startswith(ASSETS):
                site.rates.count_request(address)
            if is_foreign(connection):
                raise NotAllowed("This request came from a page of another site, so it was refused.")
            senders = self.sending_large_records
            if is_large_record and (address in senders or len(senders) >= LARGE_RECORDS_AT_ONCE):
                raise TooMuch("The server is taking in another large record. Try again in a moment.")
        except ParlourError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await refuse(Request(scope), error)(scope, receive, send_with_headers)
            return
        if scope["type"] == "http":
            most = limits.upload_bytes if path.startswith(UPLOADS) else limits.body_bytes
            receive = within(receive, connection, limits.record_bytes if is_large_record else most)
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # The server, which keeps the first scope, sends no body.
        if is_large_record:
            senders.add(address)
        try:
            await self.app(scope, receive, send_with_headers)
        finally:
            if is_large_record:
                senders.discard(address)


def add_headers(headers: MutableHeaders, connection: HTTPConnection, cookie: str) -> None:
    for name, value in HEADERS.items():
        headers.setdefault(name, value)
    path = connection.scope["path"]
    headers.setdefault("Cache-Control", "no-cache" if path.startswith(ASSETS) else "no-store")
    # A refused request from another site comes without the cookie, and must not replace it.
    if not path.startswith((*ASSETS, "/api/", "/healthz")) and not is_foreign(connection):
        secure = "; Secure" if connection.scope["scheme"] == "https" else ""
        attributes = f"Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
        headers.append("Set-Cookie", f"{COOKIE}={cookie}; {attributes}")
