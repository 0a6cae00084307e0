"""Where the templates, the static files and the fonts are."""

from importlib.resources import files
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "web"
FONTS = ("cinzel", "figtree", "fraunces", "josefin_sans")
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}


def font_file(name: str) -> Path:
    faces = (files(f"fontpkg_{name}") / "files").iterdir()
    return next(Path(str(face)) for face in faces if face.name.endswith(".ttf") and "Italic" not in face.name)
