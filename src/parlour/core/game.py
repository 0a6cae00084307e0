"""A game as it is set up for one table: its size, its pack and its options."""

import inspect
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Protocol

from parlour.core.advisor import Advisor
from parlour.core.balance import Balance
from parlour.core.chance import Chance, secret_seed
from parlour.core.contract import Json, State
from parlour.core.decks import DECKS, DeckRules
from parlour.core.errors import BadInput
from parlour.core.events import Scene
from parlour.core.observer import Observer
from parlour.core.options import Option, settle
from parlour.core.pack import Pack, PackReader
from parlour.core.presenter import Presenter
from parlour.core.rulebook import Rulebook, read_rulebook
from parlour.core.state import drop_draws
from parlour.core.workbench import Workbench


class NewState(State, Protocol):
    """A state that has not been dealt yet."""

    def set_up(self) -> None: ...

    def opening(self) -> list[Scene]: ...


@dataclass(frozen=True)
class Summary:
    """What the lab keeps of one game, finished or not.

    `turns` counts all players' turns, `ending` says in a few words how it ended, and `sides` names each
    seat's deck or nation where the game has such things. `starter` is the seat that took the first turn,
    where that is not always seat 0.
    """

    turns: int
    ending: str
    sides: tuple[str, ...] = ()
    starter: int | None = None


class Game(ABC):
    """The class describes a game, and is what the `parlour.games` entry point names. An instance starts it.

    It is never compiled, so any plug-in can inherit from it. Its folder may hold `rules.toml` and `table/`.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str] = ""
    sizes: ClassVar[tuple[int, ...]]
    """The numbers of players that it seats, in rising order."""
    declared_options: ClassVar[tuple[Option, ...]] = ()
    pack_format: ClassVar[PackReader | None] = None
    workbench_type: ClassVar[type[Workbench] | None] = None
    """How the studio tries a piece of its pack, if it can."""
    has_secrets: ClassVar[bool] = True
    """Whether one seat can know something that another does not."""
    rules_version: ClassVar[int] = 1
    snapshot_version: ClassVar[int] = 1
    environment_version: ClassVar[int] = 0
    """Ends its Gymnasium id. It rises whenever its rules, stand-ins, actions or tensor change for a learner."""
    decision_limit: ClassVar[int] = 10_000
    """After this many decisions, a simulated game counts as unfinished."""
    agreed_draw_actions: ClassVar[frozenset[int]] = frozenset()
    """The actions that propose or accept an end with no winner. Playouts and the `random` bot leave them out."""

    action_count: int
    """Actions are numbers below this. A subclass sets it, from its pack and size if need be."""

    def __init__(
        self,
        players: int | None = None,
        pack: Pack | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        if players is None:
            players = self.sizes[0]
        if not isinstance(players, int) or players not in self.sizes:
            raise BadInput(f"{self.title} seats {self.seats_in_words()} players, not {players!r}.")
        self.players = players
        self.pack = self.read_pack(None) if pack is None else pack
        self.options = settle(self.declared_options, options or {})

    @classmethod
    def seats_in_words(cls) -> str:
        fewest, most = cls.sizes[0], cls.sizes[-1]
        return str(fewest) if fewest == most else f"{fewest} to {most}"

    @classmethod
    def takes_decks(cls) -> bool:
        return DECKS in cls.declared_options

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def rulebook(cls) -> Rulebook:
        return read_rulebook(cls.folder() / "rules.toml")

    @classmethod
    def read_pack(cls, source: Path | None) -> Pack:
        if cls.pack_format is not None:
            return cls.pack_format.read(source)
        if source is not None:
            raise BadInput(f"{cls.title} takes no pack.")
        return Pack()

    def start(self, seed: int | None = None) -> State:
        """A new game. One seed gives one game; without one, nobody can foresee it."""
        state = self.new_state(Chance.seeded(secret_seed() if seed is None else seed))
        state.set_up()
        return state

    def opening(self, seed: int) -> list[Scene]:
        """What happens before the first decision. The last scene holds the state that `start` gives."""
        return self.new_state(Chance.seeded(seed)).opening()

    def restore(self, snapshot: Json) -> State:
        """The state that gave this snapshot, in a game of the same size, pack and options."""
        if not isinstance(snapshot, dict) or snapshot.get("game") != self.id:
            raise BadInput(f"This is not a snapshot of {self.title}.")
        try:
            if snapshot["version"] > self.snapshot_version:
                raise BadInput(f"This snapshot of {self.title} is from a newer version. Upgrade to open it.")
            return self.read_snapshot(snapshot)
        except BadInput:
            raise
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise BadInput(f"This snapshot does not fit this game of {self.title}: {error!r}.") from error

    @abstractmethod
    def new_state(self, chance: Chance) -> NewState: ...

    @abstractmethod
    def read_snapshot(self, stored: Json) -> State:
        """The state in a snapshot of this version or any earlier one."""

    @abstractmethod
    def pieces_in_box(self, state: Any) -> Counter[str]:
        """The cards and other pieces that this game was set up with, by name."""

    @abstractmethod
    def pieces_on_table(self, state: Any) -> Counter[str]:
        """The pieces found by looking through every zone. They must always equal those in the box."""

    @abstractmethod
    def features(self, view: Json, seat: int) -> dict[str, list[float]]:
        """A seat's view as named blocks of numbers from -1 to 1, with the same lengths in every state."""

    @abstractmethod
    def summary(self, state: Any) -> Summary: ...

    def without_agreed_draws(self, legal: list[int]) -> list[int]:
        """Those of these actions that play on, or all of them if none does."""
        return drop_draws(list(map(int, legal)), sorted(self.agreed_draw_actions))

    def observer(self) -> Observer | None:
        """A quicker way to the same numbers as `features`, for the research adapters."""
        return None

    def for_match(self, number: int) -> "Game":
        """The game to use for one of a run of simulated games, so that decks or nations take turns.

        Bots move on one seat with every game, so sides should change with `number // players`.
        """
        return self

    def deck_rules(self) -> DeckRules | None:
        """How decks are built from this pack, in a game to which each player brings one."""
        return None

    def balance(self) -> Balance | None:
        """How to set up trials of its pieces. Without it, the balance report leaves the pieces out."""
        return None

    def advisor(self) -> Advisor:
        return Advisor()

    def presenter(self) -> Presenter:
        return Presenter(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.players, self.pack, self.options)

    def __repr__(self) -> str:
        return f"<{self.title} for {self.players}>"
