"""Estoril 1942 in words."""

from collections.abc import Mapping, Sequence
from typing import cast

from parlour.core import Game, Json, Option, Outcome, Presenter, Prompt, State
from parlour.core.english import counted, listed
from parlour.games.estoril import narration, prompts, staging, terminal
from parlour.games.estoril.engine import numbering
from parlour.games.estoril.engine.box import Box
from parlour.games.estoril.engine.position import Phase
from parlour.games.estoril.engine.state import EstorilState
from parlour.games.estoril.prints import EstorilPrints
from parlour.games.estoril.standings import Standings
from parlour.games.estoril.words import aim_of

PACES = {
    "round": 1.6,
    "place": 0.8,
    "discard": 0.6,
    "pass": 0.7,
    "reward": 1.0,
    "gather": 1.2,
    "open": 1.4,
    "award": 2.4,
    "take": 0.6,
    "removed": 1.8,
}
USUAL_PACE = 1.4
DESERTED_PACE = 0.7  # For a board on which nobody stands.


class EstorilPresenter(Presenter):
    orders = (
        Option(
            "nationalism",
            "When Nationalism is a character's only choice",
            {"use": "Use it for me", "ask": "Ask me"},
            rule="E29",
        ),
    )

    def __init__(self, game: Game, box: Box) -> None:
        super().__init__(game)
        self.prints = EstorilPrints(game.pack)
        self.scorer = Standings(box)

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        if not view:
            return self.prints.extra
        return self.prints.extra | {
            "homecomings": staging.homecomings(events),
            "standings": self.scorer.of(view),
            "missions": [
                mission | {"measures": None} for mission in view["missions"]
            ],  # As they are printed.
        }

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        return narration.narrate(event, names)

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        return prompts.prompt(view, seat, names)

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        return prompts.label(self.prints.extra["tiles"], view, action, names)

    def standings(self, view: Json) -> Sequence[tuple[float, ...]]:
        return [(score["total"], sum(score["missions"])) for score in view["scores"]]

    def outcome(self, view: Json, names: Sequence[str]) -> Outcome:
        scores, winners = view["scores"], view["winners"]
        best = scores[winners[0]]["total"]
        if len(winners) > 1:
            reason = (
                f"{listed([names[seat] for seat in winners])} share the win, with {counted(best, 'point')}."
            )
        elif [score["total"] for score in scores].count(best) > 1:
            reason = f"{names[winners[0]]} is level on {counted(best, 'point')}, and has more from missions."
        else:
            reason = f"{names[winners[0]]} has the best network, with {counted(best, 'point')}."
        headings = ("Total", "Characters", "Discards", *map(aim_of, view["missions"]))
        rows = [(each["total"], each["characters"], each["discards"], *each["missions"]) for each in scores]
        return Outcome(reason, headings, rows)

    def text(self, view: Json, seat: int | None, names: Sequence[str]) -> str:
        return terminal.draw(view, seat, names)

    def pace(self, events: Sequence[Json]) -> float:
        return max(map(pace_of, events), default=0.0)

    def automatic(self, state: State, orders: Mapping[str, object], among_people: bool) -> int | None:
        """Takes a lone choice, unless taking it at once would show other people that hidden tiles are alike."""
        position, legal = cast(EstorilState, state), state.legal_actions()
        if legal == [numbering.RALLY, numbering.PASS] and orders.get("nationalism", "use") == "use":
            return None if position.box.hidden_flags_count else numbering.RALLY
        from_hand = (
            position.phase in (Phase.PICK, Phase.DISCARD) and len(position.players[position.actor].hand) > 1
        )
        telling = from_hand or position.phase is Phase.PLOT
        return legal[0] if len(legal) == 1 and not (telling and among_people) else None


def pace_of(event: Json) -> float:
    deserted = event.get("characters") == [] or event.get("totals") == []
    return DESERTED_PACE if deserted else PACES.get(event["kind"], USUAL_PACE)
