"""Writing to, and reading from, a terminal whose encoding lacks some of our characters or a user's."""

import codecs
import io
import sys

PLAINER = {
    "−": "-",
    "–": "-",
    "—": "-",
    "×": "x",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "…": "...",
    "•": "*",
}


def plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return PLAINER.get(error.object[error.start], "?"), error.start + 1


def allow_any_text() -> None:
    codecs.register_error("parlour-plainer", plainer)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="parlour-plainer")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin is sys.__stdin__:
        sys.stdin.reconfigure(errors="replace")
