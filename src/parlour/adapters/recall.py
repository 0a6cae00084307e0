"""Perfect recall, which OpenSpiel's information states promise and Parlour's states do not keep."""

import hashlib
import json
from dataclasses import dataclass, replace
from typing import Any, Self

from parlour.core import State


def view_text(state: State, seat: int) -> str:
    return json.dumps(state.view(seat), separators=(",", ":"))


class Recall:
    """One seat's decisions so far, each with the view that it was made from, as a digest.

    The digest is worked out only when it is asked for, so a rollout pays nothing for it.
    """

    def __init__(self, digest: str = "", pending: "tuple[Recall, State, int] | None" = None) -> None:
        self._digest = digest
        self._pending = pending

    def after(self, state: State, action: int) -> "Recall":
        return Recall(pending=(self, state, action))

    def digest(self) -> str:
        """Also lets go of the states behind it, and so of their secrets."""
        unsettled, recall = [], self
        while recall._pending is not None:
            unsettled.append((recall, *recall._pending))
            recall = recall._pending[0]
        for recall, before, state, action in reversed(unsettled):
            memory = f"{before._digest} {view_text(state, state.to_act())} {action}"
            recall._digest = hashlib.blake2b(memory.encode(), digest_size=16).hexdigest()
            recall._pending = None
        return self._digest

    def __reduce__(self) -> tuple[Any, ...]:
        return Recall, (self.digest(),)


@dataclass(frozen=True)
class Moment:
    """A state, and what each seat recalls. It never changes, so copies share it."""

    state: State
    recalls: tuple[Recall, ...]
    decisions: int = 0

    @classmethod
    def first(cls, state: State) -> Self:
        return cls(state, (Recall(),) * state.game.players)

    def after(self, action: int) -> "Moment":
        state, seat, recalls = self.state.clone(), self.state.to_act(), list(self.recalls)
        state.apply(action)
        recalls[seat] = recalls[seat].after(self.state, action)
        return Moment(state, tuple(recalls), self.decisions + 1)

    def resample(self, seat: int, seed: int) -> "Moment":
        """The other seats' memories hold their secrets, so they begin again."""
        recalls = tuple(
            Recall(each.digest() if other == seat else "") for other, each in enumerate(self.recalls)
        )
        return replace(self, state=self.state.resample(seat, seed), recalls=recalls)

    def __deepcopy__(self, memo: object) -> Self:
        return self
