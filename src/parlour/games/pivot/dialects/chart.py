"""Finding the simplest way to make a text out of the phrasebook's phrases, and so its plain words.

Each kind of phrase is looked for once at each place. Between any two tokens, words that only fill may be passed over,
at a cost, so they are kept wherever they can mean something.
"""

from contextlib import suppress
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from parlour.games.pivot.dialects.patterns import rows_of
from parlour.games.pivot.dialects.phrasebook import Phrasebook, Row, Step, Test, Unfit, Words, filled
from parlour.games.pivot.language.quotations import FIRST_MARK
from parlour.games.pivot.language.words import TYPE_WORDS, stem_of

FILLER, REMARK, LEFT_AS_IT_IS = (
    12,
    300,
    100_000,
)  # What passing over a token costs, and giving up on a sentence.
MOST_WORK = 40_000  # Steps for one text. A long and chatty one takes a tenth of it.
MOST_WAYS_ON = 24
DEEPEST = 120  # Phrases within phrases.
STOPS = frozenset("¶.")
OWN_MEANING = frozenset(["yours", "theirs", "opponents", "players", "others", "ones", "-"])
ITSELF = "itself"  # What spelling.txt writes for an "it" that can be no other card.
WILD = frozenset(["{word}", "{token}", "{chat}", "{strange}"])


class Found(NamedTuple):
    """A phrase's plain words. `remarks` are the places of those that were left out on a guess."""

    cost: int
    words: Words
    remarks: tuple[range, ...] = ()


Kept = tuple["Kept", str, Found] | None
NOTHING = Found(0, ())


class TooLong(Exception):
    pass


@cache
def telling_words() -> frozenset[str]:
    return frozenset(word for row in rows_of("telling.txt") for word in row.split())


@lru_cache(maxsize=4096)
def keys_of(token: str) -> frozenset[str]:
    """The words and the kinds of token by which a pattern may ask for this one."""
    word = token.lower()
    stem, inflected = (word, word != "-") if word in OWN_MEANING else stem_of(word.lstrip("§¤") or word)
    keys = {word} if word[0] in "§¤" else {word, stem}
    if token[0] == "§" and token.islower():
        keys.add(word[1:])  # A pack may have a symbol Trade, and a card still trade things.
    if word in (ITSELF, "him", "her"):
        keys.add("it")
    if word.endswith("ing") and word[0] not in "§¤" and len(word) > 4:
        keys |= {word[:-3], f"{word[:-3]}e", word[:-4] if word[-4] == word[-5] else word}
    is_word = word != ITSELF and word.replace("'", "").isalpha()
    kinds = {
        "{symbol}": word[0] == "§",
        "{trait}": word[0] == "¤",
        "{digits}": word.isascii() and word.isdigit(),
        "{quote}": FIRST_MARK <= ord(word[0]) < FIRST_MARK + 1000,
        "{word}": is_word,
        "{strange}": is_word and token[0].isupper(),
        "{token}": word not in STOPS and word not in "()",
        "{chat}": is_word and keys.isdisjoint(telling_words()),
        "{inflected}": inflected,
        "{plural}": inflected and (word[0] == "¤" or stem in TYPE_WORDS),
    }
    return frozenset(keys | {kind for kind, fits in kinds.items() if fits})


def joined(one: Found, other: Found) -> Found:
    return Found(one.cost + other.cost, (), one.remarks + other.remarks)


class Chart:
    """`furthest` is the place after the last token that any pattern asked for by name."""

    def __init__(self, book: Phrasebook, tokens: list[str], tags: set[str], passing: bool = True) -> None:
        self.book, self.tokens, self.tags = book, tokens, tags
        self.keys = [*map(keys_of, tokens), frozenset[str]()]
        self.known: dict[tuple[Step, int], dict[int, Found]] = {}
        self.work, self.depth, self.furthest = 0, 0, 0
        self.next = [{at: NOTHING} for at in range(len(self.keys))]
        if passing:
            self.pass_over_fillers(Chart(book, tokens, tags, passing=False))
        self.ahead = [frozenset([""]).union(*(self.keys[at] for at in places)) for places in self.next]

    def pass_over_fillers(self, strict: "Chart") -> None:
        """Fills in `next`: from each place, where the next token that counts may be."""
        for at in reversed(range(len(self.tokens))):
            ways = [(at, NOTHING)]
            for kind, cost in (("filler", FILLER), ("remark", REMARK)):
                for end in strict.phrases(self.book.kinds[kind], at):
                    passed = Found(
                        cost + FILLER * (end - at) // 4, (), (range(at, end),) * (kind == "remark")
                    )
                    ways += [(place, joined(passed, further)) for place, further in self.next[end].items()]
            for place, passed in sorted(ways, key=lambda way: way[1].cost)[:MOST_WAYS_ON]:
                self.next[at].setdefault(place, passed)

    def phrases(self, kind: Step, start: int) -> dict[int, Found]:
        """The simplest phrase of a kind from this place, for each place at which one can end."""
        if self.book.openers_of(kind).isdisjoint(self.ahead[start]):
            return {}
        if (kind, start) not in self.known:
            self.depth += 1
            if self.depth > DEEPEST or self.work > MOST_WORK:
                raise TooLong
            self.known[kind, start] = self.search(kind, start)
            self.depth -= 1
        return self.known[kind, start]

    def search(self, kind: Step, start: int) -> dict[int, Found]:
        ends: dict[int, Found] = {}
        order = count()
        waiting: list[tuple[int, int, int, Step, Kept]] = [(start, 0, 0, kind, None)]
        seen: set[tuple[int, Step]] = set()

        def go(end: int, found: Found, steps: list[Step]) -> None:
            for following in steps:
                heappush(
                    waiting, (end, cost + found.cost, next(order), following, (kept, following.name, found))
                )

        while waiting:
            at, cost, _, step, kept = heappop(waiting)
            if (at, step) in seen:
                continue
            seen.add((at, step))
            if step.row and (at not in ends or cost + step.row.cost < ends[at].cost):
                with suppress(Unfit):
                    ends[at] = finished(step.row, cost, kept)
            for place, passed in self.next[at].items() if step.tokens else ():
                for key in sorted(self.keys[place].intersection(step.tokens)):
                    word = key if key == "it" else self.tokens[place]
                    go(place + 1, Found(passed.cost, (word,), passed.remarks), step.tokens[key])
                    if key not in WILD and place >= self.furthest:
                        self.furthest = place + 1
            for inner, steps in step.phrases.items():
                for end, found in self.phrases(inner, at).items():
                    go(end, found, steps)
            for test, following in step.tests:
                if self.holds(test, at) == test.wanted:
                    go(at, NOTHING, [following])
        self.work += next(order)
        return ends

    def holds(self, test: Test, at: int) -> bool:
        if isinstance(test.about, Step):
            found = self.phrases(test.about, at)
            return bool(found) if test.wanted else any(not each.remarks for each in found.values())
        return not test.about.isdisjoint(self.tags if test.sort == "on" else self.keys[at - 1])

    def translation(self) -> Found:
        """Of the whole text, which starts and ends with ¶. A sentence that no phrases make up is left as it is."""
        best = {1: NOTHING}
        for at in range(1, len(self.tokens)):
            if at not in best:
                continue
            stop = next(place for place in range(at, len(self.tokens)) if self.tokens[place] in STOPS) + 1
            untouched = Found(LEFT_AS_IT_IS * (stop - at), tuple(self.tokens[at:stop]))
            for end, found in [*self.phrases(self.book.kinds["passage"], at).items(), (stop, untouched)]:
                both = joined(best[at], found)._replace(words=best[at].words + found.words)
                if end not in best or both.cost < best[end].cost:
                    best[end] = both
        return best[len(self.tokens)]


def finished(row: Row, cost: int, kept: Kept) -> Found:
    found: dict[str, Words] = {}
    words: Words = ()
    remarks: tuple[range, ...] = ()
    while kept:
        kept, name, part = kept
        found[name] = part.words + found.get(name, ())
        words, remarks = part.words + words, part.remarks + remarks
    return Found(cost + row.cost, words if row.plain is None else filled(row.plain, found), remarks)
