"""Wordings that mean the same, and the examples that the project shows."""

import re
from pathlib import Path

import pytest

from parlour.games.pivot.language import Vocabulary, read_text
from parlour.games.pivot.language.essence import essence
from parlour.games.pivot.language.parser import parse
from parlour.games.pivot.language.quotations import sentences_in
from parlour.games.pivot.language.reading import lines_of
from tests.games.pivot.random_cards import VOCABULARY, themes
from tests.games.pivot.scenario import cases, changes, take, trial

PAGE = (Path(__file__).parents[4] / "docs/card-language.md").read_text(encoding="utf-8")
ON_THE_PAGE = re.findall(r"`([A-Z][^`]*\.)`", PAGE)

# The sentences that the language was first asked to read, each played on a resource card or a clash card.
CLASSICS = """
Pivot: Gain 1 Metal. | use Owl | Owl pivoted, 0 has 1 Metal
Pivot, pay 2 Energy: Draw a card. \\nGain 2 Energy. | use Owl | Owl pivoted, Ace library0>hand0
Pivot a product you control: Gain 1 Science. | use Owl, pick Toy | Toy pivoted, 0 has 1 Science
Remove this card from play: Unpivot up to two target characters. | use Owl, pick Sage, done | Sage unpivoted
When you play this card, each opponent discards a card. | choose Pin, choose Wick
    | Pin hand1>removed1, Wick hand2>removed2
When this card is removed from play, you may return target product to its owner's hand. \\nRemove this card.
    | pick Loom, yes | Loom play1>hand1
At the start of your turn, put a counter on this card. | pass, pass, pass | Owl counters 1, ...
At the end of your turn, remove target character from play. | pass, pick Clerk | Clerk play1>removed1, ...
Whenever an opponent plays a clash card, draw a card. | pass, play Quip | Ace library0>hand0, ...
This card is worth 1 more victory point for each counter on it. Put two counters on this card.
    | | Owl counters 2, Owl worth +2
Products you play cost 1 less Metal. | play Kite | Kite hand0>play0, Smith pivoted
Gadget products are worth 1 less victory point. | | Toy worth -1
Gain control of all characters. If you control three or more characters, draw two cards.
    | | Clerk play1>play0, Ace library0>hand0, Bog library0>hand0
Choose one: Pivot target resource; or put target product on top of its owner's library.
    | option 2, pick Loom | Loom play1>library1
Gain control of target product until end of turn. | pick Loom | Loom play1>play0
Search your library for a resource card, reveal it and put it into your hand. Then shuffle.
    | choose Bog | Bog library0>hand0
Look at target opponent's hand. | player 2 |
This card stays in play until your next turn. Products you control can't be targeted by opponents.
    | | Toy shielded
"""
NUMBERS = {"1": "one", "2": "two", "two": "2", "three": "3", "a card": "1 card", "a counter": "one counter"}
VARIATIONS = [
    str.lower,
    str.upper,
    str.title,
    lambda text: text.removesuffix("."),
    lambda text: text.replace("'", "’"),
    lambda text: f"“{text}”",
    lambda text: f" {text.replace(' ', '  ')} ",
    lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    lambda text: text.replace("\n", "\r\n").replace(", ", ",\n"),
    lambda text: re.sub(rf"\b({'|'.join(NUMBERS)})\b", lambda number: NUMBERS[number[0]], text),
]
SYNONYMS = """
When this card enters play, draw a card. | When this comes into play draw one card
When you play this card, draw a card. | When played: draw a card.
Target opponent discards a card. | Target opponent chooses and discards a card of their choice.
Each opponent discards a card. | Each other player must discard 1 card.
You may draw a card. | You can draw a card.
If you control three or more characters, draw a card. | If you have at least 3 characters then draw a card.
Pivot: Gain 1 Science. | Pivot this card: Add a Science talent.
Pivot, pay 2 Energy: Draw a card. | Pivot, 2 Energy: Draw a card.
Remove target product from play. | Remove from play target product.
Return target product to its owner's hand. | Put target product in its owners hand.
Put a counter on this card. | Place 1 counter on this.
Gadgets are worth 1 less victory point. | All Gadget cards are worth -1 VP.
Gadgets are worth 1 more victory point. | Each Gadget is worth one extra point.
Gain control of target product until end of turn. | Take control of target product this turn.
Shuffle target product into its owner's library. | Shuffle target product into its owner's deck.
"""


def meaning(text):
    return essence(read_text(text, VOCABULARY).abilities)


@pytest.mark.parametrize(("text", "steps", "expected"), cases(CLASSICS))
def test_the_classic_sentences_play_as_they_read(text, steps, expected):
    changed, expected = (
        changes(trial(text, "resource"), f"play Owl, {steps}"),
        set(expected.split(", ")) - {""},
    )
    assert changed >= expected - {"..."} if "..." in expected else changed == expected


@pytest.mark.parametrize("text", [*(row[0] for row in cases(CLASSICS)), "Cancel target clash card."])
def test_case_numbers_stops_quotes_and_spaces_change_nothing(text):
    for vary in VARIATIONS:
        assert meaning(vary(text)) == meaning(text), vary(text)
    assert meaning(text) != meaning("Draw a card.")


@pytest.mark.parametrize(("text", "other"), cases(SYNONYMS))
def test_another_wording_means_the_same(text, other):
    assert meaning(other) == meaning(text)


def test_a_packs_words_may_be_the_languages_own():
    vocabulary = Vocabulary(("Top", "Dark Magic"), ("Gas", "Counter"), ("Control", "Target"))
    text = "Pay 1 Top and 2 Dark Magic: Gain control of target Control product. Gain 1 Gas and 1 Counter."
    [ability] = read_text(text, vocabulary).abilities
    control, gain = ability.scripts[0].effects
    assert [(goods.symbol, goods.count) for goods in ability.price + gain.goods] == [
        (0, 1),
        (1, 2),
        (2, 1),
        (3, 1),
    ]
    assert control.cards.filter.traits == 1


@pytest.mark.parametrize("text", ON_THE_PAGE)
def test_every_example_that_is_shown_reads_and_can_be_played(text):
    table = trial(text, "product", timing="stack")
    assert read_text(text, VOCABULARY, "Owl").unknown_traits == []
    if "play Owl" in table.legal:
        assert take(table, "play Owl").state.playout(seed=1, limit=10) == 10


def test_the_page_shows_every_part_of_the_grammar():
    sentences = [
        each for text in ON_THE_PAGE for each in sentences_in(lines_of(text.replace("Owl", "this card"))[0])
    ]
    shown = {meaning for each in sentences for meaning in parse(each, VOCABULARY).tree.meanings()}
    assert set(themes()) - shown == set()
