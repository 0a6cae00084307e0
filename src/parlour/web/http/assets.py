"""Files that pages load: our static ones, each game's, and fonts from their packages."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

from parlour.core import registry
from parlour.rendering.files import FONTS, MEDIA_TYPES, font_file

router = APIRouter(include_in_schema=False)


@cache
def game_assets() -> dict[tuple[str, str], Path]:
    return {
        (game_id, path.name): path
        for game_id, game in registry.game_types().items()
        for path in (game.folder() / "table").glob("*")
        if path.suffix in MEDIA_TYPES
    }


@router.get("/assets/{game_id}/{name}")
def game_asset(game_id: str, name: str) -> FileResponse:
    if (path := game_assets().get((game_id, name))) is None:
        raise HTTPException(404)
    return FileResponse(path, media_type=MEDIA_TYPES[path.suffix])


@router.get("/fonts/{name}.ttf")
def font(name: str) -> FileResponse:
    if name not in FONTS:
        raise HTTPException(404)
    return FileResponse(font_file(name), media_type="font/ttf", headers={"Cache-Control": "max-age=604800"})
