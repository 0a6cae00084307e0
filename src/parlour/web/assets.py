"""Files that pages load: our static ones, each game's, and fonts from their packages."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

from parlour.core import registry

router = APIRouter(include_in_schema=False)

FONTS = ("cinzel", "figtree", "fraunces", "josefin_sans")
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}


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


def font_file(name: str) -> Path:
    faces = (files(f"fontpkg_{name}") / "files").iterdir()
    return next(Path(str(face)) for face in faces if face.name.endswith(".ttf") and "Italic" not in face.name)


@router.get("/fonts/{name}.ttf")
def font(name: str) -> FileResponse:
    if name not in FONTS:
        raise HTTPException(404)
    return FileResponse(font_file(name), media_type="font/ttf", headers={"Cache-Control": "max-age=604800"})
