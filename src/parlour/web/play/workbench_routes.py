"""A workbench's tools: what they show of the table, and what they do to it."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from parlour.core import Json
from parlour.core.workbench import Edit
from parlour.rendering.templates import macros_of
from parlour.tables.workbench import own_trial, rearrange, workbench_of
from parlour.web.http.site import site_of, visitor_of

router = APIRouter(include_in_schema=False, prefix="/t/{table_id}/workbench")


@router.get("")
def contents(request: Request, table_id: str) -> Json:
    table = site_of(request).host.get(table_id)
    own_trial(table, visitor_of(request))
    bench, names = workbench_of(table.game), table.head.names
    areas = [bench.areas(table.state, seat) for seat in range(len(names))]
    return {"html": macros_of("table/workbench.html").contents(bench, names, areas)}


@router.post("")
def change(request: Request, table_id: str, edit: Annotated[Edit, Body()]) -> None:
    site_of(request).host.change(table_id, lambda table: rearrange(table, visitor_of(request), edit))
