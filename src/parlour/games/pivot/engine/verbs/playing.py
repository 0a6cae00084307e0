"""Effects that make a play of their own, which resolves there and then: of a card (P39), or a copy (P40)."""

from typing import ClassVar, final

from parlour.core.events import EVERYONE
from parlour.games.pivot.engine import hidden, legality, piles
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import Manner, Play, Scope, Task
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.chains import may_prolong, prolong
from parlour.games.pivot.engine.numbering import OPTION
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import CLASH, Cards, Goods, Zone
from parlour.games.pivot.engine.selectors import fits, fits_card, known, seats
from parlour.games.pivot.engine.speech import PILES, Speaker
from parlour.games.pivot.engine.standing import is_shielded
from parlour.games.pivot.engine.values import CARD, SYMBOL, THING, side_of
from parlour.games.pivot.engine.verbs.base import Deed


def start(position: Position, seat: int, source: CardInPlay, ability: Ability, manner: Manner) -> Play:
    play = Play(seat, source, ability)
    play.manner = manner
    position.agenda.append(play)
    return play


def start_card(position: Position, seat: int, card: Card, manner: Manner) -> Play:
    return start(position, seat, CardInPlay(card, seat, seat, AWAY), card.on_play, manner)


def pick_up(player: Player, card: Card) -> None:
    """A removed card that is to be paid for is played by way of the hand (P39)."""
    player.removed.remove(card.number)
    hidden.add_to_hand(player, card.number, EVERYONE)


@final
class PlayCard(Deed):
    """A player plays cards from a pile of their own, whoever's turn it is. With `twice`, a copy follows each."""

    NAME: ClassVar[str] = "play card"

    def __init__(self, cards: Cards | None = None, free: bool = False, twice: bool = False) -> None:
        super().__init__(cards)
        self.free = free
        self.twice = twice
        self.discount: list[Goods] = []

    def pile(self, scope: Scope, player: Player) -> list[int]:
        if self.objects().zone is Zone.TOP:
            return [player.library.card_at(place) for place in piles.places_seen(scope, player, player)]
        return player.hand.cards() if self.objects().zone is Zone.HAND else player.removed

    def playable(self, position: Position, scope: Scope, player: Player) -> list[Card]:
        cards = [position.box.cards[number] for number in sorted(set(self.pile(scope, player)))]
        return [
            card
            for card in cards
            if fits_card(self.objects().filter, card, scope) and self.can_play(position, player, card)
        ]

    def can_play(self, position: Position, player: Player, card: Card) -> bool:
        if self.free:
            return legality.can_play_free(position, player, card)
        hand, removed = player.hand, player.removed
        if self.objects().zone is Zone.REMOVED:
            player.hand, player.removed = hand.clone(), removed.copy()
            pick_up(player, card)
        able = legality.can_play_paying(position, player, card, self.discount)
        player.hand, player.removed = hand, removed
        return able

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        if not may_prolong(position):
            return []
        return [position.box.choose + card.number for card in self.playable(position, play, player)]

    def has_no_candidates(self, position: Position, play: Play, player: Player) -> bool:
        if self.objects().zone is Zone.TOP:
            return not piles.places_seen(play, player, player) or not may_prolong(position)
        if self.objects().zone is Zone.REMOVED:
            return not (self.candidates(position, play, player) if self.free else player.removed)
        return player.hand.size() == 0 or not may_prolong(position)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        card = position.box.cards[action - position.box.choose]
        prolong(position)
        if self.twice and not card.on_play.copies():
            start_card(position, player.seat, card, Manner.COPY)
        made = start_card(position, player.seat, card, Manner.FREE if self.free else Manner.PROMPTED)
        for goods in self.discount:
            made.note_discount(goods)
        if not self.free and self.objects().zone is Zone.REMOVED:
            pick_up(player, card)
        elif not self.free:
            player.hand.show(hidden.place_of(player.hand, card.number), EVERYONE)
        elif self.objects().zone is Zone.HAND:
            hidden.take_card(player.hand, card.number)
        elif self.objects().zone is Zone.TOP:
            places = piles.places_seen(play, player, player)
            place = next(place for place in places if player.library.card_at(place) == card.number)
            hidden.lose_sight_of(position, player, places, player)
            piles.take_seen(play, player, place)
        else:
            player.removed.remove(card.number)
        made.holding = self.free  # Not before, when the others would count the card in two places.
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a card that {card} describes, and that you can play now.", "P39"

    def destination(self) -> str:
        return "play"

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        return self.objects().up_to or bool(self.candidates(position, play, player))

    def usual_value(self) -> float:
        return (THING if self.free else CARD) * side_of(self.who)

    def gain_by(self, judge: Appraiser, card: Card) -> float:
        """It goes by the print, since a card that is played so may itself play cards."""
        saved = SYMBOL * (card.total_cost if self.free else min(0, total_of(self.discount) - card.total_cost))
        return judge.print_value(card) * (2 if self.twice else 1) + saved

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        if player is not judge.me:
            return CARD * judge.stake(player.seat)
        cards = [
            card for card in self.playable(judge.position, scope, player) if card is not scope.source.card
        ]
        gains = [
            self.gain_by(judge, card) * 0.7 + judge.if_it_wins(player.seat, card.points) for card in cards
        ]
        return max(gains) if gains else 0.0

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        card = judge.chosen(action)
        return self.gain_by(judge, card) + judge.if_it_wins(judge.seat, card.points)

    def words(self, say: Speaker) -> str:
        if self.objects().zone is Zone.TOP:
            return f"play {say.cards(self.objects())} from among them for free"
        cards = f"{say.cards(self.objects())} from {say.own(self)} {PILES[self.objects().zone]}"
        less = "".join([f" for {goods.count} less {say.symbols[goods.symbol]}" for goods in self.discount])
        return f"play {cards}{less}{' for free' * self.free}{' twice' * self.twice}"


@final
class Echo(Deed):
    """Carries out the instructions of a clash card that is being played, with new choices."""

    NAME: ClassVar[str] = "echo"

    def copies(self) -> bool:
        return True

    def asks_a_player(self) -> bool:
        return True

    def run(self, position: Position, play: Play, task: Task) -> None:
        play.done = False
        for player in reversed(position.clockwise(seats(position, self.who, play))):
            for thing in known(self.objects(), play):
                if thing.card.type == CLASH and not thing.card.on_play.copies():
                    start_card(position, player.seat, position.box.cards[thing.card.number], Manner.COPY)
                    play.done = True

    def usual_value(self) -> float:
        return CARD * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        impacts = [thing.card.impact for thing in known(self.objects(), scope)]
        return (sum(impacts, 0.0) if impacts else CARD) * judge.stake(player.seat)

    def words(self, say: Speaker) -> str:
        return f"copy {say.cards(self.objects())}"


@final
class Mimic(Deed):
    """Carries out an activated ability of a target as if its own card had it, without that ability's cost."""

    NAME: ClassVar[str] = "mimic"

    def copies(self) -> bool:
        return True

    def asks_a_player(self) -> bool:
        return True

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        return 1

    def abilities_of(self, position: Position, scope: Scope, thing: CardInPlay) -> list[Ability]:
        if not thing.in_play() or is_shielded(position, thing, scope.seat, scope.source.card):
            return []
        return [
            ability for ability in thing.card.activated[thing.card.talent_count() :] if not ability.copies()
        ]

    def abilities(self, position: Position, scope: Scope) -> list[Ability]:
        return [
            each
            for thing in known(self.objects(), scope)
            for each in self.abilities_of(position, scope, thing)
        ]

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return [OPTION + index for index in range(len(self.abilities(position, play)))]

    def labels(self, position: Position, play: Play, player: Player) -> list[str]:
        return [ability.text for ability in self.abilities(position, play)]

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        start(
            position, player.seat, play.source, self.abilities(position, play)[action - OPTION], Manner.COPY
        )
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose the ability that {card} copies.", "P40"

    def usual_value(self) -> float:
        return CARD * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        position, cards = judge.position, self.objects()
        models = known(cards, scope) or [
            thing
            for each in position.players
            for thing in each.things
            if fits(position, cards.filter, thing, scope)
        ]
        values = [each.usual_value for thing in models for each in self.abilities_of(position, scope, thing)]
        return (max(values) if values else 0.0) * judge.stake(player.seat)

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        ability = self.abilities(judge.position, play)[action - OPTION]
        return judge.best_mode(ability, Scope(judge.seat, play.source, ability))

    def words(self, say: Speaker) -> str:
        return f"copy an ability of {say.cards(self.objects())}"
