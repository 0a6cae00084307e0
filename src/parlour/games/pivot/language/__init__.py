"""The card language: rules text in plain English, read into the abilities that the engine runs."""

from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.reading import Meaning, read_text
from parlour.games.pivot.language.words import Vocabulary

__all__ = ["Meaning", "Unreadable", "Vocabulary", "read_text"]
