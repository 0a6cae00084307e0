"""`parlour deck`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli import running
from parlour.cli.common import (
    AsJson,
    PackPath,
    Settings,
    load_game,
    note,
    parse_settings,
    print_json,
    stand_in_note,
)
from parlour.core import registry

app = typer.Typer(no_args_is_help=True, help="Work with deck lists.", rich_markup_mode=None)


def only_game_with_decks() -> str:
    found = [game.id for game in registry.game_types().values() if game.takes_decks()]
    if len(found) != 1:
        raise typer.BadParameter(f"say which game the deck is for: {', '.join(found)}.", param_hint="--game")
    return found[0]


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A list with a card to a line, such as: 4 Name of the Card.")],
    pack: PackPath = None,
    game_id: Annotated[
        str | None, typer.Option("--game", help="Needed only if several installed games take decks.")
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Read a deck list, and say whether it can be played."""
    game = load_game(game_id or only_game_with_decks(), None, pack, parse_settings(settings))
    cards = running.read_deck(game, file)
    for advice in running.rules_of(game).advice(cards):
        note(f"Warning: {advice}")
    if as_json:
        print_json({"cards": cards})
        return
    for name, count in cards.items():
        print(f"{count:3} {name}")
    print(f"A legal deck of {sum(cards.values())} cards. {stand_in_note(game)}".strip())
