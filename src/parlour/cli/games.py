"""`parlour games`"""

from parlour.cli.common import AsJson, build_note, note, print_json
from parlour.core import COMPILED, registry


def games(as_json: AsJson = False) -> None:
    """List the installed games and their options."""
    types = registry.game_types().values()
    if as_json:
        print_json(
            [
                {
                    "id": game.id,
                    "title": game.title,
                    "players": game.sizes,
                    "options": {option.name: list(option.choices) for option in game.declared_options},
                }
                for game in types
            ]
        )
        return
    for game in types:
        print(f"{game.id}: {game.title}, for {game.seats_in_words()} players. {game.tagline}")
        for option in game.declared_options:
            print(f"    {option.name}={option.usage}  {option.title}")
    if not COMPILED:
        note(build_note())
