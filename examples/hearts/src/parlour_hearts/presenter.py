"""Hearts in words. All of it is optional: Parlour has plain words for any game."""

from collections.abc import Sequence

from parlour.core import Json, Outcome, Presenter, Prompt
from parlour_hearts.engine.cards import ALL_POINTS, CODES, NAMES
from parlour_hearts.engine.position import PASS_SIZE

WAYS = {"left": "to the left", "across": "across", "right": "to the right"}


class HeartsPresenter(Presenter):
    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        who = "" if event["seat"] is None else names[event["seat"]]
        cards = " ".join(event.get("cards", ["three cards"]))
        match event["kind"]:
            case "deal" if event["direction"] in WAYS:
                return f"The cards are dealt. Everyone passes three {WAYS[event['direction']]}."
            case "deal":
                return "The cards are dealt. Nobody passes."
            case "pass":
                return f"{who} passes {cards}."
            case "receive":
                return f"{who} receives {cards}."
            case "play":
                return f"{who} plays {event['card']}."
            case "trick":
                points = {0: "no points", 1: "1 point"}.get(event["points"], f"{event['points']} points")
                return f"{who} takes the trick with {event['card']}, for {points}."
        return None

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        if view["phase"] == "passing":
            text = f"Pass card {len(view['passed']) + 1} of {PASS_SIZE} {WAYS[view['pass_direction']]}."
            return Prompt(text, "pass", "High spades and high hearts are the ones to be rid of.", "H2")
        if view["trick"]:
            tip = "Follow suit if you can. The highest card of the suit led takes the trick and its points."
            return Prompt(f"Play to the trick. {view['trick'][0]['card']} was led.", "follow", tip, "H4")
        return Prompt("Lead a card.", "lead", "A low card is unlikely to take the trick.", "H7")

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        verb, code = action.split()
        return f"{verb.capitalize()} {NAMES[CODES.index(code)]}"

    def standings(self, view: Json) -> Sequence[tuple[float, ...]]:
        return [(-player["points"],) for player in view["players"]]

    def outcome(self, view: Json, names: Sequence[str]) -> Outcome:
        rows = [[player["tricks"], player["points"]] for player in view["players"]]
        points = [player["points"] for player in view["players"]]
        moon = f"{names[points.index(0)]} shot the moon." if ALL_POINTS in points else ""
        return Outcome(moon or "The fewest points win.", ["Tricks", "Points"], rows)

    def text(self, view: Json, seat: int | None, names: Sequence[str]) -> str:
        trick = {play["seat"]: play["card"] for play in view["trick"]}
        width = max(map(len, names))
        lines = [
            f"{names[each]:{width}}  {player['points']:2} points  {trick.get(each, '')}".rstrip()
            for each, player in enumerate(view["players"])
        ]
        shown = [(name, player.get("hand")) for name, player in zip(names, view["players"], strict=True)]
        lines += [f"{name} holds {' '.join(hand)}" for name, hand in shown if hand]
        return "\n".join([*lines, f"Your hand: {' '.join(view['hand'])}"] if "hand" in view else lines)
