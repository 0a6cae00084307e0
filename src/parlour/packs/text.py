"""Turning the bytes of a sheet or a deck list into text."""

import re

from parlour.packs.problems import Problem
from parlour.packs.raw_sheets import refusal

UNICODE = ("utf_32", "utf_16", "utf_8")
# Of those that fit equally well, the first is taken. A few accents fit most, and are most often Western.
ENCODINGS = (*UNICODE, "cp1252", "cp1251", "cp1250", "cp932", "gb18030", "cp949")
SAVE_AS_UNICODE = "save it as UTF-8 (in Excel, CSV UTF-8)."


def is_binary(text: str) -> bool:
    """A few NULs are padding, which fixed-width exports leave."""
    return text.rstrip("\0").count("\0") > len(text) / 10


def read_text(name: str, data: bytes) -> tuple[str, list[Problem]]:
    """A file's text, and warnings if it may not be what was written. Raises `PackError` if it is no text."""
    from charset_normalizer import from_bytes

    # No threshold, as the library would take a valid file that is full of symbols for a wrong guess.
    matches = from_bytes(
        data, cp_isolation=list(ENCODINGS), threshold=float("inf"), preemptive_behaviour=False
    )
    fits = [
        (encoding not in UNICODE, round(match.chaos, 1), ENCODINGS.index(encoding), str(match))
        for match in matches
        for encoding in match.could_be_from_charset
    ]
    if not fits or is_binary(min(fits)[-1]):
        raise refusal(
            name, f"this is not text in any encoding that is known here. If it is text, {SAVE_AS_UNICODE}"
        )
    guessed, _, _, text = min(fits)
    messages = []
    if guessed and (word := re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)):
        doubt = f'If "{word[0]}" is not what you wrote, {SAVE_AS_UNICODE}'
        messages.append(f"this is not UTF-8, so its encoding was guessed. {doubt}")
    # Excel's plain CSV has a question mark for each letter that its encoding lacks.
    if (guessed or text.isascii()) and (word := re.search(r"(?<!<)\?[^\W\d]\w{0,20}", text)):
        messages.append(f'"{word[0]}" looks as if it lost a letter in being saved. If so, {SAVE_AS_UNICODE}')
    return text.removeprefix("\ufeff"), [Problem(message, name) for message in messages]
