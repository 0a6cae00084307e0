"""Estoril 1942 in words."""

from collections.abc import Mapping, Sequence
from typing import cast

from parlour.core import Game, Json, Option, Outcome, Presenter, Prompt, State
from parlour.core.english import counted, listed
from parlour.games.estoril import narration, staging, terminal
from parlour.games.estoril.engine import numbering
from parlour.games.estoril.engine.box import HAND
from parlour.games.estoril.engine.position import Phase
from parlour.games.estoril.engine.state import EstorilState
from parlour.games.estoril.prints import EstorilPrints
from parlour.games.estoril.words import PEEKS, aim_of, caption, space_at

TIPS = {
    "pick": ("The most strength on a board wins its reward. The top left of a tile is its strength.", "E5"),
    "place": ("Spaces on the rim are open to all. An inner one needs a character of yours beside it.", "E6"),
    "turn": ("Your tile turns with the board, and so other spaces become the inner ones.", "L0"),
    "peek": (
        "Only you will see the tile, and it stays readable to you. Everyone sees where you looked.",
        "E7",
    ),
    "shift": ("The die is this board's place in the order. It goes before a board of the same number.", "L?"),
    "skill": ("Each symbol on a tile can be used once, or not at all.", "E20"),
    "lure": ("It keeps its owner and its strength, but not its skills. Lower spaces win ties.", "E24"),
    "plot": ("Leave the better tile if you expect to win here. The other goes under the pile.", "E26"),
    "split": ("The runner-up on this board gets the one that you leave.", "L10"),
    "discard": (
        "Each discard scores 1. The six that you hold at the end score their points and missions.",
        "E11",
    ),
}
SKILL_ASKS = {
    "Assassin": "assassinate a character here",
    "Seduction": "seduce one from an adjacent board",
    "Conspiracy": "conspire over the reward",
    "Diplomacy": "shield a character",
    "Nationalism": "rally matching flags",
    "Double Agent": "leave, and control a rival on an adjacent board",
}
PASSES = {"peek": "Don’t peek", "turn": "Leave it", "skill": "Pass"}
TURNS = {"right": "Turn it right", "half": "Turn it half round", "left": "Turn it left"}
AIMED = {
    "peek": "Peek at",
    "assassinate": "Assassinate",
    "seduce": "Seduce",
    "shield": "Shield",
    "control": "Control",
}
PACES = {
    "round": 1.6,
    "place": 0.8,
    "discard": 0.6,
    "pass": 0.7,
    "reward": 1.0,
    "gather": 1.2,
    "open": 1.4,
    "award": 2.4,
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

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.prints = EstorilPrints(game.pack)

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        return self.prints.extra | {"homecomings": staging.homecomings(events)}

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        return narration.narrate(event, names)

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        return Prompt(self.question(view, seat), view["phase"], *TIPS[view["phase"]])

    def question(self, view: Json, seat: int) -> str:
        match view["phase"]:
            case "pick":
                return "Pick a character to place."
            case "place":
                return f"Pick a space for {view['picked']}."
            case "turn":
                return "You are the first here. Turn the board?"
            case "peek":
                return f"You may peek at a face-down tile {PEEKS[space_at(view, view['active'])['peek']]}."
            case "shift":
                return f"The die for #? shows {view['die']}. You may shift it."
            case "skill":
                user = space_at(view, view["active"])["character"]
                asks = [SKILL_ASKS[skill] for skill in dict.fromkeys(user["unused"])]
                return f"{user['tile']['name']} may {', or '.join(asks)}."
            case "lure":
                return "Pick a space here for the seduced character."
            case "plot":
                return "Pick the tile that will be the reward. The other goes under the pile."
            case "split":
                return "You won. Pick the reward that you take."
        return f"Discard {counted(view['players'][seat]['hand_size'] - HAND, 'character')}, to keep six."

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        verb, _, rest = action.partition(" ")
        if verb in AIMED:
            if "reward" in rest:
                return f"{AIMED[verb]} {rest}"
            piece = space_at(view, rest)["character"]
            name = piece["tile"]["name"] if piece["tile"] else "face-down character"
            return f"{AIMED[verb]} {names[piece['controller']]}’s {name} on {rest}"
        match verb:
            case "pass":
                return PASSES[view["phase"]]
            case "place":
                return f"Place on {rest}" + (
                    f" ({terminal.space_line(space_at(view, rest))})" if view["phase"] == "place" else ""
                )
            case "turn":
                return TURNS[rest]
            case "die":
                return f"{'Leave it on' if int(rest) == view['die'] else 'Shift to'} {rest}"
            case "conspire":
                rewards = next(
                    board["rewards"] for board in view["boards"] if board["number"] == view["open"]
                )
                return f"Conspire over reward {rest or 1}" if len(rewards) > 1 else "Conspire"
            case "rally":
                return "Use Nationalism"
        return f"{verb.title()} {caption(self.prints.extra['tiles'][rest])}"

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
        """A lone choice between two tiles, or from a hand of several, would show that they are alike."""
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
