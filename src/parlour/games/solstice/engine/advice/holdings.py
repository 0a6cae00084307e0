"""What a player holds or could hold, as far as the player on turn knows."""

from typing import Final, final

from mypy_extensions import i64

from parlour.games.solstice.engine import prices
from parlour.games.solstice.engine.ability import LACE, LOSS, PLANETS, Ability
from parlour.games.solstice.engine.box import Captain
from parlour.games.solstice.engine.construction import LACE_FOR_A_PLANET
from parlour.games.solstice.engine.crew import HOLDERS, count, size, zone
from parlour.games.solstice.engine.means import ANNEXES, CROSSINGS, LACES, SPICES, TRADES, Means
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices

TOO_MANY: Final = 99
CHOSEN_WELL: Final = (
    0.45  # Hands are chosen, not dealt: the odds of a useful card, however many others it could be.
)


def means_of(ability: Ability, captain: Captain) -> Means:
    """Under this captain. Of the captain's own ability, it is what happens with no Chief Mate."""
    means = captain.means.get(ability)
    if means is None:
        effects = ability.effects
        if ability is captain.ability:
            effects = [each for occasion, run in captain.triggers.items() if occasion != LOSS for each in run]
        means = captain.means[ability] = Means(effects, captain.ability.effects)
    return means


@final
class Holding:
    """A player has all that is `sure`, and any `unseen` of the `possible` cards. It never reads a hidden card."""

    def __init__(self, position: Position, player: Player) -> None:
        self.position = position
        self.player = player
        self.sure: list[Means] = []
        self.possible: list[Means] = []
        self.unseen = 0
        self.kinds: i64 = 0
        captain = player.captain()
        if captain.triggers:
            self.add(means_of(captain.ability, captain))
        for bonus in player.slots:
            if bonus.ability is not None:
                self.add(means_of(bonus.ability, captain))
        for team in range(position.box.teams):
            if position.crew.bags[zone(player.seat, team)]:
                self.add_crew(team)
        if player.seat == position.on_turn and (position.pending is not None or position.crossings):
            effects = [] if position.pending is None else [position.pending, *position.agenda]
            under_way = Means(effects, captain.ability.effects)
            under_way.add(CROSSINGS if position.crossings else 0, position.crossings)
            self.add(under_way)

    def add(self, means: Means) -> None:
        self.sure.append(means)
        self.kinds |= means.kinds

    def add_crew(self, team: int) -> None:
        crew, viewer, nation = self.position.crew, self.position.on_turn, self.position.players[team].flag()
        known = crew.known_to(viewer, zone(self.player.seat, team))
        unseen, unplaced = size(crew.bags[zone(self.player.seat, team)]) - size(known), 0
        if unseen:
            self.unseen += unseen
            unplaced = nation.all_crew
            for holder in range(HOLDERS):
                unplaced -= crew.known_to(viewer, zone(holder, team))
        for card in nation.crew:
            if count(known | unplaced, card):
                means = means_of(card.ability, self.player.captain())
                self.kinds |= means.kinds
                for _ in range(count(known, card)):
                    self.sure.append(means)
                for _ in range(min(count(unplaced, card), unseen)):
                    self.possible.append(means)

    def surely(self, kinds: i64) -> int:
        total = 0
        if kinds & self.kinds:
            for means in self.sure:
                total += means.gives(kinds)
        return total

    def best_unseen(self, kinds: i64) -> list[int]:
        """What each card of the best hand for this purpose would give, the most first."""
        amounts = [means.gives(kinds) for means in self.possible if means.kinds & kinds]
        amounts.sort()
        amounts.reverse()
        return amounts[: self.unseen]

    def at_most(self, kinds: i64) -> int:
        total = self.surely(kinds)
        if self.unseen and kinds & self.kinds:
            for amount in self.best_unseen(kinds):
                total += amount
        return total

    def cards_for(self, kinds: i64, amount: int) -> int:
        """How many unseen cards must be the right ones, for so much of these kinds of help."""
        if amount > 0:
            amount -= self.surely(kinds)
        if amount <= 0:
            return 0
        if self.unseen and kinds & self.kinds:
            for place, given in enumerate(self.best_unseen(kinds)):
                amount -= given
                if amount <= 0:
                    return place + 1
        return TOO_MANY

    def cards_to_pay(self, listed: Spices, pepper: int, vanilla: int) -> int:
        """Likewise, for a planet's price out of this purse."""
        price = prices.price_for(self.position, self.player, PLANETS, listed)
        short = max(0, price.pepper - pepper) + max(0, price.vanilla - vanilla)
        if short == 0:
            return 0
        cards = max(
            self.cards_for(SPICES | TRADES, short), self.cards_for(SPICES, price.total - pepper - vanilla)
        )
        return min(cards, self.cards_for_a_free_planet())

    def cards_for_a_free_planet(self) -> int:
        cards = self.cards_for(ANNEXES, 1)
        if self.kinds & LACES and self.player.tokens(LACE) >= LACE_FOR_A_PLANET:
            return min(cards, self.cards_for(LACES, LACE_FOR_A_PLANET))
        return cards

    def odds(self, cards: int) -> float:
        """That so many unseen cards are the right ones."""
        if cards > self.unseen:
            return 0.0
        odds = 1.0
        for _ in range(cards):
            odds *= CHOSEN_WELL + (1.0 - CHOSEN_WELL) * self.unseen / len(self.possible)
        return odds
