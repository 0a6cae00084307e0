"""Parsing one sentence by the grammar.

The words are cut into tokens by a search that follows Lark's LALR table, and goes back when a reading leads
nowhere. So "and" can join types, cards or clauses, and a pack can call a trait "Control" or a resource "Top"
without harm to the rest of the language.
"""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from parlour.games.pivot.language.grammar import grammar
from parlour.games.pivot.language.lexicon import Interpretation, Lexicon, lexicon_of
from parlour.games.pivot.language.words import Vocabulary, Word, split

if TYPE_CHECKING:
    from lark import Token, Tree

END = "$END"
MOST_DEAD_ENDS = 5000

States = tuple[int, ...]


class Stopped(Exception):
    """Reading stopped at this word, or with None because the sentence ended too soon."""

    def __init__(self, word: Word | None) -> None:
        self.word = word


@dataclass(frozen=True)
class Parsed:
    """`unknown_traits` are words that were taken for traits, although no card in the pack has them."""

    tree: "Tree[Token]"
    unknown_traits: list[str]


class Automaton:
    """Lark's parser without its tree, so that a step is cheap to take back."""

    def __init__(self) -> None:
        from lark.parsers.lalr_analysis import Shift

        setting: Any = grammar().parse_interactive().parser_state.parse_conf
        self.table, self.shift = setting.states, Shift
        self.start: States = (setting.start_state,)
        self.end = setting.end_state

    def after(self, states: States, terminal: str) -> States | None:
        """The parser's states once it has read a terminal, or None if that cannot come next."""
        while (step := self.table[states[-1]].get(terminal)) is not None:
            action, outcome = step
            if action is self.shift:
                return (*states, outcome)
            states = states[: len(states) - len(outcome.expansion)]
            states += (self.table[states[-1]][outcome.origin.name][1],)
            if terminal == END and states[-1] == self.end:
                return states
        return None


automaton = cache(Automaton)


def readings_of(words: list[Word], lexicon: Lexicon) -> tuple[Interpretation, ...]:
    """The likeliest way to read all the words. Without one, it stops where the furthest reading did."""
    machine = automaton()
    ways: list[tuple[int, States | None, tuple[Interpretation, ...]]] = [(0, machine.start, ())]
    options = [list(lexicon.readings(words, at)) for at in range(len(words))]
    tried: set[tuple[int, States]] = set()
    furthest = 0
    while ways and len(tried) < MOST_DEAD_ENDS:
        at, states, taken = ways.pop()
        if states is not None and taken:
            states = machine.after(states, taken[-1].terminal)
        if states is None or (at, states) in tried:
            continue
        tried.add((at, states))
        furthest = max(furthest, at)
        if at < len(words):
            ways += [(at + reading.length, states, (*taken, reading)) for reading in reversed(options[at])]
        elif machine.after(states, END):
            return taken
    if furthest and options[0][0].value == lexicon.unknown_trait and options[0][0].terminal == "TRAIT":
        furthest = 0  # It is likelier a verb that we lack than a trait.
    raise Stopped(words[furthest] if furthest < len(words) else None)


def parse(sentence: str, vocabulary: Vocabulary) -> Parsed:
    """Each token's value is a pair: what it means, and its last word."""
    from lark import Token

    lexicon, words = lexicon_of(vocabulary), split(sentence)
    parser = grammar().parse_interactive()
    unknown_traits: list[str] = []
    at = 0
    for length, terminal, value in readings_of(words, lexicon):
        at += length
        token = Token(terminal, "")
        token.value = (value, words[at - 1])
        parser.feed_token(token)
        if (terminal, value) == ("TRAIT", lexicon.unknown_trait):
            unknown_traits.append(words[at - 1].text)
    return Parsed(parser.feed_token(Token(END, "")), unknown_traits)
