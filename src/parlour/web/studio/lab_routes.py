"""Starting the lab on a pack: simulating it, breaking it, comparing it and tuning it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Game, Json
from parlour.lab.contenders import Gauntlet
from parlour.lab.knobs import Design
from parlour.lab.simulate import Match
from parlour.lab.tune import new_study
from parlour.packs.raw_pack import RawPack
from parlour.studio import lab_jobs
from parlour.studio.lab_jobs import Job
from parlour.studio.studio_pack import STAND_IN, StudioPack
from parlour.tables.errors import TooMuch
from parlour.web.http.forms import text_fields, whole_number
from parlour.web.http.guards import within
from parlour.web.http.responses import page
from parlour.web.http.site import Site, site_of, visitor_of
from parlour.web.studio.access import KIND, PACK_PATH, Unopened
from parlour.web.studio.lab_forms import BOTS, FEWEST_TUNING_GAMES, MOST_LINES, LabForms

router = APIRouter(include_in_schema=False)

HIGHEST_SEED = 10**9 - 1
OUR_STAND_INS = "our stand-ins"


@dataclass(frozen=True)
class Asked:
    """A form that was sent, as a worker reads it. `studio_pack` has none of its content."""

    site: Site
    visitor: str
    studio_pack: StudioPack
    fields: dict[str, str]

    @property
    def title(self) -> str:
        return self.studio_pack.name if self.studio_pack.id else ""

    @cached_property
    def options(self) -> Json:
        fields = self.fields.items()
        return {name.removeprefix("option-"): value for name, value in fields if name.startswith("option-")}

    def games(self, most: int | None = None) -> int:
        most = most or self.site.settings.limits.simulated_games
        return whole_number(self.fields.get("games", ""), "The number of games", most)

    def game(self, pack_id: str | None, options: Json) -> Game:
        game_type = self.studio_pack.game
        players = whole_number(self.fields.get("players", ""), "The number of players", game_type.sizes[-1])
        pack = self.site.saved_pack(self.visitor, game_type.id, pack_id) if pack_id else None
        if deck := self.fields.get("deck"):
            options = {**options, "decks": [self.site.deck(self.visitor, game_type(players, pack), deck)]}
        return game_type(players, pack, options)

    def match(self, pack_id: str | None, options: Json) -> Match:
        seed = whole_number(self.fields.get("seed") or "1", "The seed", HIGHEST_SEED)
        if (bot := self.fields.get("bot", BOTS[0])) not in BOTS:
            raise BadInput(f"The studio simulates with these bots: {', '.join(BOTS)}.")
        return Match.between(self.game(pack_id, options), [bot], seed)

    def lines(self, name: str) -> list[str]:
        lines = [line.strip() for line in self.fields.get(name, "").splitlines() if line.strip()]
        if len(lines) > MOST_LINES:
            raise BadInput(f"Write {MOST_LINES} lines at most in each box.")
        return lines

    def simulate(self) -> Job:
        return lab_jobs.Simulate(self.match(self.studio_pack.ref, self.options), self.title, self.games())

    def explore(self) -> Job:
        match = self.match(self.studio_pack.ref, self.options)
        Gauntlet(match)  # It refuses a game that has no decks.
        return lab_jobs.Explore(match, self.title, self.games())

    def compare(self) -> Job:
        other = self.fields.get("other", STAND_IN)
        name, _, value = self.fields.get("change", "").partition("=")
        other_id, change = None if other == STAND_IN else other, {name: value} if name else {}
        if (other_id or "") == self.studio_pack.ref and not change:
            raise BadInput("Both sides are the same. Choose another pack, or a rule to change.")
        a, b = self.match(other_id, {}), self.match(self.studio_pack.ref, change)
        label = self.site.saved_items.label(self.visitor, KIND, other_id) if other_id else None
        titles = label.name if label else OUR_STAND_INS, self.title or OUR_STAND_INS
        if label and label.id == self.studio_pack.id and a.game.pack.version != b.game.pack.version:
            titles = f"version {a.game.pack.version}", f"version {b.game.pack.version}"
        own = titles[1] + (f" with {name}={value}" if change else "")
        return lab_jobs.Compare(b, self.title, self.games(), a, (titles[0], own))

    def tune(self) -> Job:
        match, pack_id = self.match(self.studio_pack.ref, self.options), self.studio_pack.ref
        games = self.games(LabForms.most_tuning_games(self.site.settings.limits))
        if games < FEWEST_TUNING_GAMES:
            raise BadInput(f"Each version needs at least {FEWEST_TUNING_GAMES} games.")
        found = self.site.saved_items.open(self.visitor, KIND, pack_id) if pack_id else None
        raw = RawPack.from_json(found[1]["manuscript"]) if found else RawPack()
        design = Design(type(match.game), match.game.players, raw, match.game.options)
        job = lab_jobs.Tune(match, self.title, games, design, self.lines("vary"), self.lines("goals"))
        if any(job.parsed()):
            new_study(0)  # It refuses if the search's library is not installed.
        return job


JOBS: dict[str, Callable[[Asked], Job]] = {
    "simulate": Asked.simulate,
    "explore": Asked.explore,
    "compare": Asked.compare,
    "tune": Asked.tune,
}


def job_from(site: Site, kind: str, visitor: str, studio_pack: StudioPack, fields: dict[str, str]) -> Job:
    """A job for the workshop."""
    return JOBS[kind](Asked(site, visitor, studio_pack, fields))


def refusal_page(
    site: Site, kind: str, visitor: str, studio_pack: StudioPack, fields: dict[str, str], problem: str
) -> bytes:
    """A job for the workshop. It gives the form back as it was filled in."""
    pack = site.saved_pack(visitor, studio_pack.game.id, studio_pack.ref) if studio_pack.id else None
    lab = LabForms(site, visitor, studio_pack, studio_pack.game(None, pack), fields)
    return bytes(page("studio/lab_refused.html", lab=lab, kind=kind, problem=problem).body)


def route_for(kind: str) -> None:
    @router.post(f"{PACK_PATH}/{kind}", response_model=None, name=kind)
    async def start(request: Request, studio_pack: Unopened) -> RedirectResponse | HTMLResponse:
        site, visitor = site_of(request), visitor_of(request)
        most = site.settings.limits.body_bytes
        fields = await text_fields(Request(request.scope, within(request.receive, request, most)))
        asked = kind, visitor, replace(studio_pack), fields  # A copy has nothing cached, so it is small.
        try:
            job = await site.workshop.run(job_from, *asked, harmless_twice=True)
            id = await run_in_threadpool(site.simulator.start, visitor, studio_pack.id, job)
        except (BadInput, TooMuch) as error:
            html = await site.workshop.run(refusal_page, *asked, str(error), harmless_twice=True)
            return HTMLResponse(html, 429 if isinstance(error, TooMuch) else 422)
        return RedirectResponse(f"/reports/{id}", 303)


for each in JOBS:
    route_for(each)
