"""A game as lines of text."""

from collections.abc import Iterable, Sequence

from parlour.core import Scene
from parlour.core.record import Record


def show(text: str) -> None:
    """Prints text that may be a user's, without its control characters."""
    print("".join(char if char.isprintable() or char == "\n" else " " for char in text))


def narrate(scenes: Iterable[Scene], viewer: int, names: Sequence[str]) -> None:
    for scene in scenes:
        presenter = scene.state.game.presenter()
        for event in scene.shown_to(viewer):
            if line := presenter.narrate(event, names):
                show(line)


def show_ending(record: Record) -> None:
    state, names = record.state, record.names
    outcome = state.game.presenter().outcome(state.view(None), names)
    show(f"\n{outcome.reason}")
    for name, row in zip(names, outcome.rows, strict=False):
        cells = [f"{heading} {cell}" for heading, cell in zip(outcome.headings, row, strict=True)]
        show(f"  {name}: {'; '.join(cells)}")
    winners = [names[seat] for seat in record.winners()]
    show(f"Won by {' and '.join(winners)}." if winners else "Nobody won.")
