"""The contract between a game and everything that plays it.

It is a protocol because a package compiled apart from ours cannot inherit from our compiled classes.
Any other game inherits most of it from `BaseState`.
"""

from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from parlour.core.events import Scene
    from parlour.core.game import Game

Json: TypeAlias = dict[str, Any]


class State(Protocol):
    """A game in progress, with its secrets and its future chance. States pickle."""

    @property
    def game(self) -> "Game": ...

    def to_act(self) -> int:
        """The seat that must decide, or -1 once the game is over."""

    def is_over(self) -> bool: ...

    def winners(self) -> list[int]:
        """The seats that won: none for a draw, or before the end."""

    def legal_actions(self) -> list[int]:
        """A new list of distinct actions from `range(game.action_count)`, never empty before the end."""

    def apply(self, action: int) -> None:
        """Makes a decision, or raises `IllegalAction` and changes nothing."""

    def step(self, action: int) -> "list[Scene]":
        """Like `apply`, and says what happened. The last scene holds a copy of the new state."""

    def mid_move(self) -> bool:
        """Whether the seat to act has made only some of the decisions of one move."""

    def describe(self, action: int) -> str:
        """The action's stable text form. It can hold the actor's secrets, so no other seat is shown it."""

    def parse(self, text: str) -> int:
        """The action with this text, legal or not. Raises `IllegalAction` if there is none."""

    def view(self, seat: int | None) -> Json:
        """All that a seat knows, or with None all that a spectator does. JSON-ready."""

    def full_view(self) -> Json:
        """A view with every secret shown, for the replay of a finished game."""

    def clone(self) -> "State": ...

    def resample(self, seat: int | None, seed: int) -> "State":
        """A new state that this seat cannot tell from this one, with all that it does not know dealt afresh.

        The result depends on the seat's knowledge and the seed alone.
        """

    def playout(self, seed: int, limit: int = 10_000) -> int:
        """Makes random decisions in place until the end or the limit, and returns how many.

        It takes none of the game's `agreed_draw_actions` while there is another.
        """

    def snapshot(self) -> Json:
        """The whole state, secrets included, for `Game.restore`. Equal states give equal snapshots."""
