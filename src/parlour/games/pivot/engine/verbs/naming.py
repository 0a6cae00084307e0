"""Naming a card, a type or a trait."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine import hidden, piles
from parlour.games.pivot.engine.agenda import NAME_CLAUSE, Play
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import TYPES
from parlour.games.pivot.engine.numbering import MOST_OPTIONS, OPTION
from parlour.games.pivot.engine.pieces import FIRST_TRAIT, FIRST_TYPE, Player, answers_to, facts_of, name_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import SCORES, Zone
from parlour.games.pivot.engine.speech import Speaker
from parlour.games.pivot.engine.values import GLIMPSE, side_of
from parlour.games.pivot.engine.verbs.base import Deed


def name(position: Position, play: Play, player: Player, named: int) -> None:
    play.add_pick(NAME_CLAUSE, None, named)
    if play.source.in_play():
        play.source.named = named
        position.stale = True
    if position.watched():
        position.tell(
            Event("name", player.seat, {**facts_of(play.source), "named": name_of(position.box, named)})
        )


@final
class NameCard(Deed):
    """Any card of the pack can be named. A card in play remembers the last that it named."""

    NAME: ClassVar[str] = "name card"

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return piles.choices(position, list(range(len(position.box.pack.cards))), self.objects().filter, play)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        name(position, play, player, action - position.box.choose)
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Name a card of the kind that {card} asks for.", "P26"

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        """A good card that its own library holds, if that is what is looked into, or else that rivals have shown."""
        position, card = judge.position, judge.chosen(action)
        zones = [effect.cards.zone for effect in play.script.effects if effect.cards is not None]
        if Zone.TOP in zones or Zone.LIBRARY in zones:
            copies = judge.me.library.cards().count(card.number)
        else:
            rivals = [player for player in position.players if player is not judge.me]
            copies = sum([hidden.located(position, each, judge.seat).count(card.number) for each in rivals])
        return (copies + 0.01) * judge.held_value(card)

    def words(self, say: Speaker) -> str:
        return f"name {say.cards(self.objects())}"


@final
class NameKind(Deed):
    """Its `naming` is "type" or "trait"."""

    NAME: ClassVar[str] = "name kind"

    def __init__(self, naming: str = "type") -> None:
        super().__init__()
        self.naming = naming

    def asks_a_player(self) -> bool:
        return True

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        return 1

    def labels(self, position: Position, play: Play, player: Player) -> list[str]:
        return (
            [each.title() for each in TYPES]
            if self.naming == "type"
            else position.box.pack.trait_names[:MOST_OPTIONS]
        )

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return [OPTION + place for place in range(len(self.labels(position, play, player)))]

    def named_by(self, action: int) -> int:
        return (FIRST_TYPE if self.naming == "type" else FIRST_TRAIT) - (action - OPTION)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        name(position, play, player, self.named_by(action))
        return 1

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Name a {self.naming} for {card}.", "P26"

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        """What follows, and the points that its card's rules would give. After that, the commonest kind."""
        position, named, picks, effects = (
            judge.position,
            self.named_by(action),
            play.picks,
            play.script.effects,
        )
        rules = [rule for ability in play.source.card.standing for rule in ability.rules]
        play.add_pick(NAME_CLAUSE, None, named)
        value = judge.run_value(effects, play, effects.index(self) + 1, len(effects))
        value += sum([rule.value(judge, play) for rule in rules if rule.bit == SCORES], 0.0)
        play.picks = picks
        sides = [side_of(rule.objects().filter.whose) for rule in rules]
        sides += [
            side_of(each.trigger.who) for each in play.source.card.triggered if each.trigger is not None
        ]
        cards = judge.me.deck
        if sides and min(sides) < 0:
            rivals = [player for player in position.players if player is not judge.me]
            cards = [card for each in rivals for card in hidden.located(position, each, judge.seat)]
        fitting = [card for card in cards if answers_to(position.box.cards[card], named)]
        return value + GLIMPSE * len(fitting) / max(1, len(cards))

    def words(self, say: Speaker) -> str:
        return "name a card type" if self.naming == "type" else "name a trait"
