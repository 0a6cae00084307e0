"""Turning a browser's notifications on and off. They are the visitor's, and hold for all of their tables."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Body, Request
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from parlour.core import BadInput, Json
from parlour.rendering.files import FOLDER
from parlour.store.push import PushSubscription
from parlour.web.http.site import device_of, public_url, site_of, visitor_of

router = APIRouter(include_in_schema=False)

LONGEST_ENDPOINT = 2000
LONGEST_KEY = 100
LONGEST_HOST_NAME = 253

Endpoint = Annotated[str, Body(embed=True, max_length=LONGEST_ENDPOINT)]


class Keys(BaseModel):
    p256dh: str = Field(max_length=LONGEST_KEY)
    auth: str = Field(max_length=LONGEST_KEY)


@router.get("/notification-worker.js")
def worker() -> FileResponse:
    """At the root, since a service worker serves only the pages below its own address."""
    return FileResponse(FOLDER / "static" / "alerts" / "notification-worker.js", media_type="text/javascript")


@router.get("/push/key")
def key(request: Request) -> Json:
    return {"key": site_of(request).notifier.public_key()}


@router.post("/push/subscribe")
def subscribe(request: Request, endpoint: Endpoint, keys: Keys) -> None:
    site_of(request).notifier.subscribe(
        PushSubscription(endpoint, visitor_of(request), keys.p256dh, keys.auth, host_name(request)),
        device_of(request),
    )


@router.post("/push/unsubscribe")
def unsubscribe(request: Request, endpoint: Endpoint) -> None:
    site_of(request).notifier.subscriptions.remove(visitor_of(request), endpoint)


def host_name(request: Request) -> str:
    """This server's name, which push services are given as the sender's contact."""
    try:
        name = urlsplit(public_url(request, "")).hostname
    except ValueError:
        name = None
    if not name or len(name) > LONGEST_HOST_NAME:
        raise BadInput("The request does not say which host it is for.")
    return name
