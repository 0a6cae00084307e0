"""What the grammar's words mean that leave effects for later. Each public method is named for a rule of the grammar."""

from parlour.games.pivot.engine.amounts import Done, Revealed
from parlour.games.pivot.engine.script import (
    ANYONE,
    TURN_ENDS,
    TURN_STARTS,
    YOU,
    Duration,
    How,
    Party,
    Trigger,
    Who,
)
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.in_play import Move
from parlour.games.pivot.engine.verbs.libraries import Fetch
from parlour.games.pivot.engine.verbs.making import Copy, Create
from parlour.games.pivot.engine.verbs.playing import PlayCard
from parlour.games.pivot.engine.verbs.rules import Control
from parlour.games.pivot.engine.verbs.sorting import Sort
from parlour.games.pivot.language.clauses import Clauses
from parlour.games.pivot.language.nodes import (
    Delay,
    Gate,
    Node,
    Unreadable,
    effects_in,
    eithers_in,
    targets_in,
)
from parlour.games.pivot.language.parts import all_of, parts_in
from parlour.games.pivot.language.trees import Leaf, Tree
from parlour.games.pivot.language.triggers import Triggers


class Delays(Clauses, Triggers):
    delay: Delay | None = None  # The one that is being read, or that the next sentence goes on with.

    def start_of_next_turn(self, whose: Who = YOU, place: Leaf | None = None) -> Delay:
        return self.next_turn_of(TURN_STARTS, whose, place)

    def end_of_their_next_turn(self, whose: Who = YOU, place: Leaf | None = None) -> Delay:
        return self.next_turn_of(TURN_ENDS, whose, place)

    def next_turn_of(self, event: int, whose: Who, place: Leaf | None) -> Delay:
        self.sight = None
        if self.singled_out(whose) is not YOU:
            self.last_player = self.causer = Who(Party.CAUSER)
        return Delay(Trigger(event, whose), True, skips=place.value if place else 0)

    def end_of_this_turn(self) -> Delay:
        self.sight = None
        return Delay(Trigger(TURN_ENDS, ANYONE))

    def delayed(self, delay: Delay, nodes: list[Node]) -> list[Node]:
        if self.delay is not None:
            raise Unreadable(
                'what is left for later cannot leave more for later. Begin with "now" what does not wait'
            )
        if isinstance(nodes[0], Gate) and all_of(Done, *nodes[0].conditions):
            raise Unreadable('"if you do" cannot wait. Put it before the time')
        self.delay, delay.nodes = delay, nodes
        self.leave_for_later(delay, nodes)
        return [delay]

    def delayed_after(self, nodes: list[Node], delay: Delay) -> list[Node]:
        if self.is_outermost and len(nodes) == 2 and takes_away(nodes[1], nodes[0]):
            return [nodes[0], *self.delayed_after(nodes[1:], delay)]
        effects = list(effects_in(nodes))
        if len(nodes) > 1 or any(
            isinstance(each, Rule) and not isinstance(each, Control) for each in effects
        ):
            raise Unreadable("say the time first, in a sentence with only what waits for it")
        if any(isinstance(part, Sort | Revealed) for part in parts_in(*effects)):
            raise Unreadable("the top cards of a library are dealt with at once")
        delay.leading, self.last_deed = False, None
        if any(each.cards and each.cards.how in (How.CHOSEN, How.EACH, How.MADE) for each in effects):
            self.last_cards = self.last_group = None
        return self.delayed(delay, nodes)

    def next_time(self, trigger: Trigger, duration: Duration | None, nodes: list[Node]) -> list[Node]:
        if duration is Duration.ALWAYS:
            raise Unreadable('write "the first time each turn"')
        return self.delayed(Delay(trigger, duration=duration or Duration.ALWAYS), nodes)

    def each_time(self, time: Tree, event: Tree, body: Tree) -> list[Node]:
        """Its parts come unread, so that the cards which its body targets can be chosen each time."""
        duration, trigger = self.meaning_of(time), self.meaning_of(event)
        self.repeats = True
        nodes, self.repeats = self.meaning_of(body), False
        if duration is Duration.ALWAYS:
            raise Unreadable("a trigger needs no time in order to happen each turn")
        return self.delayed(Delay(trigger, once=False, duration=duration), nodes)

    def leave_for_later(self, delay: Delay, nodes: list[Node]) -> None:
        """Targets are chosen as the card is played, and any other choice waits with its effects."""
        if not delay.once and any(
            each.clause > self.awaited_clause for each in targets_in(list(effects_in(nodes)))
        ):
            raise Unreadable(
                "that target would be chosen only once. Choose it first, in a sentence of its own"
            )
        for either in eithers_in(nodes):
            if not either.chooser and not targets_in(list(effects_in([either]))):
                either.chooser = YOU


def takes_away(later: Node, earlier: Node) -> bool:
    """As in "create a token, then remove it at the end of this turn", where only the removal can be meant to wait."""
    if not (isinstance(later, Move) and isinstance(earlier, Create | Copy | Fetch | PlayCard)):
        return False
    return later.objects().how is How.RECALLED and later.objects().clause in (
        earlier.objects().clause,
        earlier.result,
    )
