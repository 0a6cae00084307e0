"""The ways in which groups play a game differently."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from parlour.core.contract import Json
from parlour.core.errors import BadInput, suggestion

SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def spelling(value: object) -> str:
    """A value as it is typed on a command line or sent by a form."""
    return str(value).strip().lower()


@dataclass(frozen=True)
class Option:
    """A choice among a few values. `choices` gives each one's label, the default first.

    An option of another shape is a subclass with its own `parse` and `usage`. A `secret` option is
    shown to no client before the game is over. A new option whose default changes the rules gives the
    old behaviour as `formerly`, which is what a table or a record stored without the option means.
    """

    name: str
    title: str
    choices: Mapping[Any, str]
    rule: str = ""
    secret: bool = False
    formerly: Any = None

    @property
    def default(self) -> Any:
        return next(iter(self.choices))

    @property
    def usage(self) -> str:
        """What may follow its name on a command line."""
        return "|".join(map(spelling, self.choices))

    def parse(self, value: object) -> Any:
        """The JSON-ready choice that a value or its text stands for."""
        spelt = {spelling(choice): choice for choice in self.choices}
        text = spelling(value)
        for candidate in (text, SYNONYMS.get(text)):
            if candidate in spelt:
                return spelt[candidate]
        raise BadInput(f'The option {self.name} cannot be "{value}". Choose from: {", ".join(spelt)}.')


@dataclass(frozen=True)
class NumberOption(Option):
    """A word as its default, or else any of `numbers`. `choices` needs only those that a form offers."""

    numbers: range = range(0)

    @property
    def usage(self) -> str:
        return f"{self.default}|{self.numbers[0]}..{self.numbers[-1]}"

    def parse(self, value: object) -> Any:
        spelt = {spelling(choice): choice for choice in (self.default, *self.numbers)}
        if spelling(value) not in spelt:
            raise BadInput(
                f'The option {self.name} cannot be "{value}". '
                f"Choose {self.default}, or a number from {self.numbers[0]} to {self.numbers[-1]}."
            )
        return spelt[spelling(value)]


def settle(declared: Sequence[Option], given: Mapping[str, object]) -> Json:
    """A value for every declared option: the given one, checked, or else its default."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise BadInput(f'There is no option "{name}". {suggestion(name, names)}'.strip())
    return {
        option.name: option.parse(given[option.name]) if option.name in given else option.default
        for option in declared
    }


def as_stored(declared: Sequence[Option], stored: Mapping[str, object]) -> Json:
    """The options of a stored game, with the former value of each that was added since it was stored."""
    return {option.name: option.formerly for option in declared if option.formerly is not None} | dict(stored)
