"""Gustavor in words."""

from collections.abc import Sequence

from parlour.core import Game, Json, Outcome, Pack, Presenter, Prompt
from parlour.core.english import counted
from parlour.core.prints import Prints
from parlour.games.gustavor.looks import looks

TIPS = {
    "replace": (
        "A drawn character must join your Line-Up. High points win Conflicts, and four of a kind earn a Treasure.",
        "G6",
    ),
    "arrange": (
        "Conflicts score only some positions. Put your strongest cards where most of them look.",
        "G7",
    ),
    "challenge": (
        "You see that a Conflict is coming, but not which positions it scores. Pick someone weak or rich.",
        "G8",
    ),
    "spoils": ("The victor must take a Treasure or trade a card. A trade can win you the Prince.", "G10"),
    "trade": ("The two cards change places, and nobody rearranges afterwards.", "G11"),
}
PACES = {"conflict": 2.4, "rock": 1.5, "devol": 1.8, "four_of_a_kind": 1.6, "trade": 1.3, "win": 1.4}


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def treasures(count: int) -> str:
    return counted(count, "Treasure")


def caption(card: Json) -> str:
    """A card's name with what is printed on it."""
    if "positions" in card:
        return f"{card['name']} (scores {' & '.join(map(str, card['positions']))})"
    if "points" in card:
        return f"{card['name']} ({card['kind'] or card['type'].title()} {signed(card['points'])})"
    return str(card["name"])


class GustavorPrints(Prints):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.cards = {row["name"]: row for row in pack.tables["cards"]}
        self.looks = looks(pack.tables["cards"])


class GustavorPresenter(Presenter):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        cards = game.pack.tables["cards"]
        conflicts = [row for row in cards if row["type"] == "conflict"]
        self.extra = {
            "prints": GustavorPrints(game.pack),
            "conflicts": sum(row["count"] for row in conflicts),
            "scored": [
                sum(row["count"] for row in conflicts if at in row["positions"]) for at in (1, 2, 3, 4)
            ],
        }

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        return self.extra

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        who = "" if event["seat"] is None else names[event["seat"]]
        match event:
            case {"kind": "deal"}:
                return f"The cards are dealt. {who} goes first."
            case {"kind": "replace", "card": card, "discarded": discarded}:
                return f"{who} draws {card}, and discards {discarded}."
            case {"kind": "swap", "cards": [first, second]}:
                return f"{who} swaps {first} and {second}."
            case {"kind": "four_of_a_kind", "of": kind}:
                return f"{who} has four of a kind, {kind}, and earns a Treasure."
            case {"kind": "rock", "card": card, "earned": earned}:
                return f"{who} draws {card}, " + (
                    "and earns a Treasure." if earned else "but no Treasure is left."
                )
            case {"kind": "devol", "card": card, "lost": lost}:
                return f"{who} draws {card}, " + (
                    f"and loses {treasures(lost)}." if lost else "but has nothing to lose."
                )
            case {"kind": "conflict", "card": card, "defender": defender, "totals": [ours, theirs]}:
                result = "A tie." if event["victor"] is None else f"{names[event['victor']]} wins."
                return (
                    f"{card}: {who} scores {signed(ours)} to {names[defender]}'s {signed(theirs)}. {result}"
                )
            case {"kind": "take_treasure", "loser": loser}:
                return f"{who} takes a Treasure from {names[loser]}."
            case {"kind": "trade", "loser": loser, "gave": gave, "took": took}:
                return f"{who} takes {took} from {names[loser]}, and gives {gave}."
            case {"kind": "reshuffle"}:
                return "The discards are shuffled into a new pile."
            case {"kind": "win", "treasures": count}:
                return f"{who} wins, with the Prince and {treasures(count)}."
        return None

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        phase = view["phase"]
        if phase == "replace":
            text = f"You drew {view['drawn']['name']}. Pick the card that it replaces."
        elif phase == "arrange":
            text = "Swap your cards into any order, or keep them as they are."
        elif phase == "challenge":
            text = "A Conflict is on top of the pile. Name your opponent."
        elif phase == "trade":
            text = f"Pick the card that you take from {names[view['conflict']['loser']]}."
        elif view["players"][view["conflict"]["loser"]]["treasures"]:
            text = "You won. Take a Treasure, or pick a card of yours to trade."
        else:
            text = "You won, and must trade. Pick the card that you give."
        return Prompt(text, phase, *TIPS[phase])

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        verb, *numbers = action.split()
        if verb == "keep":
            return "Keep this order"
        if verb == "treasure":
            return "Take a Treasure"
        if verb == "challenge":
            return f"Challenge {names[int(numbers[0]) - 1]}"
        owner = (
            view["conflict"]["loser" if verb == "take" else "victor"] if view["conflict"] else view["on_turn"]
        )
        cards = [view["players"][owner]["line_up"][int(number) - 1] for number in numbers]
        return f"{verb.title()} {' and '.join(map(caption, cards))}"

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
        lines = []
        for name, player in zip(names, view["players"], strict=True):
            lines.append(
                f"{name}: {player['treasures']} of the {view['treasures']['needed']} Treasures needed"
            )
            lines += [f"  {place}. {caption(card)}" for place, card in enumerate(player["line_up"], 1)]
        back = ", a Conflict on top" if view["pile"]["conflict_on_top"] else ""
        lines.append(
            f"Pile: {view['pile']['size']} cards{back}. {treasures(view['treasures']['left'])} left."
        )
        if view["drawn"]:
            lines.append(f"Drawn: {caption(view['drawn'])}")
        return "\n".join(lines)

    def pace(self, events: Sequence[Json]) -> float:
        return max((PACES.get(event["kind"], 0.8) for event in events), default=0.0)
