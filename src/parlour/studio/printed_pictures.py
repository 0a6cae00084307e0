"""Putting each picture into printed sheets once, however many pieces show it."""

import re
import secrets
from dataclasses import replace

from parlour.core import Game

MARK = f"/picture-{secrets.token_hex(8)}-"  # It never leaves the process, so no user's text has it.
MARKED = re.compile(rf"{MARK}(\d+)")
IMG = re.compile(rf'(<img\s[^>]*?)(?<=\s)src="{MARK}(\d+)"')
SVG_IMAGE = re.compile(rf'<image(\s[^>]*?)(?<=\s)(?:xlink:)?href="{MARK}(\d+)"([^>]*?)(?:/>|>\s*</image>)')
FITS = {"slice": "cover", "none": "fill"}


class PrintedPictures:
    """`game` draws a mark for each picture. In the finished page, a rule of style gives each element its own."""

    def __init__(self, game: Game) -> None:
        self.urls = list(dict.fromkeys(game.pack.pictures.values()))
        marks = {url: f"{MARK}{number}" for number, url in enumerate(self.urls)}
        pack = replace(game.pack, pictures={title: marks[url] for title, url in game.pack.pictures.items()})
        self.game = type(game)(game.players, pack, game.options) if marks else game

    def new_mark(self, url: str) -> str:
        self.urls.append(url)
        return f"{MARK}{len(self.urls) - 1}"

    def marks_in(self, markup: str) -> list[str]:
        return list(dict.fromkeys(mark[0] for mark in MARKED.finditer(markup)))

    def url_of(self, mark: str) -> str:
        return self.urls[int(mark.removeprefix(MARK))]

    def put_into(self, page: str) -> str:
        used: set[int] = set()

        def by_rule(img: re.Match[str]) -> str:
            used.add(int(img[2]))
            return f'{img[1]}data-picture="{img[2]}"'

        page = IMG.sub(by_rule, SVG_IMAGE.sub(as_img, page))
        page = MARKED.sub(
            lambda mark: self.urls[int(mark[1])], page
        )  # Where a plug-in has it in any other way.
        rules = [
            f'[data-picture="{each}"] {{ content: url("{self.urls[each]}"); }}\n' for each in sorted(used)
        ]
        styles, end, rest = page.partition("</style>")
        return "".join([styles, *rules, end, rest])


def as_img(image: re.Match[str]) -> str:
    """No rule can give SVG's own element a picture, so HTML's takes its box."""
    attributes = image[1] + image[3]
    if not all(re.search(rf'\s{side}="', attributes) for side in ("width", "height")):
        return image[0]
    ratio = re.search(r'preserveAspectRatio="[^"]*?(\w+)"', attributes)
    style = (
        f"display:block;width:100%;height:100%;object-fit:{FITS.get(ratio[1] if ratio else '', 'contain')}"
    )
    return f'<foreignObject{attributes}><img style="{style}" alt="" src="{MARK}{image[2]}"></foreignObject>'
