"""What a move costs a server in CPU time. Servers take turns, so a busy machine changes the ratios little."""

import asyncio
import statistics
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from benchmarks.load_clients import Page, Pair
from benchmarks.load_releases import GAMES, Release, cpu_seconds, verdict
from benchmarks.load_tables import Script
from benchmarks.timing import heading, row
from parlour.store.database import new_id
from tests.servers import Server

WARMING_TABLES = 2
TARGETS = {"page": 1 / 3, "json": 1 / 2}
SPECTATORS, SPECTATORS_TARGET = 200, 3
OLD_MOVES_WATCHED = 6  # Each takes that release most of a second.


@dataclass
class Cost:
    seconds: float = 0.0
    moves: int = 0
    bytes: int = 0

    @property
    def ms(self) -> float:
        return 1000 * self.seconds / self.moves

    async def add(self, server: Server, script: Script, route: str, spectators: int = 0) -> None:
        """Plays a script out, with both seats' pages open and showing every scene."""
        pair = await Pair.sit_down(server.port, script, route)
        watching = await asyncio.gather(
            *(Page.open(server.port, script.table, new_id()) for _ in range(spectators))
        )
        await asyncio.sleep(0.5 if spectators else 0.05)  # The news of who has come is no part of a move.
        before, received = cpu_seconds(server), sum(page.received for page in pair.pages)
        while script.answers:
            await pair.move(every_page=watching)
            self.moves += 1
        self.seconds += cpu_seconds(server) - before
        self.bytes += sum(page.received for page in pair.pages) - received
        await asyncio.gather(pair.leave(), *(page.close() for page in watching))
        await asyncio.sleep(0.5 if spectators else 0)


async def costs_by(
    route: str, folder: Path, releases: Sequence[Release], tables: int
) -> list[dict[str, Cost]]:
    locations = [str(folder / f"{route}-{release.route}.sqlite") for release in releases]
    scripts = [
        release.scripts(location, WARMING_TABLES + tables, in_parts=route == "json")
        for release, location in zip(releases, locations, strict=True)
    ]
    costs = [{game: Cost() for game in GAMES} for _ in releases]
    with ExitStack() as running:
        servers = [
            running.enter_context(each.serve(at)) for each, at in zip(releases, locations, strict=True)
        ]
        for table in range(WARMING_TABLES + tables):
            for game in GAMES:
                for release, server, stored, found in zip(releases, servers, scripts, costs, strict=True):
                    cost = found[game] if table >= WARMING_TABLES else Cost()
                    await cost.add(server, stored[game][table], release.route if route == "page" else route)
    return costs


async def cost_section(folder: Path, releases: Sequence[Release], tables: int) -> None:
    heading(
        "Server CPU ms a move, with two pages open",
        *("sent by", "release", *GAMES, "mean", "kB to each page", "of the old release's"),
    )
    for route, target in TARGETS.items():
        costs = await costs_by(route, folder, releases, tables)
        means = [statistics.fmean(cost.ms for cost in found.values()) for found in costs]
        for release, found, mean in zip(releases, costs, means, strict=True):
            sent = statistics.fmean(cost.bytes / cost.moves / 2000 for cost in found.values())
            ratio = mean / means[-1]
            against = "" if release is releases[-1] else f"{ratio:.2f}, {verdict(ratio <= target)}"
            row(
                route,
                release.name,
                *(f"{cost.ms:.2f}" for cost in found.values()),
                f"{mean:.2f}",
                f"{sent:.1f}",
                against,
            )


async def spectators_section(folder: Path, releases: Sequence[Release], tables: int) -> None:
    heading(
        "Server CPU ms for the same moves, watched and not",
        *(
            "release",
            "moves",
            "no spectator",
            f"{SPECTATORS} spectators",
            "ratio",
            f"at most {SPECTATORS_TARGET}",
        ),
    )
    for release in releases:
        is_old, costs = release is not releases[0], {0: Cost(), SPECTATORS: Cost()}
        locations = [str(folder / f"watched-{release.route}-{count}.sqlite") for count in costs]
        scripts = [release.scripts(at, WARMING_TABLES + (1 if is_old else tables)) for at in locations]
        with ExitStack() as running:
            servers = [running.enter_context(release.serve(location)) for location in locations]
            for game in GAMES:
                for table, alike in enumerate(zip(*(stored[game] for stored in scripts), strict=True)):
                    for server, script, (count, cost) in zip(servers, alike, costs.items(), strict=True):
                        if table < WARMING_TABLES:
                            await Cost().add(server, script, release.route)
                            continue
                        while is_old and len(script.answers) > OLD_MOVES_WATCHED:
                            script.answers.pop()
                        await cost.add(server, script, release.route, count)
        alone, watched = costs.values()
        ratio = watched.ms / alone.ms
        figures = (f"{figure:.2f}" for figure in (alone.ms, watched.ms, ratio))
        row(release.name, alone.moves, *figures, verdict(ratio <= SPECTATORS_TARGET))
