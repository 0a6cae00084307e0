"""Choosing a card or a player, only for later words to refer to."""

from typing import ClassVar, final

from parlour.games.pivot.engine.agenda import Play
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.numbering import PICK
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import YOU, Party, Who
from parlour.games.pivot.engine.speech import Speaker
from parlour.games.pivot.engine.verbs.base import Deed, OnCards


@final
class Select(OnCards):
    NAME: ClassVar[str] = "select"

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        return True

    def benefit(self) -> float:
        return 0.0

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        """That of what follows."""
        picks, effects = play.picks, play.script.effects
        play.add_pick(self.objects().clause, judge.position.thing(action - PICK))
        value = judge.run_value(effects, play, effects.index(self) + 1, len(effects))
        play.picks = picks
        return value

    def words(self, say: Speaker) -> str:
        return f"choose {say.cards(self.objects())}"


@final
class SelectPlayer(Deed):
    NAME: ClassVar[str] = "select player"

    def __init__(self, whose: Who = YOU) -> None:
        super().__init__()
        self.whose = whose

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return 1

    def test(self) -> Who | None:
        """The only players who can be chosen, if they are picked out by a condition."""
        among = None if self.whose.cards is None else self.whose.cards.filter.whose
        return among if among is not None and among.party is Party.SUCH else None

    def words(self, say: Speaker) -> str:
        target, among = say.player(self.whose), self.test()
        if among is not None:
            target, say.last_player = f"target {say.such(among).removeprefix('each ')}", self.whose
        return f"choose {target}"
