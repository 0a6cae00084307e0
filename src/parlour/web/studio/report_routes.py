"""A run of the lab: following it, stopping it, reading its report, and the buttons in that."""

import base64
import gzip
import json
import re
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from parlour.core import Json, registry
from parlour.core.record import Record
from parlour.packs.raw_pack import RawPack
from parlour.store.simulations import Simulation
from parlour.studio.studio_pack import STAND_IN, StudioPack
from parlour.web.decks.catalogue import catalogue_for
from parlour.web.decks.deck_routes import OpenDeck, builder_page
from parlour.web.http.hand_over import MayBeHeavy, leave_to_worker
from parlour.web.http.responses import attachment, document_with_buttons, page
from parlour.web.http.site import site_of, visitor_of
from parlour.web.studio.access import back_to, keep, visible_pack
from parlour.web.studio.pack_routes import short_name

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

REPORT_PATH = "/reports/{report_id}"
PLACE_FOR_A_BUTTON = re.compile(r"<!--studio (game|deck|pack) (\d+)-->")
BUTTONS = {
    "game": '<form method="post" action="{url}"><button>Watch the replay</button></form>',
    "deck": '<a href="{url}">Open in the builder</a>',
    "pack": '<form method="post" action="{url}"><button>Save as a new pack</button></form>',
}


def own_simulation(request: Request, report_id: str) -> Simulation:
    found = site_of(request).simulator.store.get(visitor_of(request), report_id)
    if found is None:
        raise HTTPException(404, "There is no such report. It may have been deleted, or be someone else's.")
    return found


OwnSimulation = Annotated[Simulation, Depends(own_simulation)]


def pack_url(simulation: Simulation) -> str:
    return f"/studio/{simulation.game}/{simulation.pack or STAND_IN}"


def written_report(request: Request, simulation: OwnSimulation) -> Json:
    """It may hold megabytes of games, so a worker reads it."""
    if not simulation.is_done:
        raise HTTPException(404, "This simulation has no report.")
    leave_to_worker(request)
    return site_of(request).simulator.store.report(simulation.owner, simulation.id) or {"page": ""}


Written = Annotated[Json, Depends(written_report)]


@router.get(REPORT_PATH)
def report(request: Request, simulation: OwnSimulation) -> HTMLResponse:
    """The report, or until there is one, the progress."""
    if simulation.is_done:
        return document_with_buttons(in_the_studio(written_report(request, simulation)["page"], simulation))
    return page(
        "studio/progress.html",
        simulation=simulation,
        game=registry.game_type(simulation.game),
        pack_url=pack_url(simulation),
        limits=site_of(request).settings.limits,
    )


def in_the_studio(report: str, simulation: Simulation) -> str:
    """Users' text is escaped in a report, so it cannot pass for a place for a button."""
    url = f"/reports/{simulation.id}"
    links = f'<a href="{pack_url(simulation)}">Back to the pack</a><a href="{url}/download">Download this page</a>'
    report = report.replace("<main>", f"<nav>{links}</nav><main>", 1)
    return PLACE_FOR_A_BUTTON.sub(lambda at: BUTTONS[at[1]].format(url=f"{url}/{at[1]}/{at[2]}"), report)


@router.get(REPORT_PATH + "/progress")
def progress(simulation: OwnSimulation) -> Json:
    return {"played": simulation.played, "planned": simulation.planned, "live": simulation.is_live}


@router.get(REPORT_PATH + "/download")
def download(simulation: OwnSimulation, written: Written) -> Response:
    return attachment(written["page"].encode(), f"{simulation.game}-report.html")


def part_of(written: Json, kind: str, number: int) -> Any:
    if not 0 < number <= len(written.get(kind, ())) or not written[kind][number - 1]:
        raise HTTPException(404, "The report has no such thing.")
    return written[kind][number - 1]


@router.post(REPORT_PATH + "/game/{number}")
def watch(request: Request, written: Written, number: int) -> RedirectResponse:
    """The server wrote the record itself, so its pack needs no check."""
    file = base64.b64decode(part_of(written, "games", number))
    record = Record.from_json(json.loads(gzip.decompress(file)))
    table = site_of(request).host.open_record(record, visitor_of(request))
    return RedirectResponse(f"/t/{table.id}/replay", 303)


@router.get(REPORT_PATH + "/deck/{number}")
def open_deck(request: Request, simulation: OwnSimulation, written: Written, number: int) -> HTMLResponse:
    """It is the visitor's to save, or not."""
    found, pack = part_of(written, "decks", number), simulation.pack or ""
    deck = OpenDeck(short_name(found["name"]), found["cards"], pack)
    return builder_page(request, simulation.game, deck, catalogue_for(request, simulation.game, pack), pack)


@router.post(REPORT_PATH + "/pack/1")
def save_tuned(request: Request, simulation: OwnSimulation, written: Written) -> RedirectResponse:
    """A report keeps no picture alive, so the new pack has those that the old one has now."""
    original = visible_pack(request, simulation.game, simulation.pack or STAND_IN)
    if "pack" not in written:
        raise HTTPException(404, "This report has no tuned pack.")
    raw = replace(RawPack.from_json(written["pack"]), pictures=original.raw.pictures)
    name = short_name(f"Tuned {original.name if original.id else original.game.title}")
    return back_to(keep(request, StudioPack(original.game, raw, name=name), "Tuned in the lab"))


@router.post(REPORT_PATH + "/stop")
def stop(request: Request, simulation: OwnSimulation) -> RedirectResponse:
    site_of(request).simulator.store.stop(simulation.owner, simulation.id)
    return RedirectResponse(f"/reports/{simulation.id}", 303)


@router.post(REPORT_PATH + "/delete")
def delete(request: Request, simulation: OwnSimulation) -> RedirectResponse:
    site_of(request).simulator.store.delete(simulation.owner, simulation.id)
    return RedirectResponse(pack_url(simulation), 303)
