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
MOST_STACKS = 40_000  # That are remembered, in about 25 MB.


class Stopped(Exception):
    """Reading stopped at this word, or with None because the sentence ended too soon."""

    def __init__(self, word: Word | None) -> None:
        self.word = word


@dataclass(frozen=True)
class Parsed:
    """`unknown_traits` are words that were taken for traits, although no card in the pack has them."""

    tree: "Tree[Token]"
    unknown_traits: list[str]


class Stack:
    """The parser's states, from the top. `following` remembers what each terminal made of them."""

    def __init__(self, state: int, below: "Stack | None") -> None:
        self.state = state
        self.below: Stack = below or self
        self.above: dict[int, Stack] = {}
        self.following: dict[str, Stack | None] = {}


class Automaton:
    """Lark's parser without its tree, so that a step is cheap to take back, and is worked out only once."""

    def __init__(self) -> None:
        from lark.parsers.lalr_analysis import Shift

        setting: Any = grammar().parse_interactive().parser_state.parse_conf
        self.table, self.shift = setting.states, Shift
        self.bottom, self.stacks = Stack(setting.start_state, None), 0
        self.end = setting.end_state

    def start(self) -> Stack:
        if self.stacks > MOST_STACKS:
            self.bottom, self.stacks = Stack(self.bottom.state, None), 0
        return self.bottom

    def pushed(self, stack: Stack, state: int) -> Stack:
        if state not in stack.above:
            stack.above[state] = Stack(state, stack)
            self.stacks += 1
        return stack.above[state]

    def after(self, stack: Stack, terminal: str) -> Stack | None:
        """The parser's states once it has read a terminal, or None if that cannot come next."""
        if terminal not in stack.following:
            stack.following[terminal] = self.step(stack, terminal)
        return stack.following[terminal]

    def step(self, stack: Stack, terminal: str) -> Stack | None:
        if terminal == END and stack.state == self.end:
            return stack
        if (step := self.table[stack.state].get(terminal)) is None:
            return None
        action, outcome = step
        if action is self.shift:
            return self.pushed(stack, outcome)
        for _ in outcome.expansion:
            stack = stack.below
        return self.after(self.pushed(stack, self.table[stack.state][outcome.origin.name][1]), terminal)


automaton = cache(Automaton)


def readings_of(words: list[Word], lexicon: Lexicon) -> list[Interpretation]:
    """The likeliest way to read all the words. Without one, it stops where the furthest reading did."""
    machine = automaton()
    path = [(0, machine.start(), lexicon.readings(words, 0))] if words else []
    taken: list[Interpretation] = []
    tried: set[tuple[int, Stack]] = set()
    furthest = 0
    while path and len(tried) < MOST_DEAD_ENDS:
        at, before, options = path[-1]
        for reading in options:
            stack, end = machine.after(before, reading.terminal), at + reading.length
            if stack is None or (end, stack) in tried:
                continue
            tried.add((end, stack))
            furthest = max(furthest, end)
            if end < len(words):
                taken.append(reading)
                path.append((end, stack, lexicon.readings(words, end)))
                break
            if machine.after(stack, END):
                return [*taken, reading]
        else:
            del path[-1], taken[-1:]
    if furthest and next(lexicon.readings(words, 0))[1:] == ("TRAIT", lexicon.unknown_trait):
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
