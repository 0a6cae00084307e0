"""Pivot in words."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from parlour.core import Json, Outcome, Presenter, Prompt, State
from parlour.core.english import listed
from parlour.games.pivot import narration, orders, prompts, terminal, words
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.orders import automatic
from parlour.games.pivot.prints import PivotPrints, prints_of
from parlour.games.pivot.staging import Staging

PACES = {"play": 1.2, "use": 1.1, "trigger": 0.7, "leave": 0.9, "control": 1.0, "cancel": 1.0, "look": 1.5}
PACES |= {
    "copy": 1.0,
    "name": 1.2,
    "show": 1.5,
    "opening": 1.0,
    "win": 1.4,
    "tap": 0.2,
    "keep": 0.2,
    "enter": 0.5,
}
USUAL_PACE = 0.6


class PivotPresenter(Presenter):
    orders = (orders.ANSWERS, orders.STOPS)

    @cached_property
    def prints(self) -> PivotPrints:
        return prints_of(self.game.pack)

    @property
    def faces(self) -> Mapping[str, Json]:
        return self.prints.faces

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        if not view:
            return self.prints.extra
        staging = Staging(view, events, self.faces)
        return self.prints.extra | {
            "staging": staging,
            "goal": words.goal_of(view),
            "aim_of": words.aim_of,
            "notices": words.notices,
            "rule_in_words": words.rule_in_words,
        }

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        return narration.narrate(event, names)

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        return prompts.prompt(view, seat, names)

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        return prompts.label(view, action, names, self.faces)

    def text(self, view: Json, seat: int | None, names: Sequence[str]) -> str:
        return terminal.text(view, seat, names, self.faces)

    def standings(self, view: Json) -> Sequence[tuple[float, ...]]:
        return [(not player["out"], player["points"]) for player in view["players"]]

    def outcome(self, view: Json, names: Sequence[str]) -> Outcome:
        headings = ("Products", "Other cards", "Effects", "Total")
        return Outcome(reason(view, names), headings, [self.score(player) for player in view["players"]])

    def score(self, player: Json) -> tuple[int, ...]:
        faces = [self.faces[thing["card"]] for thing in player["in_play"]]
        printed = sum(face["points"] for face in faces)
        products = sum(face["points"] for face in faces if face["type"] == "product")
        return products, printed - products, player["points"] - printed, player["points"]

    def pace(self, events: Sequence[Json]) -> float:
        return max((PACES.get(event["kind"], USUAL_PACE) for event in events), default=0.0)

    def automatic(self, state: State, orders: Mapping[str, object], among_people: bool) -> int | None:
        assert isinstance(state, PivotState)
        return automatic(state, orders, among_people)


def reason(view: Json, names: Sequence[str]) -> str:
    if view["ending"] == "endless chain":
        return f"The triggers of {listed(view['chain'])} set each other off without end."
    if view["ending"] == "out of cards":
        losers = [name for name, player in zip(names, view["players"], strict=True) if player["out"]]
        return f"{listed(losers)} had to draw from an empty library."
    if view["ending"] == "a card":
        losers = [name for name, player in zip(names, view["players"], strict=True) if player["out"]]
        return (
            f"A card made {listed(losers)} lose."
            if losers and len(losers) + len(view["winners"]) == len(names)
            else f"A card won the game for {listed([names[seat] for seat in view['winners']])}."
        )
    winner = view["winners"][0]
    if view["players"][winner]["awards"]:
        return f"{names[winner]} has {view['players'][winner]['points']} victory points."
    return f"{names[winner]} controls cards worth {view['players'][winner]['points']} victory points."
