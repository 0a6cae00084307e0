"""Gustavor in words."""

from collections.abc import Sequence

from parlour.core import Game, Json, Outcome, Presenter, Prompt
from parlour.games.gustavor import narration, prompts, staging, terminal
from parlour.games.gustavor.prints import GustavorPrints

PACES = {"conflict": 2.4, "rock": 1.5, "devol": 1.8, "four_of_a_kind": 1.6, "trade": 1.3, "win": 1.4}


class GustavorPresenter(Presenter):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.prints = GustavorPrints(game.pack)

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        return self.prints.extra | (staging.staged(view, events) if view else {})

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        return narration.narrate(narration.titled(event, self.prints.titles), names)

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        return prompts.prompt(view, names, self.prints.title)

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        return prompts.label(view, action, names)

    def standings(self, view: Json) -> Sequence[tuple[float, ...]]:
        return [
            (player["treasures"], any(card["type"] == "prince" for card in player["line_up"]))
            for player in view["players"]
        ]

    def outcome(self, view: Json, names: Sequence[str]) -> Outcome:
        winner, chests = view["winner"], view["treasures"]
        held = view["players"][winner]["treasures"]
        rows = [
            (
                player["treasures"],
                "Yes" if any(card["type"] == "prince" for card in player["line_up"]) else "No",
                ", ".join(player["kinds_used"]) or "None",
            )
            for player in view["players"]
        ]
        reason = f"{names[winner]} has the Prince and {held} of the {chests['all']} Treasures."
        return Outcome(reason, ("Treasures", "Prince", "Four of a kind"), rows)

    def text(self, view: Json, seat: int | None, names: Sequence[str]) -> str:
        return terminal.text(view, seat, names)

    def pace(self, events: Sequence[Json]) -> float:
        return max((PACES.get(event["kind"], 0.8) for event in events), default=0.0)
