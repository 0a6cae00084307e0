"""Refusals as responses: a page for a browser that navigates, and JSON for anything else."""

import errno
import logging
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from parlour.core import IllegalAction, ParlourError
from parlour.store import StoreUnavailable
from parlour.store.database import DiskFull
from parlour.store.room import NoRoom
from parlour.tables.errors import NotAllowed, NotFound, NotNow, TooMuch
from parlour.web.http.responses import page
from parlour.web.http.way_back import way_back

log = logging.getLogger(__name__)

STATUSES = {NotAllowed: 403, NotFound: 404, NotNow: 409, TooMuch: 429, NoRoom: 429, StoreUnavailable: 503}
UNAVAILABLE = "The server cannot use its database just now. Try again shortly: no move can count twice."
DISK_FULL = "The server's disk is full, so this was not saved. Deleting a table or a pack still works, and makes room."
WORKER_DIED = "The process that was working on this stopped, perhaps for lack of memory. Try again."
NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
BROKEN = "Something went wrong in the server. Its log has the details."
MOST_FAULTS = 10

PLAIN_WORDS = {
    HTTPStatus.NOT_FOUND.phrase: "There is no such page.",
    HTTPStatus.METHOD_NOT_ALLOWED.phrase: "This address cannot be used in that way. It may belong to a button.",
}
"""For the refusals that the router makes, which say only the name of their status."""

FAULTS = {
    "missing": "is missing",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "bool_parsing": "must be yes or no",
    "string_type": "must be text",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be at most {le}",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "literal_error": "must be {expected}",
    "string_too_long": "must have at most {max_length} characters",
    "too_long": "must have at most {max_length} entries",
    "too_short": "has too few entries",
}
"""By Pydantic's type of error."""


def fault_in_words(fault: Mapping[str, Any]) -> str:
    source, *names = (part for part in fault["loc"] if isinstance(part, str))
    if not names:
        return "What was sent cannot be read."
    place = "in the address" if source in ("path", "query") else "in what was sent"
    wrong = FAULTS.get(fault["type"], "cannot be read").format_map(fault.get("ctx", {}))
    return f'The "{names[0].replace("_", " ")}" {place} {wrong}.'


def fault_for_programs(fault: Mapping[str, Any]) -> str:
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}."


def status_and_message(error: Exception, for_programs: bool = False) -> tuple[int, str]:
    # An upload waits in a temporary file, and the framework wraps a failure to write that.
    if isinstance(error, DiskFull) or any(
        isinstance(each, OSError) and each.errno in NO_SPACE for each in (error, error.__cause__)
    ):
        log.warning("The disk is full: %s", error)
        return 503, DISK_FULL
    if isinstance(error, BrokenExecutor):
        log.warning("A worker process died.")
        return 503, WORKER_DIED
    if isinstance(error, HTTPException):
        return error.status_code, PLAIN_WORDS.get(error.detail, error.detail)
    if isinstance(error, RequestValidationError):
        describe = fault_for_programs if for_programs else fault_in_words
        return 422, " ".join(dict.fromkeys(map(describe, error.errors()[:MOST_FAULTS])))
    if isinstance(error, StoreUnavailable):
        log.warning("%s", error)
        return 503, UNAVAILABLE
    if not isinstance(error, ParlourError):
        return 500, BROKEN
    status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 422)
    return status, error.reason if isinstance(error, IllegalAction) else str(error)


def refuse(request: Request, error: Exception) -> Response:
    for_programs = request.url.path.startswith("/api/")
    status, message = status_and_message(error, for_programs)
    message = message.encode(errors="replace").decode()
    response: Response
    if "text/html" in request.headers.get("accept", "") and not for_programs:
        back, posted = way_back(request, status), request.method == "POST"
        response = page("refused.html", status=status, message=message, back=back, posted=posted)
    else:
        rule = {"rule": error.rule} if isinstance(error, IllegalAction) else {}
        response = JSONResponse({"detail": message, **rule}, status)
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def handle_refusals(app: FastAPI) -> None:
    for kind in (ParlourError, HTTPException, RequestValidationError, BrokenExecutor, Exception):
        app.add_exception_handler(kind, refuse)
