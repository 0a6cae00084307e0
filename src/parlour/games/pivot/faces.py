"""What is printed on each card of a pack."""

import re
from collections.abc import Collection, Iterator, Mapping

from parlour.core import Json, Pack
from parlour.games.pivot.card_set import card_set_of, printed_cards, token_rows
from parlour.games.pivot.dialects.understanding import Dialect
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.speech import PILES
from parlour.games.pivot.engine.verbs.in_play import Move
from parlour.games.pivot.language.reading import lines_of
from parlour.games.pivot.looks import look_of, symbols_of
from parlour.games.pivot.meanings import dialect_of
from parlour.games.pivot.words import goods_in_words

Line = tuple[tuple[str, str], ...]

SIGN = "\N{OBJECT REPLACEMENT CHARACTER}"


def marked_up(line: str, symbols: Collection[str]) -> Line:
    """A line in runs, each of plain "words", the name of a "symbol", or the cost "pivot"."""
    names = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))
    runs = re.split(rf"(^Pivot(?=[:,])|\b(?:{names})\b)", re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", line))
    return tuple(
        ("words" if place % 2 == 0 else "symbol" if run in symbols else "pivot", run)
        for place, run in enumerate(runs)
        if run
    )


def face_of(row: Json, card: Card, symbols: dict[str, Json], dialect: Dialect) -> Json:
    row, order = {**row, "text": dialect.words_of(row["text"])}, dialect.vocabulary.symbols
    gives = [symbols[name] for bit, name in enumerate(order) if card.gives >> bit & 1]
    talents = [f"Pivot: Gain 1 {' or '.join(row['talents'])}."] if row["talents"] else []
    lines = [marked_up(line, symbols) for line in talents + lines_of(row["text"])]
    return {
        **{column: row[column] for column in ("name", "type", "cost", "talents", "points", "traits", "text")},
        "gives": gives,
        "lines": lines,
        "wording": "\n".join(map(with_signs, lines)),
        "longest_word": max(map(len, row["name"].split())),
        "abilities": [
            {"text": ability.text, "line": marked_up(ability.text, symbols)} for ability in card.activated
        ],
        "in_piles": [{"text": ability.text, "pile": PILES[ability.zone]} for ability in card.in_piles],
        "spends_cards": any(map(spends_a_card, card.activated)),
        "look": look_of(row, gives or [symbols[name] for name in row["cost"] if name in symbols]),
        "caption": caption(row),
    }


def spends_a_card(ability: Ability) -> bool:
    """Whether it costs a card that its player is not asked to choose."""
    return ability.random_discards > 0 or any(isinstance(cost, Move) for cost in ability.own_costs)


def with_signs(line: Line) -> str:
    """A line as it is measured, with a sign for each symbol that is drawn in it."""
    return "".join(
        run if kind == "words" else SIGN + run.replace(" ", "\N{NO-BREAK SPACE}") for kind, run in line
    )


class Faces(Mapping[str, Json]):
    """By name. Each is worked out when it is first wanted, since a table or a page shows few of a large pack's."""

    def __init__(self, pack: Pack) -> None:
        self.cards, self.dialect = printed_cards(pack), dialect_of(pack.tables)
        self.symbols = symbols_of(pack.tables["symbols"])
        rows = token_rows(card_set_of(pack).cards, self.dialect.vocabulary) + pack.tables["cards"]
        self.rows = {row["name"]: row for row in rows}
        self.made: dict[str, Json] = {}

    def __getitem__(self, name: str) -> Json:
        if name not in self.made:
            self.made[name] = face_of(self.rows[name], self.cards[name], self.symbols, self.dialect)
        return self.made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def caption(row: Json) -> str:
    """All that is printed on a card but its name, as a line of text."""
    parts = [" ".join([*row["traits"], row["type"]])]
    if row["cost"]:
        parts.append(f"costs {goods_in_words(row['cost'])}")
    if row["talents"]:
        parts.append(f"gives {' or '.join(row['talents'])}")
    if row["points"]:
        parts.append(f"{row['points']} VP")
    words = f"{'; '.join(parts)}. {row['text']}"
    return " ".join((words[0].upper() + words[1:]).split())
