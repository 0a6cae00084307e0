"""What to tell the author of a text that reads, but perhaps not as they meant."""

from collections.abc import Iterator

from parlour.games.pivot.dialects.patterns import matching, rewritten, table
from parlour.games.pivot.dialects.translation import as_text, as_tokens, found_in, table_names
from parlour.games.pivot.dialects.understanding import Dialect
from parlour.games.pivot.language import Vocabulary

GUESSES = "tables/05-unknown-reminders.txt"


def doubts_about(plain: str, vocabulary: Vocabulary, tags: set[str]) -> Iterator[str]:
    for rule, match in found_in(plain, "doubts.txt", vocabulary, tags):
        parts = {name: as_text(f" {part}").rstrip(".") for name, part in match.groupdict("").items()}
        yield rule.replacement.format_map({name: part[:1].lower() + part[1:] for name, part in parts.items()})


def guessed_reminders(text: str, dialect: Dialect, tags: set[str]) -> Iterator[str]:
    """A warning if text in brackets was dropped only because it sounds like a reminder."""
    if "(" in text:
        names = table_names()
        earlier = [rule for name in names[: names.index(GUESSES)] for rule in table(name)]
        tokens = rewritten(
            as_tokens(dialect.words_of(text), dialect.vocabulary, dialect.keywords), earlier, tags
        )
        if any(matching(tokens, table(GUESSES), tags)):
            yield "the sentence in brackets is taken for a reminder. If it is a rule, write it without brackets."
