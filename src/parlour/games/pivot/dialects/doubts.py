"""What to tell the author of a text that reads, but perhaps not as they meant."""

from collections.abc import Iterator

from parlour.games.pivot.dialects.patterns import matching, table
from parlour.games.pivot.dialects.tokens import TOKEN
from parlour.games.pivot.dialects.translation import as_text, as_tokens
from parlour.games.pivot.language import Vocabulary


def doubts_about(plain: str, vocabulary: Vocabulary, tags: set[str]) -> Iterator[str]:
    words = {*TOKEN.findall(plain.lower()), "¶", "§", "¤"}
    if rules := [rule for rule in table("doubts.txt") if rule.pattern.may_match(words, tags)]:
        for rule, match in matching(as_tokens(plain, vocabulary), rules, tags):
            parts = {name: as_text(f" {part}").rstrip(".") for name, part in match.groupdict("").items()}
            yield rule.replacement.format_map(
                {name: part[:1].lower() + part[1:] for name, part in parts.items()}
            )
