"""The entries of a table. Each names the one that it follows, so an undo only has to point further back."""

from dataclasses import dataclass, field
from enum import StrEnum

from parlour.core import Game, Json, Scene, State
from parlour.core.record import restore_scenes, store_scenes


class Author(StrEnum):
    DEALER = "dealer"
    PERSON = "person"
    ORDERS = "orders"  # Made for a person, who had no choice or a standing order.
    BOT = "bot"
    COVER = "cover"  # Made by a bot, in the seat of a person who was away or had resigned.
    UNDO = "undo"  # No move: a note that play went back to `follows`.


@dataclass(frozen=True)
class Entry:
    number: int
    follows: int | None
    author: Author
    seat: int | None = None
    action: str = ""
    scenes: list[Scene] = field(default_factory=list)

    @property
    def state(self) -> State:
        """The state after it. It is shared, so clone it to play on."""
        return self.scenes[-1].state

    @property
    def reveals(self) -> bool:
        return any(scene.reveals for scene in self.scenes)

    @property
    def is_draft(self) -> bool:
        """Whether it is a part of a move that its maker can still back out of."""
        return self.author is not Author.DEALER and self.state.mid_move() and not self.reveals

    def to_json(self) -> Json:
        move = {"seat": self.seat, "action": self.action, "scenes": store_scenes(self.scenes)}
        return {"follows": self.follows, "author": self.author, **move}

    @classmethod
    def from_json(cls, number: int, stored: Json, game: Game) -> "Entry":
        scenes = restore_scenes(game, stored["scenes"])
        return cls(
            number, stored["follows"], Author(stored["author"]), stored["seat"], stored["action"], scenes
        )
