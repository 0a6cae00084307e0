"""A "choose" that stands apart from what is done to its card or player."""

from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.script import YOU, How, Who
from parlour.games.pivot.engine.verbs.selecting import Select, SelectPlayer
from parlour.games.pivot.language.nodes import (
    Delay,
    Either,
    Gate,
    Node,
    Several,
    Unreadable,
    effects_in,
    ways_through,
)
from parlour.games.pivot.language.parts import parts_in


def check_chooser(effect: Effect, who: Who) -> None:
    cards = effect.cards
    if cards is None or cards.how is How.TARGET or cards.aimed:
        if who is not YOU:
            raise Unreadable("only a card's own player chooses its targets")
    elif who is YOU:
        raise Unreadable('write "choose target" for a card that later words refer to')
    elif who.each or cards.filter.whose is None:
        raise Unreadable('say which one player chooses among whose cards, as in "a product they control"')


def check_branch(nodes: list[Node]) -> None:
    """For what an "if", a "may" or an option covers. The next sentence would escape that."""
    if any(isinstance(effect, Select | SelectPlayer) for effect in list(effects_in(nodes))[-1:]):
        raise Unreadable(
            "the next sentence would happen whether or not this does, so say here what is done to it"
        )
    check_branches(nodes)


def check_branches(nodes: list[Node]) -> None:
    for node in nodes:
        if isinstance(node, Either):
            for _, option in node.options:
                check_branch(option)
        elif isinstance(node, Delay) and node.leading:
            check_branches(node.nodes)  # The next sentence waits with it.
        elif not isinstance(node, (Effect, Several)):
            check_branch(node.nodes)
            check_branch(node.otherwise if isinstance(node, Gate) else [])


def without_needless(nodes: list[Node]) -> list[Node]:
    """So "Choose target product. Pivot it." is the same as "Pivot target product."."""
    kept: list[Node] = []
    for node in reversed(nodes):
        first = kept[0] if kept and isinstance(kept[0], Effect) else None
        if (
            isinstance(node, SelectPlayer)
            and node.test() is None
            and all(node.whose in parts_in(*way) for _, way in ways_through(kept))
        ):
            continue
        if isinstance(node, Select) and first and first.cards and first.cards.clause == node.objects().clause:
            if first.cards is node.cards:
                continue
            if first.who is node.who and first.cards.how is How.RECALLED and not first.conditions:
                first.cards = node.cards
                continue
        kept.insert(0, node)
    return kept
