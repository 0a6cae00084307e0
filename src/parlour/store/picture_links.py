"""Links, which stand for pictures in the packs that a server holds.

A link is all that it takes to see a picture, so it cannot be guessed. Everyone who brings a file gets a link of their
own, which copies and tables carry on. A link therefore says nothing of who else has the same file.
"""

import base64
import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from parlour.core import Json
from parlour.packs.pictures import PREFIX, picture_bytes
from parlour.store.database import new_id

FOLDER, SUFFIX = "/pictures/", ".webp"
NAME_LENGTH = 22
PARTS_WITH_PICTURES = ("manuscript", "pack")
FIELDS_OF_PICTURES = ("pictures", "print_copies")


@dataclass(frozen=True)
class NewPicture:
    """Its bytes are read again when they are wanted, so that a pack's are never all in memory."""

    digest: str
    size: int
    read: Callable[[], bytes]


def name_in(url: str) -> str | None:
    """None for a URL that is no link."""
    return url[len(FOLDER) : -len(SUFFIX)] if url.startswith(FOLDER) else None


def names_in(urls: Iterable[str]) -> set[str]:
    return set(filter(None, map(name_in, urls)))


def pictures_of_content(content: Json) -> dict[tuple[str, str], Json]:
    """A saved item's pictures, by the part and the field that hold them. A deck's "pack" is an id."""
    return {
        (key, field): part[field]
        for key in PARTS_WITH_PICTURES
        if isinstance(part := content.get(key), dict)
        for field in FIELDS_OF_PICTURES
        if part.get(field)
    }


def names_of_content(content: Json) -> set[str]:
    return names_in(url for pictures in pictures_of_content(content).values() for url in pictures.values())


class Linker:
    """Gives links to pictures that come as bytes, and keeps them in `new` by name until they are stored.

    `known` has the names to use again, by digest. Whoever knows `secret` can work out the others.
    """

    def __init__(self, known: Mapping[str, str] | None = None, secret: str = "") -> None:
        self.known = known or {}
        self.secret = secret or new_id()
        self.new: dict[str, NewPicture] = {}

    def link(self, read: Callable[[], bytes]) -> str:
        content = read()
        digest = hashlib.sha256(content).hexdigest()
        fresh = base64.urlsafe_b64encode(hashlib.sha256(f"{self.secret} {digest}".encode()).digest())
        name = self.known.get(digest) or fresh.decode()[:NAME_LENGTH]
        self.new[name] = NewPicture(digest, len(content), read)
        return FOLDER + name + SUFFIX

    def linked(self, pictures: Mapping[str, str]) -> dict[str, str]:
        """A pack's pictures, with a link in place of each `data:` URL."""
        whole = {url for url in pictures.values() if url.startswith(PREFIX)}
        links = {url: self.link(partial(picture_bytes, url)) for url in whole}
        return {title: links.get(url, url) for title, url in pictures.items()}
