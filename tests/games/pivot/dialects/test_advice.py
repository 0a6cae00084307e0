"""A text that does not read is refused in its author's words, and no advice changes what it means."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.games.pivot.dialects.advice import explained
from parlour.games.pivot.dialects.doubts import doubts_about, left_out
from parlour.games.pivot.dialects.translation import Heading
from parlour.games.pivot.dialects.understanding import plainly, understand
from parlour.games.pivot.language import Unreadable
from tests.games.pivot.dialects.reading import PLAIN, advice_on, meaning, on_a_card, plain_meaning
from tests.games.pivot.dialects.test_translation import WORDINGS
from tests.games.pivot.language.test_wording import PAGE
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases

# A text, the word where reading stops, and the text put right.
SLIPS = """
Drwa a card. | Drwa | Draw a card.
Draw a card. <b>Tap</b>: Gain 1 Metl. | Metl | Draw a card. <b>Tap</b>: Gain 1 Metal.
Remove target prodcut form play. | prodcut | Remove target product from play.
Destory all enemy Gadgets | Destory | Destroy all enemy Gadgets
"""
# A text, the word where reading stops, and the reason. None of these is given a wording.
REASONS = """
Tap: Deal 2 damage to a creature. | Deal | no damage
Whenever you cast a spell, gain 1 life. | life | no life totals
Your creatures get +1/+1. | + | no power or toughness
You can banish this card from your GY; gain 1 Metal. | ; | no exile
Owl can't attack. | attack | no combat
+1 Card, +1 Buy | Buy | no actions or buys
Tap: Add 2 Silver. | Silver | "Silver" is not in the table symbols, which has Science, Craft, Metal, Energy
Discard several cards. | several | Say how many
Draw -2 cards. | − | cannot be below 0
Tap: Gain X Metal. | X | Say what X is
Draw 1, then gain 3. | 3 | Say what: the pack's symbols
Tap: Return target creature. | creature | Say where it goes
When ~ dies. | dies | Say what happens then
Draw 1 for each. | each | Say what is counted
Untap a land in your graveyard. | graveyard | Only a card in play
Draw 1.\\n"Deal 2 damage." | Deal | no damage
Scavenge 2 | Scavenge | in the table keywords
Draw a card. (Discard a card.) | ( | write it without brackets
Gain 1 Metal per 2 Gadgets (rounded twice). | ( | write it without brackets
Gadgets cost 1 less Metal (but more for you). | ( | write it without brackets
Gain 100 Metal. | 100 | up to 99
Draw a card quickly, then discard a card. | quickly |
Whenever an opponent sneezes, draw a card. | sneezes |
Once per match - When you play a Gadget, draw a card. | match |
"""
TWO_MEANINGS = """
c> Trash a card. | Discard a card. | Remove a card you control.
r> +2 Metal | Pivot: Gain 2 Metal. | When you play this card, gain 2 Metal.
c> Draw 1. Return a Gadget to your hand. | Draw a card. Return a Gadget you control to your hand.
    | Draw a card. Return a Gadget from your removed pile to your hand.
c> Destroy product | Remove target product. | Remove all products.
Tap: +1 Metal\\nMachine Ally: +1 Card | Pivot: Gain 1 Metal. If you control another Machine, draw a card.
    | Pivot: Gain 1 Metal.\\nWhen you play this card, if you control another Machine, draw a card.
r> Pivot: 2 Metal. Skip next unpivot.
    | Pivot: Gain 2 Metal. This card can't unpivot at the start of its controller's next turn.
    | Pivot: Gain 2 Metal. Skip your next unpivot step.
r> Pivot: Add 1 Metal.\\nAlly: If you have a Gadget in play, add 1 Energy.
    | Pivot: Gain 1 Metal. If you control a Gadget, gain 1 Energy.
    | Pivot: Gain 1 Metal.\\nWhen you play this card, if you control a Gadget, gain 1 Energy.
{E} – Draw a card. | Pivot: Draw a card. | Pay 1 Energy: Draw a card.
"""
# Each is made of known phrases, which together would mean something else.
NEAR_MISSES = [
    "Your Gadgets +1 Craft when pivoted. Not self.",
    "When another player plays a clash, you may discard this from play to be unaffected by it.",
    "This gives you three Craft when you pivot it, but it does not unpivot on your turn unless you discard a card.",
    "Protection from clash cards",
    "e> No player can choose an opponent's character as a target.",
    "c> Each other player reveals the top 2 cards of their deck and trashes a revealed resource that you choose.",
    "c> Choose one product of any player. This product comes back to the hand of his owner.",
    "c> Draw 1. (A Machine can tap to play this card for free.)",
    "c> Choose one:\n• Draw 1.\n• Draw 2. If you control a Gadget, draw 1.",
    "c> Whenever you play a product.",
    "c> When your opponent plays a product: Discard 1 card; negate it, and if you do, shuffle that card into the Deck.",
    "c> You may play ~ from your removed pile for 1 Metal.",
    "e> At the end of your turn, draw a card. (This applies to all players.)",
    "Discard 1: Gain 1 Metal. (Limit once per round.)",
]
DOUBTS = """
Pivot a product or draw a card and gain 2 Metal. | "(pivot a product or draw a card), and gain 2 Metal"
Gain 1 Metal and 1 Craft or 2 Energy. | "gain 1 Metal, and (1 Craft or 2 Energy)"
Draw a card and gain 1 Metal if you control a Gadget. | "if you control a Gadget: (draw a card and gain 1 Metal)"
e> Each opponent draws an additional card. | happens once
r> Gain 2 Metal. | write "Pivot: gain 2 Metal."
Each opponent removes a product from play. | any player's card
e> At the start of each player's turn, draw a card. | controller who acts
Your opponent discards a card. | three or more players
Opponents discard a card, then gain 1 Metal. | it is you who must "gain 1 Metal"
Pivot: Cancel target ability. | the setting timing
If you control 5 Gadgets, you win the game. | is asked once
Gain 1 VP for each Gadget you control. | is counted once
Pivot: Target opponent loses 1 Metal. | only unspent symbols
"""
WORDS = sorted({word for text, _ in WORDINGS for word in text.split()} | {"²", "\n", "'", "¶", "\\", "{x}"})


def doubts(text, timing="immediate"):
    text, heading = on_a_card(text)
    return list(doubts_about(text, VOCABULARY, heading.tags | {timing}))


@pytest.mark.parametrize(("text", "word", "mended"), cases(SLIPS))
def test_a_slip_is_mended_and_nothing_else(text, word, mended):
    advice = advice_on(text)
    assert advice.message.startswith(f'reading stopped at "{word}"')
    assert "The nearest wording that reads is" in advice.message
    assert advice.wordings == (mended,)


@pytest.mark.parametrize(("text", "word", "reason"), cases(REASONS))
def test_a_refusal_has_the_authors_word_and_the_reason(text, word, reason):
    advice = advice_on(text)
    assert advice.message.split('"')[1] == word
    assert advice.message.split('"')[3] in text
    assert reason in advice.message
    assert advice.wordings == ()


@pytest.mark.parametrize(("text", "one", "other"), cases(TWO_MEANINGS))
def test_a_text_with_two_meanings_is_refused_with_both(text, one, other):
    advice = advice_on(text)
    assert [meaning(wording) for wording in advice.wordings] == [plain_meaning(one), plain_meaning(other)]
    assert all(" ".join(wording.split()) in advice.message for wording in advice.wordings)


@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_text_that_would_be_misread_is_refused(text):
    assert advice_on(text).message


@pytest.mark.parametrize(("text", "warning"), cases(DOUBTS))
def test_a_text_that_may_surprise_its_author_is_warned_of(text, warning):
    [doubt] = doubts(text)
    assert warning in doubt


@pytest.mark.parametrize(
    "text",
    [
        "Choose one: Draw a card; or discard a card and gain 1 Metal.",
        "Pivot target product or character and draw a card.",
        "c> Draw an extra card.",
        "r> Gain 1 Metal.\nPivot: Gain 1 Metal.",
        "Cancel target ability.",
    ],
)
def test_a_clear_text_is_not(text):
    assert doubts(text, "stack") == []


def test_only_a_guessed_reminder_is_warned_of():
    known, guessed = "Draw 1 per 2 Gadgets (round down).", "Draw 1. (It comes off your library.)"
    assert meaning(guessed) == plain_meaning("Draw a card.")
    assert [len(plainly(text, PLAIN, Heading(type="clash")).remarks) for text in (known, guessed)] == [0, 1]


@pytest.mark.parametrize(
    "remark", ["(This doesn't cancel the clash card.)", "(It goes nowhere near the table.)"]
)
def test_a_remark_is_quoted_as_its_author_wrote_it(remark):
    text = f"Cancel target product. {remark}"
    (spelt,) = plainly(text, PLAIN, Heading(type="clash")).remarks
    assert left_out(spelt, text).startswith(f'"{remark}" is taken for a remark')


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), min_size=1, max_size=8).map(" ".join))
def test_any_text_is_read_or_refused_with_wordings_that_read(text):
    heading = Heading("Owl", "product")
    try:
        assert understand(text, PLAIN, heading).abilities or not text.strip()
    except Unreadable as fault:
        advice = explained(fault, text, PLAIN, heading)
        assert advice.message.endswith((".", '."'))
        assert all(understand(wording, PLAIN, heading).abilities for wording in advice.wordings)


def test_the_reference_shows_a_true_error():
    text, message = re.search(r'```text\n.*?in "(.*?)"(.*?)\n```', PAGE, re.DOTALL).groups()
    assert advice_on(text).message.endswith(" ".join(message.split()))
