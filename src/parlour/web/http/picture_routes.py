"""Packs' pictures. A link is a secret that only the pages which show the picture hold, so nothing else is asked."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, HTTPException, Request, Response

from parlour.store.picture_links import FOLDER, SUFFIX
from parlour.web.http.site import site_of

router = APIRouter(include_in_schema=False)

KEPT_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
readers = ThreadPoolExecutor(2)  # A gallery asks for a hundred at once, and must not take the moves' threads.


@router.get(FOLDER + "{name}" + SUFFIX)
async def picture(request: Request, name: str) -> Response:
    content = await asyncio.wrap_future(readers.submit(site_of(request).host.pictures.read, name))
    if content is None:
        raise HTTPException(404, "There is no such picture.")
    return Response(content, media_type="image/webp", headers=KEPT_FOR_GOOD)
