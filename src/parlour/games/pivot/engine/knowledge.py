"""Dealing afresh what a viewer does not know. An opposing deck is invented from the pack and the cards seen."""

from typing import Final

from parlour.core.chance import Chance
from parlour.core.events import EVERYONE, SPECTATOR, only
from parlour.core.pile import AUDIENCE_BITS, Pile
from parlour.games.pivot.engine import hidden
from parlour.games.pivot.engine.box import SMALLEST_DECK, CardSet
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import CHARACTER, PRODUCT, RESOURCE
from parlour.games.pivot.engine.suggestion import suggested_opening

SURPRISES: Final = 0.1
"""The share of an invented deck that departs from a starter, even when all that was seen fits it."""
TRIES: Final = 12
USUAL_MIX: Final = (CHARACTER, RESOURCE, PRODUCT, PRODUCT, 0)  # 0 is any type.


def deal_unknown(position: Position, viewer: int) -> None:
    position.game = position.box.public_game
    for player in position.players:
        if player.seat == viewer:
            unseen = [entry >> AUDIENCE_BITS for entry in player.library.entries if not entry >> viewer & 1]
            unseen.sort()
            position.chance.shuffle(unseen)
            player.library = refilled(player.library, viewer, unseen)
            player.glimpsed = as_known(player.glimpsed, SPECTATOR, 0)
        else:
            replace_deck(position, player, viewer)
    position.stale = True


def audience_known(entry: int, viewer: int) -> int:
    """Who the viewer can be sure has seen a card that they have seen. Others' private looks are forgotten."""
    return EVERYONE if entry >> SPECTATOR & 1 else only(viewer)


def as_known(pile: Pile, viewer: int, holder: int) -> Pile:
    seen = [entry for entry in pile.entries if entry >> viewer & 1]
    return Pile([entry & ~EVERYONE | audience_known(entry, viewer) | holder for entry in seen])


def refilled(library: Pile, viewer: int, cards: list[int]) -> Pile:
    entries = library.entries
    for place, entry in enumerate(entries):
        if entry >> viewer & 1:
            entries[place] = entry & ~EVERYONE | audience_known(entry, viewer)
        else:
            entries[place] = cards.pop() << AUDIENCE_BITS
    return library


def replace_deck(position: Position, player: Player, viewer: int) -> None:
    pack, chance = position.box.pack, position.chance
    player.glimpsed = as_known(player.glimpsed, viewer, 0)
    located = sorted(hidden.located(position, player, viewer))
    unseen = without(player.glimpsed.cards(), located)
    seen = sorted(located + unseen) if unseen else located
    unseen += guess_the_rest(pack, seen, len(player.deck) - len(seen), chance)
    chance.shuffle(unseen)
    player.deck = sorted(located + unseen)
    player.deck_name = ""
    held = player.hand.size()
    player.hand = as_known(player.hand, viewer, player.bit)
    while player.hand.size() < held:
        hidden.add_to_hand(player, unseen.pop(), 0)
    player.library = refilled(player.library, viewer, unseen)
    has_chosen = position.phase is Phase.OPENING and player.seat < position.seat
    player.opening = suggested_opening(pack, player.deck, []) if has_chosen else []


def without(cards: list[int], taken: list[int]) -> list[int]:
    """One sorted list of cards, less those in another."""
    left: list[int] = []
    place = 0
    for card in cards:
        while place < len(taken) and taken[place] < card:
            place += 1
        if place < len(taken) and taken[place] == card:
            place += 1
        else:
            left.append(card)
    return left


def overlap(cards: list[int], others: list[int]) -> int:
    """How many cards two sorted lists share."""
    shared = place = 0
    for card in others:
        while place < len(cards) and cards[place] < card:
            place += 1
        if place < len(cards) and cards[place] == card:
            place += 1
            shared += 1
    return shared


def guess_the_rest(pack: CardSet, seen: list[int], count: int, chance: Chance) -> list[int]:
    """Cards that could complete a legal deck: from the starter most like what was seen, as far as it is like it."""
    likest: list[int] = []
    most_shared = ties = 0
    for starter in pack.starters.values():
        shared = overlap(starter, seen)
        if shared > most_shared:
            most_shared, ties = shared, 0
        if shared == most_shared:
            ties += 1
            if chance.below(ties) == 0:
                likest = starter
    model = without(likest, seen)
    surprises = SURPRISES + (len(seen) - most_shared) / (len(seen) + 1)
    chance.shuffle(model)
    deck = seen.copy()
    symbols = symbols_given(pack, seen) | symbols_given(pack, model)
    limited = pack.most_copies < len(seen) + count or pack.has_rarities
    for _ in range(count):
        card = (
            model.pop()
            if model and chance.fraction() > surprises
            else any_likely_card(pack, seen, symbols, chance)
        )
        for _ in range(len(pack.cards) if limited else 0):
            if deck.count(card) < min(pack.most_copies, pack.cards[card].most_copies):
                break
            card = (card + 1) % len(pack.cards)
        deck.append(card)
    return deck[len(seen) :]


def symbols_given(pack: CardSet, cards: list[int]) -> int:
    symbols = 0
    for card in cards:
        symbols |= pack.cards[card].gives
    return symbols


def any_likely_card(pack: CardSet, seen: list[int], symbols: int, chance: Chance) -> int:
    """Another copy of a card seen, or a card from the pack that suits a deck with these symbols."""
    wanted = USUAL_MIX[chance.below(len(USUAL_MIX))]
    number = 0
    for attempt in range(TRIES):
        number = chance.pick(seen) if seen and attempt == 0 else chance.below(len(pack.cards))
        card = pack.cards[number]
        suits = not symbols or (not card.needs & ~symbols and (not card.gives or card.gives & symbols != 0))
        if suits and (not wanted or card.type == wanted):
            break
    return number


def invent_deck(pack: CardSet, chance: Chance) -> list[int]:
    """A legal deck from a pack without starters: first some cards that pay, then cards that suit them."""
    payers = [card.number for card in pack.cards if card.gives]
    chance.shuffle(payers)
    core = sorted(payers[: SMALLEST_DECK // 10])
    return sorted(core + guess_the_rest(pack, core, SMALLEST_DECK - len(core), chance))
