"""Reading a record's file a part at a time. Each is measured before it is built, so junk costs little memory."""

import codecs
import math
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from mmap import mmap
from typing import Any

import msgspec
from msgspec import Raw

from parlour.core.contract import Json
from parlour.core.errors import BadInput

MOST_BYTES = 200_000_000
"""Apart from pictures."""
MOST_PICTURE_BYTES = 10_000_000
MOST_MOVES = 100_000
MOST_UNZIPPED_BYTES = 40_000_000
GZIP = b"\x1f\x8b"
# The most that each part may weigh. See `weight`.
SMALL_PART = 200_000
PACK_PART = 3_000_000
ONE_MOVE = 2_000_000
ALL_MOVES = 20_000_000
BYTES_A_VALUE = 30

BYTES_A_LOOK = 1 << 20
ABSENT = Raw()
HEAD = ("format", "game", "rules_version", "names", "options", "seed", "resigned", "bots", "workbench")
PACK_TYPES = {
    "format": Any,
    "version": Any,
    "tables": dict[str, list[dict[str, Any]]],
    "decks": dict[str, dict[str, Any]],
    "stand_ins": list[str],
    "meanings": dict[str, Any],
}

Picture = Callable[[Callable[[], str]], str]
"""Is given a function that reads a picture's URL, and returns what the pack is to hold."""


def fields_of(raw: Raw | bytes | memoryview, *names: str) -> dict[str, Raw]:
    """Those of an object's fields, still as JSON, and not copied. Any others are skipped."""
    found = msgspec.json.decode(raw, type=msgspec.defstruct("Part", [(name, Raw, ABSENT) for name in names]))
    return {name: getattr(found, name) for name in names if getattr(found, name) is not ABSENT}


def weight(raw: Raw, most: int) -> int:
    """About how many values there are, with a list or an object as four. It stops counting beyond `most`."""
    view, total = memoryview(raw), 0
    for start in range(0, len(view), BYTES_A_LOOK):
        text = bytes(view[start : start + BYTES_A_LOOK])
        if (total := total + text.count(b",") + 3 * (text.count(b"[") + text.count(b"{"))) > most:
            break
    return total


def require_light(name: str, raw: Raw, most: int, bytes_a_value: float = BYTES_A_VALUE) -> None:
    if len(raw) > most * bytes_a_value or weight(raw, most) > most:
        raise BadInput(f'This is not a Parlour record: there is more in its "{name}" than a game can have.')


def built(name: str, raw: Raw, most: int, kind: Any = Any) -> Any:
    require_light(name, raw, most)
    return msgspec.json.decode(raw, type=kind)


def moves_in(raw: Raw) -> Iterator[Json]:
    require_light("moves", raw, ALL_MOVES)
    seen = count(1)

    class Move(msgspec.Struct, gc=False):
        seat: Raw = ABSENT
        action: Raw = ABSENT
        scenes: Raw = ABSENT
        covered: Raw = ABSENT

        def __post_init__(self) -> None:
            if next(seen) > MOST_MOVES:
                raise ValueError(f"it has over {MOST_MOVES:,} moves")

    for move in msgspec.json.decode(raw, type=list[Move]):
        parts = msgspec.structs.asdict(move).items()
        yield {name: built("moves", part, ONE_MOVE) for name, part in parts if part is not ABSENT}


def pictures_in(raw: Raw, picture: Picture) -> Json:
    require_light("pictures", raw, SMALL_PART, math.inf)
    pictures: Json = {}
    for title, part in msgspec.json.decode(raw, type=dict[str, Raw]).items():
        is_repeat = bytes(memoryview(part)[:1]) == b"{"
        if len(title) + len(part) > (SMALL_PART if is_repeat else MOST_PICTURE_BYTES):
            raise BadInput(f"This is not a Parlour record: a picture has over {MOST_PICTURE_BYTES:,} bytes.")
        if is_repeat:
            pictures[title] = msgspec.json.decode(part, type=dict[str, str])
        else:
            pictures[title] = picture(partial(msgspec.json.decode, part, type=str))
    return pictures


def unzipped(content: bytes | mmap) -> bytes | mmap:
    """The lab's reports hold their games as `.json.gz`."""
    if content[:2] != GZIP:
        return content
    stream = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        plain = stream.decompress(content[:MOST_UNZIPPED_BYTES], MOST_UNZIPPED_BYTES + 1)
    except zlib.error as error:
        raise BadInput(f"This record is damaged: {error}.") from None
    if len(plain) > MOST_UNZIPPED_BYTES:
        raise BadInput(f"A compressed record can hold {MOST_UNZIPPED_BYTES:,} bytes. Unzip this one first.")
    if not stream.eof:
        raise BadInput("This record is damaged: it is cut short.")
    return plain


def in_utf8(content: bytes | mmap) -> bytes | memoryview:
    """Windows' editors and shells add a mark of byte order, and may save as UTF-16."""
    if content[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) and len(content) <= MOST_BYTES:
        return str(content, "utf-16").encode()
    return memoryview(content)[len(codecs.BOM_UTF8) if content[:3] == codecs.BOM_UTF8 else 0 :]


def outline(content: bytes | mmap, newest: int, picture: Picture = lambda read: read()) -> Json:
    """What `Record.from_json` takes, once: its moves are read as they are asked for.

    Of a format beyond `newest`, only the head is read. Junk raises `ValueError` or `RecursionError`.
    """
    parts = fields_of(in_utf8(unzipped(content)), *HEAD, "pack", "opening", "moves")
    stored = {name: built(name, parts[name], SMALL_PART) for name in HEAD if name in parts}
    if stored.get("format") not in range(newest + 1) or "pack" not in parts:
        return stored
    pack = fields_of(parts["pack"], *PACK_TYPES, "pictures")
    pictures = pack.pop("pictures", ABSENT)
    if sum(map(len, parts.values())) - len(pictures) > MOST_BYTES:
        raise BadInput(f"This record has over {MOST_BYTES:,} bytes besides its pictures, which is the limit.")
    stored["pack"] = {name: built(name, raw, PACK_PART, PACK_TYPES[name]) for name, raw in pack.items()}
    if pictures is not ABSENT:
        stored["pack"]["pictures"] = pictures_in(pictures, picture)
    if "opening" in parts:
        stored["opening"] = built("opening", parts["opening"], ONE_MOVE)
    if "moves" in parts:
        stored["moves"] = moves_in(parts["moves"])
    return stored
