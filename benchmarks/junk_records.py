"""Kinds of file that are no record. Each is made from a real record's JSON and a size in bytes."""

import json
from collections.abc import Callable

from parlour.core import Json

Maker = Callable[[Json, int], bytes]
PLACE = "the junk"


def list_of(item: bytes, size: int) -> bytes:
    return b"[" + (item + b",") * (size // (len(item) + 1)) + item + b"]"


def within(change: Callable[[Json], Json], junk: Callable[[int], bytes]) -> Maker:
    def make(record: Json, size: int) -> bytes:
        return json.dumps(record | change(record)).encode().replace(f'"{PLACE}"'.encode(), junk(size))

    return make


def lists(size: int) -> bytes:
    return list_of(b"[]", size)


def text(size: int) -> bytes:
    return b'"' + b"a" * size + b'"'


def in_pack(**parts: object) -> Callable[[Json], Json]:
    return lambda record: {"pack": record["pack"] | parts}


JUNK: dict[str, Maker] = {
    "empty lists": lambda _, size: lists(size),
    "deep lists": lambda _, size: b"[" * size,
    "deep objects": lambda _, size: b'{"a":' * (size // 5),
    "an unknown part": lambda _, size: b'{"a":' + lists(size) + b"}",
    "a long name": within(lambda _: {"names": [PLACE, "Bo"]}, text),
    "options": within(lambda _: {"options": {"decks": PLACE}}, lists),
    "rows": within(in_pack(tables={"cards": PLACE}), lambda size: list_of(b"{}", size)),
    "words for rows": within(
        in_pack(tables={"cards": PLACE}), lambda size: list_of(b'"%s"' % (b"a" * 30), size)
    ),
    "meanings": within(in_pack(meanings={"a": PLACE}), lists),
    "a picture": within(in_pack(pictures={"a": PLACE}), text),
    "the opening": within(lambda _: {"opening": PLACE}, lambda size: list_of(b"1", size)),
    "moves": within(lambda _: {"moves": PLACE}, lambda size: list_of(b'{"seat":0}', size)),
    "one move": within(lambda _: {"moves": [{"seat": 0, "action": "", "scenes": PLACE}]}, lists),
}
