"""The private key, which brings a visitor's seats, packs and decks to another browser.

It follows a `#` in its link, so it reaches no log and no other site, and fetching the link does nothing.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput
from parlour.core.english import counted, listed
from parlour.store.database import new_id, storable
from parlour.store.devices import MOST_FOR_A_KEY, Key
from parlour.store.saved_items import MOST_FOR_ONE_OWNER, PACK, SavedItem
from parlour.tables import seating
from parlour.tables.errors import NoSuchTable
from parlour.web.http.responses import page
from parlour.web.http.site import Site, cookie_of, device_of, public_url, site_of, visitor_of

router = APIRouter(include_in_schema=False, prefix="/key")


@dataclass(frozen=True)
class Things:
    """All that one visitor has."""

    tables: list[str]
    packs: list[SavedItem]
    decks: list[SavedItem]

    @classmethod
    def of(cls, site: Site, visitor: str) -> "Things":
        items = site.saved_items
        return cls(site.host.tables.ids_of(visitor), items.owned(visitor, PACK), items.owned(visitor, "deck"))

    @property
    def in_words(self) -> str:
        """Empty if there are none."""
        kinds = {"table": len(self.tables), "pack": len(self.packs), "deck": len(self.decks)}
        return listed([counted(count, noun) for noun, count in kinds.items() if count], "")

    def saved_by(self, owner: str) -> list[SavedItem]:
        return [item for item in (*self.packs, *self.decks) if item.owner == owner]


def to_the_key(done: str = "") -> RedirectResponse:
    # Without a `#` of its own, a redirect would carry the key's on.
    return RedirectResponse(f"/key?done={done}#" if done else "/key#", 303)


@router.get("")
def show(request: Request, done: str = "") -> HTMLResponse:
    site = site_of(request)
    device = site.host.devices.get(device_of(request))
    things, secret = Things.of(site, device.visitor), device.secret(cookie_of(request))
    invited = site.host.co_designers.of_owner(device.visitor)
    return page(
        "key.html",
        device=device,
        things=things.in_words,
        set_aside=Things.of(site, device.former).in_words if device.former else "",
        link=secret and public_url(request, f"/key/use#{secret}"),
        shared=sum(item.shared for item in things.saved_by(device.visitor)),
        invited_elsewhere=[each.name for each in invited if each.invited_from != device.id],
        most_devices=MOST_FOR_A_KEY,
        done=done,
    )


@router.post("")
def make(request: Request) -> RedirectResponse:
    site_of(request).host.devices.make_key(device_of(request), Key.of(new_id(), cookie_of(request)))
    return to_the_key("made")


@router.post("/replace")
def replace(request: Request, unshare: Annotated[bool, Form()] = False) -> RedirectResponse:
    site, visitor = site_of(request), visitor_of(request)
    site.host.devices.replace_key(device_of(request), Key.of(new_id(), cookie_of(request)), unshare)
    site.broadcasts.check_devices()
    # Whoever had the key may have made themselves a link to a seat.
    for table_id in site.host.tables.ids_of(visitor):
        with suppress(NoSuchTable):
            head = site.host.get(table_id).head
            if any(head.seats[seat].link for seat in head.seats_of(visitor)):
                site.host.change(table_id, partial(seating.drop_links, visitor=visitor))
    return to_the_key("replaced")


@router.post("/leave")
def leave(request: Request) -> RedirectResponse:
    site = site_of(request)
    site.host.devices.leave(device_of(request))
    site.broadcasts.check_devices()
    return to_the_key("left")


def offer_page(request: Request, problem: str = "") -> HTMLResponse:
    site = site_of(request)
    device = site.host.devices.get(device_of(request))
    things = Things.of(site, device.visitor).in_words
    return page("use-key.html", status=422 if problem else 200, device=device, things=things, problem=problem)


@router.get("/use")
def offer(request: Request) -> HTMLResponse:
    return offer_page(request)


def bring_tables(site: Site, giver: str, taker: str) -> None:
    """It comes before all else is moved, so that a server which dies here leaves the rest to a second try."""
    ours, theirs = Things.of(site, giver), Things.of(site, taker)
    if (count := len(ours.saved_by(giver)) + len(theirs.saved_by(taker))) > MOST_FOR_ONE_OWNER:
        raise BadInput(f"Together that is {count} packs and decks, and the limit is {MOST_FOR_ONE_OWNER}.")
    for table_id in ours.tables:
        with suppress(NoSuchTable):
            site.host.change(table_id, partial(seating.hand_over, giver=giver, taker=taker))


@router.post("/use", response_model=None)
def use(
    request: Request,
    key: Annotated[str, Form()] = "",
    own: Annotated[Literal["apart", "merge"], Form()] = "apart",
) -> RedirectResponse | HTMLResponse:
    """`key` may be the whole link. `own` says what becomes of the things that this browser has."""
    site, device, visitor = site_of(request), device_of(request), visitor_of(request)
    stored = Key.of(storable(key).rpartition("#")[2].strip(), cookie_of(request))
    try:
        if (holder := site.host.devices.holder(device, stored)) != visitor and own == "merge":
            bring_tables(site, visitor, holder)
        site.host.devices.use_key(device, stored, merge=own == "merge")
    except BadInput as error:
        return offer_page(request, str(error))
    site.broadcasts.check_devices()
    return to_the_key("used")
