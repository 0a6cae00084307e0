"""Refusals as responses: a page for a browser that navigates, and JSON for anything else."""

import logging

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from parlour.core import IllegalAction, ParlourError
from parlour.store import StoreUnavailable
from parlour.tables.errors import NotAllowed, NotFound, NotNow, TooMuch
from parlour.web.http.responses import page

log = logging.getLogger(__name__)

STATUSES = {NotAllowed: 403, NotFound: 404, NotNow: 409, TooMuch: 429, StoreUnavailable: 503}
UNAVAILABLE = "The server cannot use its database just now. Try again shortly: no move can count twice."


def status_and_message(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, "There is no such page." if error.detail == "Not Found" else error.detail
    if isinstance(error, RequestValidationError):
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors()]
        return 422, " ".join(faults[:10])
    if isinstance(error, StoreUnavailable):
        log.warning("%s", error)
        return 503, UNAVAILABLE
    status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 422)
    return status, error.reason if isinstance(error, IllegalAction) else str(error)


def refuse(request: Request, error: Exception) -> Response:
    status, message = status_and_message(error)
    message = message.encode(errors="replace").decode()
    response: Response
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        response = page("refused.html", status=status, message=message)
    else:
        rule = {"rule": error.rule} if isinstance(error, IllegalAction) else {}
        response = JSONResponse({"detail": message, **rule}, status)
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def handle_refusals(app: FastAPI) -> None:
    for kind in (ParlourError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, refuse)
