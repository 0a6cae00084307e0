"""The parser for grammar.lark. It takes a second or two to build, so the user's cache folder keeps a copy."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lark import Lark


@cache
def grammar() -> "Lark":
    import platformdirs

    source = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return parser_for(source, platformdirs.user_cache_path("parlour"))


def parser_for(source: str, folder: Path) -> "Lark":
    import lark

    digest = hashlib.sha256(f"{lark.__version__} {source}".encode()).hexdigest()
    kept = folder / f"grammar-{digest[:16]}.pickle"
    with suppress(Exception), kept.open("rb") as file:  # A damaged pickle can raise anything.
        return lark.Lark.load(file)
    parser = lark.Lark(source, parser="lalr", lexer="basic")
    # Lark's own cache writes in place, where workers that start together would mix their bytes.
    draft = kept.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            parser.save(file)
        draft.replace(kept)
    return parser
