"""Reading a card's text as its author wrote it."""

from parlour.games.pivot.dialects.markup import without_markup
from parlour.games.pivot.language import Meaning, Vocabulary, read_text


def understand(text: str, vocabulary: Vocabulary, name: str = "") -> Meaning:
    """What a card's text means. Raises `Unreadable` with advice."""
    return read_text(without_markup(text, vocabulary.symbols), vocabulary, name)
