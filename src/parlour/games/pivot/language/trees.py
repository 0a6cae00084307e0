"""A parsed sentence. It is never changed, since all the cards that have the sentence share it."""

from typing import Any, final

from parlour.games.pivot.language.words import Word


@final
class Leaf:
    """A token: its terminal, what it means, and its last word."""

    def __init__(self, terminal: str, value: Any, word: Word) -> None:
        self.terminal = terminal
        self.value = value
        self.word = word


@final
class Tree:
    """`meaning` names the reader's method, which takes the `children`. None is an optional part that was left out."""

    def __init__(self, meaning: str, children: "list[Tree | Leaf | None]") -> None:
        self.meaning = meaning
        self.children = children

    def meanings(self) -> set[str]:
        """Its own, and those of all the trees within it."""
        return {self.meaning}.union(*[child.meanings() for child in self.children if isinstance(child, Tree)])
