"""What to tell the author of a text that reads, but perhaps not as they meant."""

import re
from collections.abc import Iterator

from parlour.games.pivot.dialects.translation import as_text, found_in
from parlour.games.pivot.language import Vocabulary


def doubts_about(plain: str, vocabulary: Vocabulary, tags: set[str]) -> Iterator[str]:
    for rule, match in found_in(plain, "doubts.txt", vocabulary, tags):
        parts = {name: as_text(f" {part}").rstrip(".") for name, part in match.groupdict("").items()}
        yield rule.replacement.format_map({name: part[:1].lower() + part[1:] for name, part in parts.items()})


def left_out(remark: str, words: str) -> str:
    """The remark is as the tables spell it, so the likest part of the author's words is quoted."""
    from rapidfuzz import fuzz

    found = fuzz.partial_ratio_alignment(remark.strip(", ."), words, processor=str.lower)
    start, end = (found.dest_start, found.dest_end) if found else (0, len(words))
    theirs = (word[0] for word in re.finditer(r"\S+", words) if word.start() < end and word.end() > start + 1)
    return f'"{" ".join(theirs).strip(", .")}" is taken for a remark, and left out. If it is a rule, word it as one.'
