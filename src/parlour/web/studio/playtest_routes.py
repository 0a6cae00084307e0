"""What people's games say of a pack: the finished games of each version, their figures, and the comments."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core.pack import HIGHEST_VERSION
from parlour.store.playtests import FinishedGame
from parlour.studio.figures import GROUPS
from parlour.studio.outcomes import Outcome
from parlour.tables.errors import NoSuchTable
from parlour.tables.head import Head
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.site import site_of
from parlour.web.studio.access import PACK_PATH, Own, OwnUnopened, back_to, version_of
from parlour.web.studio.gallery_routes import gallery_page
from parlour.web.studio.playtest_figures import MOST_BOT_GAMES, MOST_GAMES, figures_of, outcomes_of, play_more

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

COMMENT_PATH = PACK_PATH + "/comments/{comment_id}"
GAMES_A_PAGE = 30
MOST_COMMENTS_SHOWN = 300

VersionField = Annotated[int, Form(ge=1, le=HIGHEST_VERSION)]


@dataclass(frozen=True)
class Listed:
    """A game as the designers' list has it. `outcome` is None until it has been read."""

    game: FinishedGame
    head: Head
    outcome: Outcome | None


@router.get(PACK_PATH + "/playtests")
def playtests(
    request: Request,
    studio_pack: Own,
    version: Annotated[int, Query(ge=0, le=HIGHEST_VERSION)] = 0,
    page: Annotated[int, Query(ge=1, le=MOST_GAMES)] = 1,
) -> HTMLResponse:
    """By default, of the latest version that has comments to read, or else any games or comments."""
    site, id = site_of(request), str(studio_pack.id)
    host = site.host
    played = {*host.playtests.counts(id), *host.comments.versions(id)}
    shown = version_of(
        request,
        studio_pack,
        version or max(host.comments.waiting(id)[0] or played, default=studio_pack.version),
    )
    games = host.playtests.of_version(id, shown.version, MOST_GAMES)
    outcomes, listed = outcomes_of(site, games), []
    for game in games[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE]:
        with suppress(NoSuchTable):
            listed.append(Listed(game, host.get(game.table_id).head, outcomes.get(game.id)))
    return gallery_page(
        request,
        studio_pack,
        section="playtests",
        tested=shown,
        usual=shown.usual_game if shown.checked.is_playable else shown.game(),
        played=sorted({*played, shown.version, studio_pack.version}, reverse=True),
        listed=listed,
        page=page,
        has_more=len(games) > page * GAMES_A_PAGE,
        unread=len(games) - len(outcomes),
        void=sum(outcome.void for outcome in outcomes.values()),
        figures=figures_of(site, shown, list(outcomes.values())),
        groups=GROUPS,
        comments=host.comments.on_version(id, shown.version, MOST_COMMENTS_SHOWN),
        most_comments=MOST_COMMENTS_SHOWN,
        most_games=MOST_GAMES,
        most_bot_games=MOST_BOT_GAMES,
    )


@router.post(PACK_PATH + "/playtests/bots")
def more_bot_games(
    request: Request, studio_pack: Own, version: VersionField, setting: Annotated[str, Form()]
) -> RedirectResponse:
    site = site_of(request)
    outcomes = outcomes_of(site, site.host.playtests.of_version(str(studio_pack.id), version, MOST_GAMES))
    play_more(site, version_of(request, studio_pack, version), list(outcomes.values()), setting)
    return back_to(studio_pack, f"/playtests?version={version}#figures")


@router.post(COMMENT_PATH)
def mark(
    request: Request,
    studio_pack: OwnUnopened,
    comment_id: str,
    version: VersionField,
    done: Annotated[bool, Form()],
) -> RedirectResponse:
    site_of(request).host.comments.mark(str(studio_pack.id), comment_id, done)
    return back_to(studio_pack, f"/playtests?version={version}#comments")


@router.post(COMMENT_PATH + "/delete")
def delete(
    request: Request, studio_pack: OwnUnopened, comment_id: str, version: VersionField
) -> RedirectResponse:
    site_of(request).host.comments.delete(str(studio_pack.id), comment_id)
    return back_to(studio_pack, f"/playtests?version={version}#comments")
