"""Letting somebody else edit a pack, and taking that back."""

import base64
import hmac
from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput
from parlour.store.co_designers import CoDesigner
from parlour.store.database import new_id
from parlour.studio.studio_pack import StudioPack
from parlour.tables.head import LONGEST_NAME, hashed, one_line
from parlour.web.http.responses import page
from parlour.web.http.site import cookie_of, device_of, game_named, public_url, site_of, visitor_of
from parlour.web.studio.access import KIND, PACK_PATH, Owned, OwnUnopened, back_to, unopened_pack

router = APIRouter(include_in_schema=False)

SECRET_LENGTH = 22


def secret_of(request: Request, id: str) -> str:
    """Only its hash is stored, and the browser that made an invitation can work it out again."""
    digest = hmac.digest(cookie_of(request).encode(), f"invitation {id}".encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode()[:SECRET_LENGTH]


def invitations(request: Request, studio_pack: StudioPack) -> list[tuple[CoDesigner, str]]:
    """Each co-designer, with the link if it is unused and was made on this device."""

    def link(each: CoDesigner) -> str:
        if each.visitor or each.invited_from != device_of(request):
            return ""
        return public_url(request, f"{studio_pack.newest_url}/join#{secret_of(request, each.id)}")

    return [(each, link(each)) for each in site_of(request).host.co_designers.of_pack(str(studio_pack.id))]


@router.post(PACK_PATH + "/co-designers")
def invite(request: Request, studio_pack: Owned, name: Annotated[str, Form()] = "") -> RedirectResponse:
    name = one_line(name, LONGEST_NAME, "A name")
    invited = CoDesigner(new_id(), str(studio_pack.id), name, None, device_of(request))
    site_of(request).host.co_designers.invite(invited, hashed(secret_of(request, invited.id)))
    return back_to(studio_pack, "#co-designers")


@router.post(PACK_PATH + "/co-designers/{id}/remove")
def remove(request: Request, studio_pack: Owned, id: str) -> RedirectResponse:
    site_of(request).host.co_designers.remove(str(studio_pack.id), id)
    return back_to(studio_pack, "#co-designers")


@router.post(PACK_PATH + "/leave")
def leave(request: Request, studio_pack: OwnUnopened) -> RedirectResponse:
    site_of(request).host.co_designers.leave(str(studio_pack.id), visitor_of(request))
    return RedirectResponse("/studio", 303)


@router.get(PACK_PATH + "/join")
def offer(game_id: str) -> HTMLResponse:
    """The secret follows a `#`, so this page cannot know it, and tells nothing of the pack."""
    return page("studio/join.html", game=game_named(game_id))


@router.post(PACK_PATH + "/join")
def join(
    request: Request, game_id: str, pack_id: str, secret: Annotated[str, Form()] = ""
) -> RedirectResponse:
    """Somebody who may edit the pack already leaves the invitation unused."""
    site, visitor = site_of(request), visitor_of(request)
    label = site.saved_items.label(visitor, KIND, pack_id)
    if label is None or not label.editable:
        if len(secret) != SECRET_LENGTH:
            raise BadInput(
                "The invitation's link was cut short, or its page had not loaded. Open all of it again."
            )
        site.host.co_designers.accept(pack_id, hashed(secret), visitor)
    # Without a `#` of its own, a redirect would carry the secret on.
    return back_to(unopened_pack(request, game_id, pack_id), "#")
