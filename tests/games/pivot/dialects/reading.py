"""Reading a text as a pack does, and comparing meanings."""

import pytest

from parlour.games.pivot.dialects.advice import explained
from parlour.games.pivot.dialects.keywords import keywords_of
from parlour.games.pivot.dialects.translation import Heading
from parlour.games.pivot.dialects.understanding import Dialect, understand
from parlour.games.pivot.language import Unreadable, read_text
from parlour.games.pivot.language.essence import essence
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases

PLAIN = Dialect(VOCABULARY)
TYPES = {"c": "clash", "r": "resource", "e": "environment"}


def dialect_with(keywords):
    rows = [{"keyword": keyword, "meaning": meaning} for keyword, meaning in keywords.items()]
    return Dialect(VOCABULARY, keywords_of(rows))


def on_a_card(text):
    """A text is on a product called Owl, unless it starts with a letter for another type, as in "c> Draw 2"."""
    letter, mark, rest = text.partition("> ")
    return (
        (rest, Heading("Owl", TYPES[letter]))
        if mark and letter in TYPES
        else (text, Heading("Owl", "product"))
    )


def meaning(text, dialect=PLAIN):
    text, heading = on_a_card(text)
    return essence(understand(text, dialect, heading).abilities)


def plain_meaning(text):
    return essence(read_text(text, VOCABULARY, "Owl").abilities)


def advice_on(text, dialect=PLAIN):
    text, heading = on_a_card(text)
    with pytest.raises(Unreadable) as fault:
        understand(text, dialect, heading)
    return explained(fault.value, text, dialect, heading)


def rows(path):
    """The rows of a file of cases, without its comments and blank lines."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return cases("\n".join(line for line in lines if line and not line.startswith("#")))
