"""Words that rows share, such as kinds and nations, each in one spelling."""

from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.names import identity, outline


class Spellings:
    """The words in a column. One that is written again in another case takes its first spelling."""

    def __init__(self, checked: CheckedPack, column: str) -> None:
        self.checked = checked
        self.column = column
        self.by_identity: dict[str, str] = {}
        self.by_outline: dict[str, tuple[str, Row]] = {}

    @property
    def words(self) -> list[str]:
        return list(self.by_identity.values())

    def settle(self, word: str, row: Row) -> str:
        """Warns of a new word that differs from another only as a slip of typing would."""
        if identity(word) not in self.by_identity:
            other, first = self.by_outline.setdefault(outline(word), (word, row))
            if other != word:
                doubt = f'"{word}" is not the same as "{other}" in {first.seen_from(row)}.'
                self.checked.warn(f"{doubt} If they are one, spell them alike.", row, self.column)
        return self.by_identity.setdefault(identity(word), word)
