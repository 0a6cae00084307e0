"""Solstice in words."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from parlour.core import Game, Json, Outcome, Presenter, Prompt, State
from parlour.core.english import listed
from parlour.games.solstice import narration, prompts, terminal
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.ability import LACE, TOKEN_NAMES
from parlour.games.solstice.engine.box import Box
from parlour.games.solstice.places import Codes, Landmarks
from parlour.games.solstice.prints import SolsticePrints
from parlour.games.solstice.purchases import purchases
from parlour.games.solstice.staging import Sky

PACES = {
    "attack": 1.5,
    "conquer": 1.8,
    "eliminated": 2.2,
    "sail": 1.0,
    "muster": 1.2,
    "win": 1.4,
    "play": 0.9,
    "no_choice": 1.8,
}


class SolsticePresenter(Presenter):
    def __init__(self, game: Game, box: Box) -> None:
        super().__init__(game)
        self.box = box
        self.prints = SolsticePrints(game.pack, box)

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        if not view:
            return {"prints": self.prints}
        sky = Sky(self.prints, view)
        phase = "Exploration" if view["phase"] == "placement" else view["phase"].title()
        return {
            "prints": self.prints,
            "sky": sky,
            "phase": phase,
            "purchases": partial(purchases, sky),
            "secret": partial(narration.secret, events),
            "stacks": Sky.stacks,
            "tuple": tuple,
        }

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        return narration.narrate(event, names, Codes())

    def board_line(
        self, event: Json, view: Callable[[], Json], names: Sequence[str]
    ) -> tuple[str | None, str]:
        return narration.narrate(event, names, Landmarks(self.prints, view)), event.get("at") or event.get(
            "cell", ""
        )

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        return prompts.prompt(self.prints, view, seat, names)

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        return prompts.label(self.prints, view, action, names, Codes())

    def board_label(self, view: Json, action: str, names: Sequence[str]) -> str:
        return prompts.label(self.prints, view, action, names, Landmarks(self.prints, lambda: view))

    def standings(self, view: Json) -> Sequence[tuple[float, ...]]:
        return [(player["team_planets"], not player["out"]) for player in view["players"]]

    def outcome(self, view: Json, names: Sequence[str]) -> Outcome:
        winners = view["winners"]
        laid = {tile["cell"]: tile["name"] for tile in view["tiles"]}
        rows = [
            (
                player["nation"],
                "Out" if player["out"] else len(player["planets"]),
                ", ".join(laid[planet[:-1]] for planet in player["planets"]) or "None",
                len(player["ships"]),
            )
            for player in view["players"]
        ]
        reason = "Everyone agreed to a draw."
        if winners:
            who, alone = listed([names[seat] for seat in winners]), len(winners) == 1
            held = view["players"][winners[0]]["team_planets"]
            if held >= view["goal"]:
                reason = f"{who} {'holds' if alone else 'hold'} {held} planets."
            else:
                reason = f"{who} {'has' if alone else 'have'} no opponent left."
        return Outcome(reason, ("Nation", "Planets", "Held", "Ships"), rows)

    def text(self, view: Json, seat: int | None, names: Sequence[str]) -> str:
        return terminal.draw(self.box, view, names)

    def pace(self, events: Sequence[Json]) -> float:
        return max((PACES.get(event["kind"], 0.6) for event in events), default=0.0)

    def automatic(self, state: State, orders: Mapping[str, object], among_people: bool) -> int | None:
        """Takes a lone choice, and ends a Construction with nothing to buy, unless a secret decided that.

        A lone target is still asked about if it would cost the player's own side a piece, or change the map.
        """
        legal = [action for action in state.legal_actions() if action != numbering.PROPOSE]
        if len(legal) > 1:
            return None
        view = state.view(None)
        if view["pending"]:
            word = view["pending"]["word"]
            is_secret = state.describe(legal[0]).startswith("crew ")
            harms = word in ("unchart", "scuttle") or Sky(self.prints, view).harm(state.describe(legal[0]))
            return None if harms or (among_people and is_secret) else legal[0]
        player = view["players"][state.to_act()]
        could_hold_a_play = view["phase"] == "tactics" or TOKEN_NAMES[LACE] in player["slots"]
        if legal[0] == numbering.DONE and among_people and player["hand"] and could_hold_a_play:
            return None
        return legal[0]
