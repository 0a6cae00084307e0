"""The LALR table for grammar.lark. Lark takes a second or two to build it, so the user's cache folder keeps a copy."""

import hashlib
import os
import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from lark.grammar import Rule


class Production(NamedTuple):
    """One way to write a `rule`. Its `meaning` is its alias, or else the rule's name.

    `children` are the places of the `parts` that its tree keeps, with None for each optional part that it lacks.
    One that `passes_on` a single child makes no tree of its own.
    """

    rule: str
    meaning: str
    parts: tuple[str, ...]
    children: tuple[int | None, ...]
    passes_on: bool


class Grammar(NamedTuple):
    """`steps` say, for each state, what each terminal or rule leads to: a state, or `~number` for a production.

    `terminals` has each phrase in the grammar, and its terminal's name.
    """

    productions: list[Production]
    steps: list[dict[str, int]]
    start: int
    end: int
    terminals: dict[str, str]


@cache
def grammar() -> Grammar:
    import platformdirs

    source = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return grammar_for(source, platformdirs.user_cache_path("parlour"))


def grammar_for(source: str, folder: Path) -> Grammar:
    digest = hashlib.sha256(source.encode() + Path(__file__).read_bytes()).hexdigest()
    kept = folder / f"grammar-{digest[:16]}.pickle"
    with suppress(Exception):  # A damaged pickle can raise anything.
        return Grammar(*pickle.loads(kept.read_bytes()))
    made = built(source)
    draft = kept.with_suffix(f".{os.getpid()}")  # Workers that start together must not mix their bytes.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(pickle.dumps(made))
        draft.replace(kept)
    return made


def built(source: str) -> Grammar:
    from lark import Lark

    parser = Lark(source, parser="lalr", lexer="basic")
    table = parser.parse_interactive().parser_state.parse_conf
    numbers = {rule: ~number for number, rule in enumerate(parser.rules)}
    steps = [
        {str(name): numbers.get(outcome, outcome) for name, (_, outcome) in table.states[state].items()}
        for state in range(len(table.states))
    ]
    terminals = {terminal.pattern.value: str(terminal.name) for terminal in parser.terminals}
    return Grammar(
        list(map(production_of, parser.rules)), steps, table.start_state, table.end_state, terminals
    )


def production_of(rule: "Rule") -> Production:
    parts, name = rule.expansion, str(rule.origin.name)
    places = iter(range(len(parts)))
    slots = [None if lacking else next(places) for lacking in rule.options.empty_indices] or list(places)
    return Production(
        name,
        str(rule.alias or name),
        tuple(str(part.name) for part in parts),
        tuple(at for at in slots if at is None or not getattr(parts[at], "filter_out", False)),
        rule.options.expand1 and not rule.alias,
    )
