"""The part of the contract that is the same in every game."""

import operator
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from parlour.core.chance import Chance
from parlour.core.errors import BadInput, IllegalAction
from parlour.core.events import REFEREE, SPECTATOR, Event, Log, Scene

if TYPE_CHECKING:
    from parlour.core.game import Game

NO_SEAT: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseState:
    """Meets `State`, whose methods are documented there, given the ones that raise `NotImplementedError`.

    Rules tell what happens under `if state.watched():`, so that a playout builds no events.
    """

    def __init__(self, game: "Game", chance: Chance) -> None:
        self.game = game
        self.chance = chance
        self.log: Log | None = None

    # What a game supplies.

    def set_up(self) -> None:
        """Deals, and plays on to the first decision."""
        raise NotImplementedError

    def to_act(self) -> int:
        raise NotImplementedError

    def winners(self) -> list[int]:
        raise NotImplementedError

    def legal_actions(self) -> list[int]:
        raise NotImplementedError

    def perform(self, action: int) -> None:
        """Carries out an action that is known to be legal, and plays on to the next decision."""
        raise NotImplementedError

    def refusal(self, action: int) -> IllegalAction:
        """Why the seat to act may not do this, from what it knows. The action is -1 if it has no meaning."""
        raise NotImplementedError

    def text_of(self, action: int) -> str:
        """The text of any action in the game's range, legal or not, from what the seat to act knows."""
        raise NotImplementedError

    def seen_by(self, viewer: int) -> dict[str, Any]:
        """The view of a seat, of `SPECTATOR` or of `REFEREE`."""
        raise NotImplementedError

    def clone(self) -> "BaseState":
        raise NotImplementedError

    def deal_unknown(self, viewer: int) -> None:
        """Replaces all that the viewer does not know with something that it could be, by `self.chance`."""
        raise NotImplementedError

    def save(self) -> dict[str, Any]:
        """The game's own part of a snapshot."""
        raise NotImplementedError

    # What a game may change.

    def mid_move(self) -> bool:
        return False

    def random_action(self, chance: Chance) -> int:
        """Any legal action, all equally likely."""
        return chance.pick(self.legal_actions())

    # Telling what happens.

    def watched(self) -> bool:
        return self.log is not None

    def tell(self, event: Event) -> None:
        if self.log is not None:
            self.log.events.append(event)

    def reveal(self) -> None:
        """Notes that somebody has just learnt a hidden card or a chance result."""
        if self.log is not None:
            self.log.reveals = True

    def pause(self) -> None:
        """Ends a scene, if anything has been told in it, so that a table shows this moment."""
        if self.log is not None and self.log.events:
            self.log.close_scene(self.clone())

    def opening(self) -> list[Scene]:
        """Like `set_up`, and says what happened."""
        log = self.log = Log()
        self.set_up()
        return self.stop_watching(log)

    def stop_watching(self, log: Log) -> list[Scene]:
        self.log = None
        log.close_scene(self.clone())
        return log.scenes

    # The rest of the contract.

    def is_over(self) -> bool:
        return self.to_act() == NO_SEAT

    def apply(self, action: object) -> None:
        self.perform(self.checked(action))

    def step(self, action: object) -> list[Scene]:
        legal = self.checked(action)
        log = self.log = Log()
        self.perform(legal)
        return self.stop_watching(log)

    def checked(self, action: object) -> int:
        number = as_number(action)
        if holds(self.legal_actions(), number):
            return number
        raise self.refusal(number if 0 <= number < self.game.action_count else -1)

    def describe(self, action: object) -> str:
        number = as_number(action)
        if not 0 <= number < self.game.action_count:
            raise self.refusal(-1)
        return self.text_of(number)

    def parse(self, text: str) -> int:
        for action in self.legal_actions():
            if self.text_of(action) == text:
                return action
        wanted = " ".join(text.split()).casefold()
        for action in [*self.legal_actions(), *range(self.game.action_count)]:
            if self.text_of(action).casefold() == wanted:
                return action
        raise self.refusal(-1)

    def view(self, seat: object) -> dict[str, Any]:
        return self.seen_by(self.viewer(seat))

    def full_view(self) -> dict[str, Any]:
        return self.seen_by(REFEREE)

    def resample(self, seat: object, seed: object) -> "BaseState":
        twin = self.clone()
        twin.chance = Chance.seeded(seed)
        twin.deal_unknown(self.viewer(seat))
        return twin

    def viewer(self, seat: object) -> int:
        if seat is None:
            return SPECTATOR
        number = as_number(seat)
        if not 0 <= number < self.game.players:
            raise BadInput(f"There is no seat {seat!r}: seats run from 0 to {self.game.players - 1}.")
        return number

    def playout(self, seed: object, limit: int = 10_000) -> int:
        chance = Chance.seeded(seed)
        draws = self.game.agreed_draw_actions
        has_draws = len(draws) > 0
        decisions = 0
        while decisions < limit and self.to_act() != NO_SEAT:
            action = self.random_action(chance)
            if has_draws and action in draws:
                action = chance.pick(self.game.without_agreed_draws(self.legal_actions()))
            self.perform(action)
            decisions += 1
        return decisions

    def snapshot(self) -> dict[str, Any]:
        game = self.game
        chance = self.chance.snapshot()
        return {"game": game.id, "version": game.snapshot_version, "chance": chance, **self.save()}

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.restore, (self.snapshot(),)

    def __copy__(self) -> "BaseState":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "BaseState":
        return self.clone()


def drop_draws(legal: list[int], draws: list[int]) -> list[int]:
    """Takes the draws, which are sorted, out of this very list, unless they are all that it has."""
    if draws:
        highest, dropped = draws[-1], 0
        for action in legal:
            dropped += int(action <= highest and holds(draws, action))
        place = len(legal)
        dropped = dropped if dropped < place else 0
        while dropped:
            place -= 1
            if holds(draws, legal[place]):
                legal.pop(place)
                dropped -= 1
    return legal


def holds(actions: list[int], action: int) -> bool:
    for each in actions:  # noqa: SIM110 - `in` and generators are slow once compiled.
        if each == action:
            return True
    return False


def as_number(value: object) -> int:
    """An integer of any type, such as NumPy's, as an int; -1 for anything else."""
    if isinstance(value, int):
        return value
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return -1
