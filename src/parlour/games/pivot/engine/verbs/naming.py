"""Naming a card."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine import hidden, piles
from parlour.games.pivot.engine.agenda import NAME_CLAUSE, Play
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.pieces import Player, facts_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import Zone
from parlour.games.pivot.engine.speech import Speaker
from parlour.games.pivot.engine.verbs.base import Deed


@final
class NameCard(Deed):
    """Any card of the pack can be named. A card in play remembers the last that it named."""

    NAME: ClassVar[str] = "name card"

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return piles.choices(position, list(range(len(position.box.pack.cards))), self.objects().filter, play)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        card = action - position.box.choose
        play.add_pick(NAME_CLAUSE, None, card)
        if play.source.in_play():
            play.source.named = card
            position.stale = True
        if position.watched():
            position.tell(
                Event("name", player.seat, {**facts_of(play.source), "named": position.box.cards[card].name})
            )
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
