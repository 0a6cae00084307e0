"""The reference for a column whose cells are written in a language of their own."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from parlour.core import Json, registry
from parlour.packs import Column, PackFormat
from parlour.web.http.responses import page
from parlour.web.http.site import game_named

router = APIRouter(include_in_schema=False)


def address_of(link: str) -> str:
    """A link to another of the manual's pages leads to that game's rules, or else to the studio."""
    if manual := re.fullmatch(r"([\w-]+)\.md(#.*)?", link):
        return f"/rules/{manual[1]}" if manual[1] in registry.game_ids() else "/studio"
    return link


@cache
def reference_in(path: Path) -> Json:
    """A Markdown file's title, its sections by their anchors, and the rest of it as HTML."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    _, title, _, *tokens = markdown.parse(path.read_text(encoding="utf-8"))
    sections = {}
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-")
            token.attrSet("id", anchor)
            sections[anchor] = following.content
        for link in (child for child in token.children or () if child.type == "link_open"):
            link.attrSet("href", address_of(str(link.attrGet("href"))))
    body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
    return {"title": title.content, "sections": sections, "body": body}


def columns_of(pack_format: object) -> Iterator[Column]:
    tables = pack_format.tables if isinstance(pack_format, PackFormat) else ()
    return (column for table in tables for column in table.columns)


@router.get("/reference/{game_id}/{name}")
def reference(game_id: str, name: str) -> HTMLResponse:
    game = game_named(game_id)
    for column in columns_of(game.pack_format):
        if column.name == name and column.reference:
            return page("studio/reference.html", game=game, **reference_in(column.reference))
    raise HTTPException(404, "There is no such reference.")
