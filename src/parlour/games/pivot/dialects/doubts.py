"""What to tell the author of a text that reads, but perhaps not as they meant."""

from collections.abc import Iterator

from parlour.games.pivot.dialects.translation import as_text, found_in
from parlour.games.pivot.language import Vocabulary


def doubts_about(plain: str, vocabulary: Vocabulary, tags: set[str]) -> Iterator[str]:
    for rule, match in found_in(plain, "doubts.txt", vocabulary, tags):
        parts = {name: as_text(f" {part}").rstrip(".") for name, part in match.groupdict("").items()}
        yield rule.replacement.format_map({name: part[:1].lower() + part[1:] for name, part in parts.items()})


def left_out(remark: str) -> str:
    return f'"{remark.strip(", .")}" is taken for a remark, and left out. If it is a rule, word it as one.'
