"""Responses: a template's page, a page that stands alone, a download, and the redirect to a table."""

import re
from urllib.parse import quote

from starlette.responses import HTMLResponse, RedirectResponse, Response

from parlour.packs.names import UNFIT_FOR_FILE_NAMES
from parlour.rendering.templates import render
from parlour.store.database import new_id

# Reports and sheets hold their own styles, so that they can be saved. In return they run and fetch nothing.
DOCUMENT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)
KEY_FIELD = "once"
POSTED_FORM = re.compile(r'<form [^>]*method="post".*?(?=</form>)', re.DOTALL)


def with_key(html: str) -> str:
    """Each form that is posted gets the page's key, by which `once.py` knows a repeat of it."""
    key = f'<input type="hidden" name="{KEY_FIELD}" value="{new_id()}">'
    return POSTED_FORM.sub(lambda form: form[0] + key, html)


def page(template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(with_key(render(template, **values)), status)


def document_with_buttons(html: str) -> HTMLResponse:
    """Like `document`, but its forms may be sent to this server."""
    policy = DOCUMENT_POLICY.replace("form-action 'none'", "form-action 'self'")
    return HTMLResponse(with_key(html), headers={"Content-Security-Policy": policy})


def document(html: str) -> HTMLResponse:
    return HTMLResponse(html, headers={"Content-Security-Policy": DOCUMENT_POLICY})


def attachment_headers(name: str) -> dict[str, str]:
    name = quote(UNFIT_FOR_FILE_NAMES.sub("-", name), safe="")
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}


def attachment(content: bytes, name: str) -> Response:
    return Response(content, media_type="application/octet-stream", headers=attachment_headers(name))


def go_to(table_id: str, from_the_deal: bool = False) -> RedirectResponse:
    return RedirectResponse(f"/t/{table_id}" + ("?since=last-move" if from_the_deal else ""), 303)
