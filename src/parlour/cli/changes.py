"""What changed between two packs, in the terminal."""

from pathlib import Path

from parlour.cli.compare import STAND_IN
from parlour.cli.terminal import show
from parlour.core import BadInput, registry
from parlour.core.english import counted
from parlour.packs.format import format_of
from parlour.studio.diff import CHANGED, REMOVED, Diff
from parlour.studio.studio_pack import StudioPack


def opened(game_id: str, source: str) -> StudioPack:
    """It is refused if it cannot be played, since rows that were not read would look removed."""
    game = registry.game_type(game_id)
    pack = StudioPack(game, format_of(game).open(None if source == STAND_IN else Path(source)))
    if not pack.checked.is_playable:
        raise BadInput("\n".join([f"{source} has errors:", *map(str, pack.checked.errors)]))
    return pack


def quoted(text: str) -> str:
    return '"' + text.replace("\n", " / ") + '"' if text else "empty"


def print_changes(diff: Diff) -> None:
    for row in diff.rows:
        show(f"{row.table.name}: {row.title} ({row.kind})")
        for column, (before, after) in row.cells.items():
            if row.kind == CHANGED:
                show(f"  {column}: {quoted(before)} -> {quoted(after)}")
            elif row.kind != REMOVED and column != row.table.title_column:
                show(f"  {column}: {quoted(after)}")
        if row.picture and row.kind == CHANGED:
            show(f"  picture: {row.picture}")
    for deck in diff.decks:
        show(f"decks: {deck.title} ({deck.kind})")
        for name, (had, has) in deck.cards.items():
            show(f"  {name}: {had} -> {has}")
    for title, kind in diff.pictures.items():
        show(f"pictures: {title} ({kind})")
    show(f"{counted(len(diff), 'change')}." if diff else "No changes.")
