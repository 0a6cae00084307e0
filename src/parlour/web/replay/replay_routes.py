"""Finished games: stepping through one, its review, playing on from it, and opening a record."""

import shutil
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Form, Request, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import REFEREE, BadInput, Json
from parlour.tables.coach import states
from parlour.web.http.responses import go_to, page
from parlour.web.http.site import site_of, visitor_of
from parlour.web.replay.finding import replayed
from parlour.web.replay.records import open_upload
from parlour.web.replay.steps import Steps, frame_at, viewer_named

router = APIRouter(include_in_schema=False)


@router.get("/t/{table_id}/replay")
def replay(request: Request, table_id: str) -> HTMLResponse:
    site = site_of(request)
    table = replayed(request, table_id)
    steps = Steps(table)
    return page(
        "table/replay.html",
        table=table,
        shown_id=table_id,
        can_comment=table_id == table.id and bool(table.head.seats_of(visitor_of(request))),
        game=type(table.game),
        frame=frame_at(table, steps, 0, REFEREE).html,
        steps=len(steps),
        own_seat=next(iter(table.head.seats_of(visitor_of(request))), 0),
        bots=list(site.host.bots),
    )


@router.get("/t/{table_id}/replay/{step}")
def replay_step(request: Request, table_id: str, step: int, view: str = "all") -> Json:
    table = replayed(request, table_id)
    steps = Steps(table)
    return {**asdict(frame_at(table, steps, step, viewer_named(table, view))), "moves": steps[step].moves}


@router.get("/t/{table_id}/review/{seat}")
def review(request: Request, table_id: str, seat: int) -> HTMLResponse:
    site = site_of(request)
    table = replayed(request, table_id)
    table.require_real_game()
    record = table.record()
    if not 0 <= seat < record.game.players:
        raise BadInput(f"There is no seat {seat} at this table.")
    found, steps, before = site.coach.review(table.id, record, seat), Steps(table), list(states(record))
    presenter = record.game.presenter()

    def explained(mistake: Json) -> Json:
        view = before[mistake["move"]].view(seat)
        labels = {key: presenter.board_label(view, mistake[key], record.names) for key in ("made", "better")}
        step = steps.before_move(mistake["move"])
        return {**mistake, **labels, "step": step}

    return page(
        "table/review.html",
        chances=found["chances"],
        worst=[explained(mistake) for mistake in found["worst"]],
        names=record.names,
        seat=seat,
        moves=max(len(record.moves), 1),
    )


@router.post("/t/{table_id}/play-on")
def play_on(
    request: Request,
    table_id: str,
    moves: Annotated[int, Form()],
    seat: Annotated[int, Form()],
    level: Annotated[str, Form()],
) -> RedirectResponse:
    host = site_of(request).host
    return go_to(
        host.play_on(replayed(request, table_id).record(), moves, seat, level, visitor_of(request)).id
    )


@router.post("/records")
async def open_record(request: Request, record: UploadFile) -> RedirectResponse:
    def copy_to(path: Path) -> None:
        with path.open("wb") as copy:
            shutil.copyfileobj(record.file, copy)

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        await run_in_threadpool(copy_to, path := Path(folder, "record.json"))
        table_id = await site_of(request).workshop.run(
            open_upload, path, record.filename, await run_in_threadpool(visitor_of, request)
        )
    return RedirectResponse(f"/t/{table_id}/replay", 303)
