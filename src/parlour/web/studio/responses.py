"""Files to download, and pages that stand alone."""

from urllib.parse import quote

from starlette.responses import HTMLResponse, Response

from parlour.packs.export import UNFIT_FOR_FILE_NAMES

# Reports and sheets hold their own styles, so that they can be saved. In return they run and fetch nothing.
DOCUMENT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)


def document(page: str) -> HTMLResponse:
    return HTMLResponse(page, headers={"Content-Security-Policy": DOCUMENT_POLICY})


def attachment(content: bytes, name: str) -> Response:
    name = quote(UNFIT_FOR_FILE_NAMES.sub("-", name), safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(content, media_type="application/octet-stream", headers=headers)
