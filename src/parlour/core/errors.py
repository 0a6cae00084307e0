"""The errors that are a user's to mend. Each says its cause in words fit to show them."""

from collections.abc import Iterable


class ParlourError(Exception):
    """The base of every error that Parlour raises on purpose."""


class BadInput(ParlourError, ValueError):
    """A name, option, file or stored value that cannot be used."""


class IllegalAction(ParlourError, ValueError):
    """An action that the rules refuse. `rule` is the id of the rule, as on the game's rules page."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for, if any is close."""
    from rapidfuzz import fuzz, process, utils

    match = process.extractOne(
        word, list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=65
    )
    return match[0] if match else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "there is no such word": the nearest one, or else all of a short list."""
    words = list(known)
    if close := nearest(word, words):
        return f'Did you mean "{close}"?'
    return f"Choose from: {', '.join(words)}." if 0 < len(words) <= 20 else ""
