"""What people type into cells for other programs' sake: line breaks, emphasis, links and dashes."""

import html
import re

from parlour.packs.cells import DASHES, tidy

BREAK = re.compile(r"(?:\\r)?\\n|<br ?/?>", re.IGNORECASE)
TAGS = re.compile(r"</?(?:b|i|u|em|strong|span|font|br)(?: [^<>]*)?/?>|\[/?[biu]\]", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{2,8};")
STRESSED = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=[^\s*_`])([^*_`]+)(?<=\S)\1(?![\w*])")
BRACKETED = re.compile(r"\[\[([^][]+)\]\]|\[([^][]+)\](?:\(\S+\))?|\{\{([^{}]+)\}\}|\{([^{}]+)\}")
STRUCK_OUT = re.compile(r"~~[^~]+~~|<(s|del|strike)>[^<]+</\1>")
NOTHING = re.compile(r":?-+:?|(?i:n/a|n\.a\.|\(none\)|\(empty\))|NaN|nan|NULL|null|<NA>")


def with_breaks(cell: str) -> str:
    """A typed `\\n` or `<br>` is a line break."""
    return tidy(BREAK.sub("\n", cell)) if BREAK.search(cell) else cell


def without_emphasis(cell: str) -> str:
    """`<b>Owl</b>`, `[b]Owl[/b]` and `**Owl**` are all Owl."""
    bare = ENTITY.sub(lambda entity: html.unescape(entity[0]), STRESSED.sub(r"\2", TAGS.sub("", cell)))
    return cell if bare == cell else tidy(bare) or cell


def plain_name(cell: str) -> str:
    """A name or single word without emphasis, or the brackets of a link round the whole of it."""
    cell = without_emphasis(with_breaks(cell))
    link = BRACKETED.fullmatch(cell)
    return ("".join(link.groups("")).strip() if link else "") or cell


def is_struck_out(cell: str) -> bool:
    return STRUCK_OUT.fullmatch(cell) is not None


def says_nothing(cell: str) -> bool:
    """Whether a cell is a dash, N/A, or what a program writes for no value."""
    return NOTHING.fullmatch(cell.translate(DASHES)) is not None
