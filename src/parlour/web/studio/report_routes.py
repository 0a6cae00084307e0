"""The Simulate button: starting a simulation, following it, stopping it and reading its report."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from parlour.core import BadInput, Json, registry
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.store.simulations import Simulation
from parlour.studio.studio_pack import STAND_IN, StudioPack
from parlour.tables.errors import TooMuch
from parlour.web.http.forms import Fields, whole_number
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.responses import attachment, document, page
from parlour.web.http.site import Site, site_of, visitor_of
from parlour.web.studio.access import PACK_PATH, Unopened, pack_to_show
from parlour.web.studio.gallery_routes import BOTS, gallery_page

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

REPORT_PATH = "/reports/{report_id}"
HIGHEST_SEED = 10**9 - 1


def study_from(site: Site, visitor: str, studio_pack: StudioPack, fields: dict[str, str]) -> Study:
    games = whole_number(fields.get("games", ""), "The number of games", site.settings.limits.simulated_games)
    players = whole_number(fields.get("players", ""), "The number of players", studio_pack.game.sizes[-1])
    seed = whole_number(fields.get("seed") or "1", "The seed", HIGHEST_SEED)
    if (bot := fields.get("bot", BOTS[0])) not in BOTS:
        raise BadInput(f"The studio simulates with these bots: {', '.join(BOTS)}.")
    options: Json = {
        name.removeprefix("option-"): value for name, value in fields.items() if name.startswith("option-")
    }
    pack = site.saved_pack(visitor, studio_pack.game.id, studio_pack.id) if studio_pack.id else None
    if fields.get("deck"):
        options["decks"] = [site.deck(visitor, studio_pack.game(players, pack), fields["deck"])]
    return Study(Match.between(studio_pack.game(players, pack, options), [bot], seed), games, trials=games)


@router.post(PACK_PATH + "/simulate", response_model=None)
def simulate(request: Request, studio_pack: Unopened, fields: Fields) -> RedirectResponse | HTMLResponse:
    """The server looks after a simulation, and a worker draws the page that refuses one."""
    site, visitor = site_of(request), visitor_of(request)
    if not hasattr(request.state, "refusal"):
        try:
            study = study_from(site, visitor, studio_pack, fields)
            title = f"{study.match.game.players} players, {study.match.bots[0]} bots"
            id = site.simulator.start(
                visitor, studio_pack.id, studio_pack.name if studio_pack.id else "", title, study
            )
            return RedirectResponse(f"/reports/{id}", 303)
        except (BadInput, TooMuch) as error:
            request.state.refusal = 429 if isinstance(error, TooMuch) else 422, str(error)
    status, problem = request.state.refusal
    shown = pack_to_show(request, studio_pack.game.id, studio_pack.id or STAND_IN)
    response = gallery_page(request, shown, problem=problem)
    response.status_code = status
    return response


def own_simulation(request: Request, report_id: str) -> Simulation:
    found = site_of(request).simulator.store.get(visitor_of(request), report_id)
    if found is None:
        raise HTTPException(404, "There is no such report. It may have been deleted, or be someone else's.")
    return found


OwnSimulation = Annotated[Simulation, Depends(own_simulation)]


def pack_url(simulation: Simulation) -> str:
    return f"/studio/{simulation.game}/{simulation.pack or STAND_IN}"


@router.get(REPORT_PATH)
def report(request: Request, simulation: OwnSimulation) -> HTMLResponse:
    """The report, or until there is one, the progress."""
    links = {
        "Back to the pack": pack_url(simulation),
        "Download this page": f"/reports/{simulation.id}/download",
    }
    if written := site_of(request).simulator.store.report(simulation.owner, simulation.id):
        return document(with_links(written, links))
    return page(
        "studio/progress.html",
        simulation=simulation,
        game=registry.game_type(simulation.game),
        pack_url=pack_url(simulation),
        limits=site_of(request).settings.limits,
    )


def with_links(report: str, links: dict[str, str]) -> str:
    anchors = "".join(f'<a href="{url}">{label}</a>' for label, url in links.items())
    return report.replace("<main>", f"<nav>{anchors}</nav><main>", 1)


@router.get(REPORT_PATH + "/progress")
def progress(simulation: OwnSimulation) -> Json:
    return {"played": simulation.played, "planned": simulation.planned, "live": simulation.is_live}


@router.get(REPORT_PATH + "/download")
def download(request: Request, simulation: OwnSimulation) -> Response:
    written = site_of(request).simulator.store.report(simulation.owner, simulation.id)
    if written is None:
        raise HTTPException(404, "This simulation has no report.")
    return attachment(written.encode(), f"{simulation.game}-balance.html")


@router.post(REPORT_PATH + "/stop")
def stop(request: Request, simulation: OwnSimulation) -> RedirectResponse:
    site_of(request).simulator.store.stop(simulation.owner, simulation.id)
    return RedirectResponse(f"/reports/{simulation.id}", 303)


@router.post(REPORT_PATH + "/delete")
def delete(request: Request, simulation: OwnSimulation) -> RedirectResponse:
    site_of(request).simulator.store.delete(simulation.owner, simulation.id)
    return RedirectResponse(pack_url(simulation), 303)
