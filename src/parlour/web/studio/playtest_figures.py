"""Working out a version's figures in a worker. Each request does a few seconds of it, and stores what it has done."""

import time
from collections.abc import Sequence
from contextlib import suppress

from parlour.core import BadInput
from parlour.store import StoreUnavailable
from parlour.store.playtests import FinishedGame
from parlour.store.room import NoRoom
from parlour.studio.figures import Figures, by_setting
from parlour.studio.outcomes import BotGames, Outcome, OutOfTime, Setting, outcome_of
from parlour.studio.studio_pack import StudioPack
from parlour.tables.errors import NoSuchTable
from parlour.web.http.site import Site

MOST_GAMES = 1000
READING_SECONDS = 4
FIRST_BOT_GAMES, FIRST_BOT_SECONDS = 200, 3
MOST_BOT_GAMES, MORE_BOT_SECONDS = 2000, 10


def outcomes_of(site: Site, games: Sequence[FinishedGame]) -> dict[str, Outcome]:
    """By each game's id. Those that there was no time to read are missing."""
    outcomes, deadline = {}, time.monotonic() + READING_SECONDS
    for game in games:
        if game.outcome is not None:
            outcomes[game.id] = Outcome.from_json(game.outcome)
        elif time.monotonic() < deadline:
            with suppress(NoSuchTable, StoreUnavailable):
                outcomes[game.id] = outcome_of(site.host.get(game.table_id).record())
                site.host.playtests.keep_outcome(game.id, outcomes[game.id].to_json())
    return outcomes


def bot_games(
    site: Site, version: StudioPack, setting: Setting, wanted: int, deadline: float
) -> list[Outcome]:
    """Those that are stored, and as many more of the number wanted as there is time for."""
    store, key = site.host.playtests, (str(version.id), version.version, str(setting))
    stored = store.bot_games(*key)
    games = [Outcome.from_json(each) for each in stored]
    if site.settings.limits.simulations and len(games) < wanted and time.monotonic() < deadline:
        with suppress(OutOfTime, BadInput):
            play = BotGames(setting.match(version.usual_game), deadline)
            while len(games) < wanted:
                games.append(play(len(games)))
    if len(games) > len(stored):
        with suppress(NoRoom, StoreUnavailable):
            store.keep_bot_games(*key, [each.to_json() for each in games])
    return games


def figures_of(site: Site, version: StudioPack, outcomes: Sequence[Outcome]) -> list[Figures]:
    deadline = time.monotonic() + FIRST_BOT_SECONDS
    return [
        Figures(setting, [*games, *bot_games(site, version, setting, FIRST_BOT_GAMES, deadline)])
        for setting, games in by_setting(outcomes).items()
    ]


def play_more(site: Site, version: StudioPack, outcomes: Sequence[Outcome], wanted: str) -> None:
    for setting in by_setting(outcomes):
        if str(setting) == wanted:
            bot_games(site, version, setting, MOST_BOT_GAMES, time.monotonic() + MORE_BOT_SECONDS)
