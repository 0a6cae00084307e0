"""Jinja. A game's own templates are `<id>/<name>`, from its `table/` folder."""

import re
from functools import cache
from typing import Any

import jinja2
from jinja2.ext import Extension
from lucide.jinja import lucide
from markupsafe import Markup

from parlour.core import Game, Pack, registry
from parlour.core.english import counted
from parlour.core.options import spelling
from parlour.rendering.files import FOLDER
from parlour.rendering.fitting import fit
from parlour.rendering.links import only_here, qr_code
from parlour.rendering.own_look import own_look
from parlour.rendering.plain_table import sorted_view, with_actions


@cache
def icon(name: str) -> Markup:
    return Markup(lucide(name, size=None, aria_hidden="true", **{"class": "icon"}))


def version_mark(pack: Pack) -> Markup:
    """The pack's version, for a corner of a piece. It is empty for a pack that has none."""
    return Markup(f'<small class="version-mark">v{pack.version:d}</small>' if pack.version else "")


def duration(seconds: int) -> str:
    units = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
    name, length = next((name, length) for name, length in units.items() if seconds % length == 0)
    return counted(seconds // length, name)


@cache
def has_file(game: type[Game], name: str) -> bool:
    return (game.folder() / "table" / name).is_file()


def game_template(name: str) -> tuple[str, str, None] | None:
    """Its text, and its path for tracebacks."""
    game_id, _, file = name.partition("/")
    if game_id not in registry.game_ids() or not has_file(game := registry.game_type(game_id), file):
        return None
    path = game.folder() / "table" / file
    return path.read_text(encoding="utf-8"), str(path), None


class Unindent(Extension):
    """A template's indentation is for whoever reads it, and would be a third of every frame."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n +", "\n ", source)  # One space stays, since the newline after a block does not.


environment = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [jinja2.FileSystemLoader(FOLDER / "templates"), jinja2.FunctionLoader(game_template)]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=[Unindent],
)
environment.globals.update(icon=icon, counted=counted, has_file=has_file, game_type=registry.game_type)
environment.globals.update(qr_code=qr_code, only_here=only_here, fit=fit, version_mark=version_mark)
environment.globals.update(own_look=own_look)
environment.filters.update(spelling=spelling, duration=duration)
environment.filters.update(sorted_view=sorted_view, with_actions=with_actions)


def render(template: str, /, **values: Any) -> str:
    return environment.get_template(template).render(values)


@cache
def macros_of(template: str) -> Any:
    return environment.get_template(template).module


def board_of(game: Game) -> Any:
    """The macros that draw a game: its own, or plain ones that draw any view."""
    return macros_of(f"{game.id}/board.html" if has_file(type(game), "board.html") else "table/plain.html")
