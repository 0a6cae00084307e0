"""At every kind of decision and on every screen, each legal target is reachable, uncovered and large enough."""

from dataclasses import dataclass
from pathlib import Path

from parlour.core import State
from tests.browsing import SCREENS
from tests.hosting import NAMES, positions

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").replace("export function", "function")
JUDGE = f"(pans) => {{ {SCRIPT}; return judge(pans); }}"
PLAY = "async (action) => (await import('/static/table/api.js')).play(action)"
MOST_PANS = 40


@dataclass(frozen=True)
class Decision:
    """The decision that follows `parts` of a move from `start`. Playing them puts the Back button on the table."""

    start: State
    parts: tuple[str, ...] = ()


def kind_of(state):
    seat = state.to_act()
    return state.game.presenter().prompt(state.view(seat), seat, NAMES[: state.game.players]).kind


def decisions_asked(game, seed):
    """Each state of a game between easy bots at which a person would be asked, with the way to it."""
    presenter = game.presenter()
    orders = {order.name: order.default for order in presenter.orders}
    before = way = None
    for state in positions(game, seed):
        if presenter.automatic(state, orders, among_people=False) is not None:
            way = None
            continue
        part = (
            way and state.mid_move() and before.to_act() == state.to_act() and action_between(before, state)
        )
        way = Decision(way.start, (*way.parts, part)) if part else Decision(state)
        before = state
        yield state, way


def action_between(before, after):
    wanted = after.snapshot()
    for action in before.legal_actions():
        trial = before.clone()
        trial.apply(action)
        if trial.snapshot() == wanted:
            return before.describe(action)
    return None


def telling_decisions(game, seeds):
    """The first decision of each kind and the most crowded, by name, and the kinds that were met.

    The most crowded has the most legal actions, and among those the longest view.
    """
    first, crowded = {}, {}
    for seed in seeds:
        for state, way in decisions_asked(game, seed):
            kind = kind_of(state)
            first.setdefault(kind, way)
            crowd = len(state.legal_actions()), len(repr(state.view(state.to_act())))
            if kind not in crowded or crowd > crowded[kind][0]:
                crowded[kind] = crowd, way
    found = {f"{kind}-first": way for kind, way in first.items()}
    found |= {f"{kind}-crowded": way for kind, (_, way) in crowded.items() if way is not first[kind]}
    return found, set(first)


def pan_to(page, drag):
    """Drags the map so that a point of the screen moves toward its middle."""
    box = drag["map"]
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    share = min(
        1, 0.45 * box["width"] / (abs(x - drag["x"]) + 1), 0.45 * box["height"] / (abs(y - drag["y"]) + 1)
    )
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + share * (x - drag["x"]), y + share * (y - drag["y"]), steps=3)
    page.mouse.up()


def faults(player, steps=None, pans=None, name=None):
    """What is wrong with the targets on the player's screen, by target. See `check_every_decision`."""
    page, found, sound, offered = player.page, {}, set(), set()

    def look(shot):
        if name:
            player.screenshot(shot)
        for _ in range(MOST_PANS):
            targets = page.evaluate(JUDGE, pans)
            faulty = {each["name"] for each in targets if each["fault"] not in ("", "hidden")}
            sound.update(each["name"] for each in targets if not each["fault"] and each["name"] not in faulty)
            offered.update(each["action"] for each in targets if not each["fault"] and each["action"])
            for each in targets:
                if each["fault"] and (each["fault"] != "hidden" or each["name"] not in found):
                    found[each["name"]] = each
            drag = next(
                (each["drag"] for each in targets if each["drag"] and each["name"] not in sound), None
            )
            if not drag:
                return
            pan_to(page, drag)

    look(name)
    for number, _ in enumerate(steps(player) if steps else (), 1):
        look(f"{name}-step{number}")
    assert found or sound, "Nothing can be picked."
    return {
        target: each["fault"]
        for target, each in found.items()
        if target not in sound and not (each["fault"] == "hidden" and each["action"] in offered)
    }


def faults_on_every_screen(player, name, steps=None, pans=None):
    """A line for each fault of the decision that the player is at, with its tip showing as in a first game."""
    prompt, lines = player.page.get_attribute("#table", "data-prompt"), []
    player.page.evaluate("document.querySelector('[data-tip]')?.removeAttribute('hidden')")
    for screen in SCREENS:
        player.resize(screen)
        lines += [
            f"{name}, {screen}: {target}: {fault}"
            for target, fault in faults(player, steps, pans, name).items()
        ]
    assert player.page.get_attribute("#table", "data-prompt") == prompt, f"{name}: looking made a move."
    return lines


def check_every_decision(player, sit, game, kinds, *, seeds=(1, 2), extra=None, steps=None, pans=None):
    """Seats a player, who should have a touch screen, at the first and the most crowded decision of each kind.

    `kinds` are all the values of `Prompt.kind` at this table. Games between bots from `seeds` must meet just these,
    with the help of `extra`, which holds more states by name.

    `steps(player)` is a generator, run at each decision on each screen. It opens a local choice, such as a menu or
    a tab, yields for that to be checked, and at the end leaves things as they were. A target must be sound before
    the steps or at one of them. A hidden one also passes if a sound one sends the same action.

    `pans` selects an element that pans when dragged. Its targets may be a pan away.
    """
    decisions, met = telling_decisions(game, seeds)
    decisions |= {name: Decision(state) for name, state in (extra or {}).items()}
    assert met | {kind_of(state) for state in (extra or {}).values()} == set(kinds)
    lines = []
    for name, decision in decisions.items():
        sit(decision.start, player, first=decision.start.to_act())
        for part in decision.parts:
            player.answered = player.page.get_attribute("#table", "data-prompt")
            assert player.page.evaluate(PLAY, part), part
            player.wait_for_turn()
        lines += faults_on_every_screen(player, f"{game.id}-{game.players}-{name}", steps, pans)
    assert not lines, "\n".join(lines)
