"""Text that does not read is refused, with where and why."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.games.pivot.language import Unreadable, read_text
from tests.games.pivot.language.test_wording import ON_THE_PAGE
from tests.games.pivot.random_cards import VOCABULARY
from tests.games.pivot.scenario import cases

SENSELESS = """
Pivot it. | no card in play has been named
They draw a card. | no player has been named
Pivot product. | say which cards are meant
Pivot each target product. | either "each" or "target"
Pivot target character product. | name one type
Pivot target non-Machine Gadget or character. | joins plain types and traits
Pivot a resource or a Gadget or a Machine product. | joins plain types and traits
Put a resource or Gadget clash card from your hand into play. | cannot be put into play
Each player but each opponent draws a card. | leave out one player
The same player draws a card. | a condition of a rule for players
Cancel target ability and return it to its owner's hand. | cannot go to a hand
Draw a card for each different type among cards in your hand. | are secret
Draw a card for each set of 1 Gadget you control and 1 Machine an opponent controls. | once, at its end
Pivot a product. Pivot target card worth less than it. | chosen first of all
This turn, whenever you play a product, draw a card for each counter on target card. | chosen late
Until end of turn, whenever you play a product, target opponent discards a card. | chosen only once
Pivot two products or a character. | only "or" between them
Pivot. | write "Pivot:" with a colon
Pivot: 2 Metal. | "gain" or to "pay"
Draw a card: Gain 1 Metal. | a cost can pivot
Pivot target product: Draw a card. | It has no targets
Return target product to your hand. | goes back to its owner
Put a clash card from your hand into play. | cannot be put into play
Discard a pivoted card. | only a card in play is pivoted
Discard a product card at random. | without a choice
Draw a card for each product in your hand. | are secret
Pivot: Products are worth 1 more victory point. | say how long this lasts
Draw a card until end of turn, then gain 1 Metal. | reading stopped
Until end of turn, draw a card. | happens once
As long as you control a Gadget, draw a card. | cannot come and go
If you do, draw a card. | nothing has been offered
Draw a card for each randomly chosen Gadget. | reading stopped
Pivot a randomly chosen Gadget: Draw a card. | chance picks only
Discard a card. Pivot the discarded card. | is not in play
Draw a card. If the revealed card is a Gadget, draw a card. | no card has been revealed
When this card is destroyed, draw a card. This triggers only once each game. | forgets its uses
Each opponent may pay 1 Metal. If they do, draw a card. | each player answers for themselves
If an opponent controls a Gadget and a Machine, draw a card. | two things of one player
Otherwise, draw a card. | must follow
If you control a Gadget, draw a card instead. | must follow
Use this only once each turn. | must follow an activated ability
Choose one: Draw a card and gain 1 Metal or 1 Energy. | two or more options
Whenever you play two products, draw a card. | one card at a time
Return this card from your removed pile to your hand. | a card in a pile does nothing
At the start of your turn, put this card from your hand into play. | a card in a pile does nothing
Pivot, discard this card from your hand: Draw a card. | either in play or from a pile
Pay 1 Metal: Remove this card, then return this card from your removed pile to your hand. | not both
Once each game: Put this card from your hand into play. | no limit for the game
Gadgets have "Discard this card from your hand: Draw a card". | only while it is in play
For each Gadget, pivot target product. | goes with a number
This card stays in play unless you control a Gadget. | cannot come and go
For each Gadget, discard each Machine. | goes with a number
Pivot a product. The next time it is removed from play, draw a card. | cannot wait for a card that was named
When a product enters play, the next time it leaves play, draw a card. | cannot wait for a card that was named
Each player with the most cards in hand draws a card. Play this only if each such player has 2 points.
    | before those players are picked out
Reveal the top card of your library if it is a product. | needs a sentence of its own
Reveal the top card of your library unless it is a product. | needs a sentence of its own
Reveal the top two cards of your library. If it is your turn, put the rest on the bottom instead. | the very sentence
You may discard a card. If its owner doesn't, draw a card. | no card may have been discarded
Each opponent who controls a Gadget reveals your hand. | only from their own piles
Cancel a clash card. | must be a target
Remove target ability. | can only be cancelled
This card is worth 2 victory points. | the column points
Pivot target product. Return the card to its owner's hand. | "the" does not say which
Pivot two target products. Put a counter on the products. | "the" does not say which
This card is worth 1 more victory point each turn. | does not happen anew
Each turn, products cost 1 less Metal. | does not happen anew
Pivot each product. Return them to your hand. | goes back to its owner
Whenever an opponent plays a product, put it into your hand. | goes back to its owner
Pivot each product that costs 3 or more that costs 5 or less. | only one thing
Pivot target product unless its controller pays 1 Energy and discards a card. | takes one price
Draw a card. Gadgets are worth 1 more point. If it is your turn, gain 1 Metal instead. | cannot follow a rule
If it is your turn, this card is worth 1 more point. Otherwise, draw a card. | cannot follow a rule
Reveal the top card of your library. Its owner draws a card. | is in your library
Draw a card. Flip a coin. If heads, draw two cards instead. | the very sentence
Flip a coin, draw a card and gain 1 Metal if heads. | a sentence of its own
You may reveal the top card of your library and discard it if it is a Gadget. | a sentence of its own
Pivot X products. | say first what X is
Pay X Metal, pivot X products: Draw a card. | X can be the number only
Choose X up to 3. Discard X cards for each Gadget. | not both
Let X be the difference. | first compare two players
Choose a product. Pivot it. | write "choose target"
Each player chooses a product they control. Pivot it. | which one player
You may pay 1 Metal. If you do, choose target product. Pivot it. | whether or not this does
Choose two different: Draw a card; or you may discard a card; or gain 1 Metal. | an option has no
When played, pivot target product. This triggers only if it is a Gadget. | before anything is chosen
When played, pivot target product as long as you control a Gadget. | cannot come and go
If you have drawn a card in opponents' last turns, draw a card. | only the cards that a player lost
Remove a counter from this card. Draw a card for each rust counter removed this way. | no such counters
Look at the top card of target opponent's library. Put it into your hand. | go to their owner's hand
Look at the top card of target opponent's library. Put it back on top of your library. | go to their owner's hand
Reveal the top card of target opponent's library. Put it into play. | only its owner
Look at the top 2 cards of your library. Target opponent discards one of them. | has not seen
Each opponent reveals the top card of their library. Put it on the bottom. | each deals with their own
Each player reveals the top card of their library. They discard it unless it is a Gadget. | a card of their own
Put a card from target opponent's removed pile into your hand. | goes back to its owner
Return a product from target opponent's removed pile to its owner's side. | under your control
Target opponent draws a card and return a card from their removed pile to their hand. | their own piles
Look at the top card of your library unless you put it on the bottom. | is asked first
Pay 1 Metal: Return this card and a product from your removed pile to your hand. | a verb of its own
Remove down to 2 products you control: Draw a card. | their own cards
Discard a card. Choose target player who discarded a Gadget this way. | chosen first of all
Search your library for two cards with different names and put them into your hand. | and revealed
Pivot two products with different names. | chosen from a pile
Name a trait. Pivot each card of the chosen type. | never says "name a card type"
Name a trait. Name a card. | either cards, or types
Players can't take cards from their hand into their hand. | in that hand already
... | no sentence
"""
WORDS = sorted({word for example in ON_THE_PAGE for word in example.split()} | {"²", "-", "\n", "'", "•"})


def fault_in(text):
    with pytest.raises(Unreadable) as fault:
        read_text(text, VOCABULARY)
    return str(fault.value)


@pytest.mark.parametrize(("text", "reason"), cases(SENSELESS))
def test_a_sentence_that_parses_but_cannot_be_is_refused_with_the_reason(text, reason):
    assert reason in fault_in(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Draw a card. " * 80, "1,040 characters long"),
        ("Pivot: Draw a card. " * 25, "25 abilities"),
        ("Pivot or unpivot target card. " * 7, "over 64 ways"),
        ("Then " * 190 + "draw", "reading stopped"),
        ("If it is your turn, " * 45 + "fly", "reading stopped"),
        ("Pivot a product, " * 55 + "or fly", "reading stopped"),
    ],
)
def test_a_text_beyond_the_limits_is_refused(text, reason):
    assert reason in fault_in(text)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), min_size=1, max_size=8).map(" ".join))
def test_any_text_is_read_or_refused_and_never_taken_for_a_blank(text):
    try:
        assert read_text(text, VOCABULARY, "Owl").abilities or not text.strip()
    except Unreadable as fault:
        assert str(fault).endswith((".", '."'))
