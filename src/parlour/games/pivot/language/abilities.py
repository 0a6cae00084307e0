"""Gathering a card's sentences into abilities.

A sentence that does something belongs to the activated or triggered ability before it on its line, and
otherwise happens when the card is played. One that only says how things stand holds while the card is in play.
"""

from collections import defaultdict

from parlour.games.pivot.engine.ability import Ability, Kind
from parlour.games.pivot.engine.amounts import Done, Playing, Result, Revealed
from parlour.games.pivot.engine.box import prices_itself
from parlour.games.pivot.engine.effect import Condition, Effect
from parlour.games.pivot.engine.script import (
    ACTIVATES,
    DISCARDS,
    DRAWS,
    ENTERS,
    GOES,
    MOST,
    PLAYED,
    TURN_ENDS,
    TURN_STARTS,
    YOU,
    Cards,
    Duration,
    Filter,
    How,
    Part,
    Party,
    Trigger,
    Who,
    Zone,
)
from parlour.games.pivot.engine.verbs.altering import Alteration, Grant
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.from_piles import FromItsPile
from parlour.games.pivot.engine.verbs.goods import PayX
from parlour.games.pivot.engine.verbs.libraries import Fetch
from parlour.games.pivot.engine.verbs.naming import NameCard, NameKind
from parlour.games.pivot.engine.verbs.rules import Cost, Stay
from parlour.games.pivot.engine.verbs.salvage import Salvage
from parlour.games.pivot.engine.verbs.sorting import Sort
from parlour.games.pivot.language import nodes as tree
from parlour.games.pivot.language.activated import set_costs
from parlour.games.pivot.language.clauses import CLAIMING, OWN_RULES, goes_by
from parlour.games.pivot.language.conditions import by_print_alone, was_done
from parlour.games.pivot.language.delays import Delays
from parlour.games.pivot.language.hindsight import EACH_THEIR_OWN
from parlour.games.pivot.language.nodes import Delay, Gate, May, Node, Unreadable
from parlour.games.pivot.language.nouns import Described, is_any_card, quoted_in
from parlour.games.pivot.language.parser import Stopped, parse
from parlour.games.pivot.language.parts import all_of, parts_in, parts_of_all
from parlour.games.pivot.language.passages import Passage, abilities_in
from parlour.games.pivot.language.quotations import sentences_in, stopped
from parlour.games.pivot.language.selections import check_branch, check_branches, without_needless
from parlour.games.pivot.language.trees import Leaf, Tree
from parlour.games.pivot.language.verbs import IDLE_IN_A_PILE, lasting, on_cards
from parlour.games.pivot.language.words import Vocabulary

ACTIVATED = ("activated", "limited")
OPENERS = (
    *ACTIVATED,
    "free",
    "triggered",
    "triggered_nth",
    "triggered_beyond",
    "replacing",
    "enters_pivoted",
    "enters_with_counters",
)
"""The sentences that begin an ability."""
NAMED_EARLIER = (Party.TARGET, Party.ACTOR, Party.CAUSER, Party.CONTROLLER, Party.OWNER)


class EachGame(int):
    """A number of uses that no turn renews."""


class ByName(int):
    """A number of uses a turn that all of a player's copies share."""


class CardReader(Delays):
    """Takes a card's sentences one by one. The methods named for the grammar's sentences are the last called."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.when_played = self.current = Passage(Kind.ON_PLAY)
        self.passages = [self.when_played]
        self.after_rule = False
        self.last_sentence = defaultdict[int, int](int)  # Where it begins among each passage's nodes.
        self.outer: Passage | None = None  # While `current` is the part of an ability that is left for later.
        self.resumes = False  # Whether the sentence is the first after that.
        self.settled: set[Who] = set()  # The players who have been picked out by an instruction.

    def new_line(self) -> None:
        if self.current is not self.when_played:
            self.current = self.when_played
            self.forget()

    def forget(self) -> None:
        self.last_cards = self.last_cancelled = self.last_player = None
        self.last_group = self.cause = self.causer = self.sight = self.last_deed = self.last_roll = None
        self.targets, self.targeted_players, self.awaited = [], [], 0
        self.last_x = self.last_unmarking = self.answered = self.last_ranked = self.delay = self.outer = None
        self.look_afresh()

    def close_delay(self) -> None:
        """What was named for later is not there to be referred to now."""
        if self.outer is not None and self.delay is not None:
            trigger = self.delay.trigger
            if not self.delay.once or not trigger.event & (TURN_STARTS | TURN_ENDS):
                self.cause, self.causer, self.awaited = None, None, 0
            elif self.delay.next_turn and trigger.who is not YOU:
                self.causer = None
            self.last_cards = self.last_group = self.last_player = self.last_ranked = self.sight = None
            self.last_deed = self.last_roll = self.last_x = self.last_unmarking = self.delay = None
            self.current, self.outer = self.outer, None

    def take(self, sentence: str, parsed: Tree) -> None:
        self.sentence, self.last_trade, self.last_actor, self.last_holder = sentence, None, YOU, None
        self.in_costs = parsed.meaning in (*ACTIVATED, "additional_cost")
        self.in_a_trigger, self.comparison = parsed.meaning.startswith("triggered"), None
        self.outermost = parsed.children[-1] if parsed.children and parsed.meaning != "otherwise" else None
        if parsed.meaning in OPENERS:
            self.forget()
        if self.after_rule and parsed.meaning in ("instead", "otherwise"):
            raise Unreadable(f'"{parsed.meaning}" cannot follow a rule. Give each rule its own "as long as"')
        if parsed.meaning in ("instead", "otherwise") and tree.open_delay(self.current.nodes):
            raise Unreadable(f'"{parsed.meaning}" cannot follow what is left for later')
        self.after_rule, self.resumes = False, self.outer is not None
        if parsed.meaning in ("now", "limits", "trigger_limit", "trigger_condition", "shared"):
            self.close_delay()
        self.repeats = self.outer is not None and self.delay is not None and not self.delay.once
        self.meaning_of(parsed)
        if self.outer is None and self.delay is not None:
            self.open_delay(self.delay)

    def open_delay(self, delay: Delay) -> None:
        """The sentences that follow a time on its line wait for it too."""
        if tree.open_delay(self.current.nodes) is delay:
            self.outer, self.current = (
                self.current,
                Passage(self.current.kind, self.current.sentences, delay.nodes),
            )
            self.last_sentence[id(self.current)] = 0
        else:
            self.delay = None

    def now(self, nodes: list[Node]) -> None:
        if self.resumes:
            self.add(nodes)
        else:
            self.plain(nodes)

    def grant(self, cards: Cards, quotation: Leaf, duration: Duration | None) -> Effect:
        reader = CardReader(self.vocabulary)
        for sentence in sentences_in(quoted_in(quotation)):
            try:
                parsed = parse(sentence, self.vocabulary)
            except Stopped as stop:
                place = f'at "{stop.word.text}"' if stop.word else "at the end"
                raise Unreadable(f"reading stopped {place} within the quotes") from None
            if parsed.unknown_traits or "“" in sentence:
                raise Unreadable("an ability in quotes can name only traits that a card has, and no card")
            reader.take(sentence, parsed.tree)
        made = Grant(cards)
        made.quoted, made.lent = reader.finished(), reader.abilities()
        rules = [rule for ability in made.lent for rule in ability.rules]
        if not made.lent or any(ability.kind is Kind.ON_PLAY for ability in made.lent):
            raise Unreadable("what is in quotes must be an activated ability, a trigger or a rule")
        if any(ability.zone is not Zone.PLAY for ability in made.lent):
            raise Unreadable("a card gains abilities only while it is in play")
        if any(isinstance(rule, (Alteration, *OWN_RULES)) or prices_itself(rule) for rule in rules):
            raise Unreadable("a card cannot gain that rule")
        return lasting(on_cards(made), duration)

    def activated(self, costs: list[Node], nodes: list[Node]) -> None:
        amounts: list[Node] = [cost for cost in costs if isinstance(cost, PayX)]  # Paid as it resolves (P46).
        costs = [cost for cost in costs if not isinstance(cost, PayX)]
        if len(amounts) > 1:
            raise Unreadable("a cost has only one X")
        self.note(amounts)
        self.passages.append(Passage(Kind.ACTIVATED, nodes=amounts, costs=costs))
        self.current = self.passages[-1]
        for _, way in tree.ways_through(costs):
            set_costs(Ability(Kind.ACTIVATED, "", []), way)
        self.add(nodes)

    def limited(self, times: int, costs: list[Node], nodes: list[Node]) -> None:
        self.activated(costs, nodes)
        self.allow(times)

    def allow(self, times: int) -> None:
        passage, trigger = self.current, self.current.trigger
        each_game, by_name = isinstance(times, EachGame), isinstance(times, ByName)
        if passage.most_uses < MOST and (passage.each_game, passage.by_name) != (each_game, by_name):
            raise Unreadable("an ability has one kind of limit on its uses")
        own = trigger.event if trigger and trigger.cards and trigger.cards.how is How.THIS else 0
        own *= passage.kind is not Kind.REPLACING
        if (each_game and own & (PLAYED | ENTERS | GOES)) or (by_name and own & GOES):
            raise Unreadable("a card forgets its uses when it leaves play, so this cannot be limited so")
        passage.most_uses = min(passage.most_uses, int(times))
        passage.each_game, passage.by_name = each_game, by_name

    def free(self, times: int, nodes: list[Node]) -> None:
        self.limited(times, [], nodes)

    def triggered(self, trigger: Trigger, nodes: list[Node]) -> None:
        self.passages.append(Passage(Kind.TRIGGERED, trigger=trigger))
        self.current = self.passages[-1]
        self.add(nodes)

    def triggered_nth(self, place: Leaf, trigger: Trigger, nodes: list[Node]) -> None:
        if trigger.cards:
            by_print_alone(Described(trigger.cards.filter, target=trigger.cards.how is not How.CHOSEN))
        trigger.nth = place.value + 1
        self.triggered(trigger, nodes)

    def triggered_beyond(self, trigger: Trigger, number: Leaf, nodes: list[Node]) -> None:
        if not trigger.event & (PLAYED | DRAWS | DISCARDS | ACTIVATES):
            raise Unreadable("only playing, drawing, discarding and activating are counted through a turn")
        if trigger.cards:
            by_print_alone(Described(trigger.cards.filter, target=trigger.cards.how is not How.CHOSEN))
        trigger.beyond = number.value
        self.triggered(trigger, nodes)

    def shared(self) -> None:
        self.limits()
        self.current.shared = True

    def trigger_limit(self, times: int | None) -> None:
        if self.current.kind is not Kind.TRIGGERED:
            raise Unreadable("this must follow a trigger, on the same line")
        self.current.sentences.append(self.sentence)
        if times is not None:
            self.allow(times)

    def trigger_condition(self, conditions: list[Condition]) -> None:
        if not is_known_at_once(conditions):
            raise Unreadable("that is asked before anything is chosen or done, and so cannot depend on it")
        self.trigger_limit(None)
        self.current.conditions += conditions

    def no_outcome(self) -> list[Node]:
        return []

    def replacing(
        self,
        times: int | None,
        proposal: Trigger,
        by: Who | None,
        conditions: list[Condition] | None,
        coin: Leaf | None,
        nodes: list[Node],
    ) -> None:
        if by is not None and (proposal.event == DRAWS or not is_self_contained(by)):
            raise Unreadable('only what is done to a card in play is done "by" you or an opponent')
        proposal.by, proposal.by_a_coin = by, coin is not None
        self.triggered(proposal, nodes)
        self.current.conditions += conditions or []
        self.current.kind = Kind.REPLACING
        if times is not None:
            self.allow(times)
        self.new_line()

    def enters_pivoted(self, cards: Cards, pivoted: Leaf) -> None:
        self.triggered(self.on_entering(cards, None), [self.pivot(self.it())])
        self.new_line()

    def enters_with_counters(self, cards: Cards, number: Leaf, kind: str) -> None:
        self.triggered(self.on_entering(cards, None), [self.add_counters(number, kind, self.it(), None)])
        self.new_line()

    def instead(self, conditions: list[Condition], nodes: list[Node]) -> None:
        passage = self.current
        replaced = passage.nodes[self.last_sentence[id(passage)] :]
        if not replaced:
            raise Unreadable('"instead" must follow the sentence whose place it takes')
        if self.players_asked_about(conditions, nodes):
            raise Unreadable(EACH_THEIR_OWN)
        check_branches([Gate(conditions, nodes, replaced)])
        if goes_by([*conditions, *tree.effects_in(nodes)], replaced):
            raise Unreadable('"instead" would replace the very sentence that it goes by. Write "otherwise"')
        del passage.nodes[self.last_sentence[id(passage)] :]
        self.add(nodes)
        passage.nodes[self.last_sentence[id(passage)] :] = [Gate(conditions, nodes, replaced)]

    def plain(self, nodes: list[Node]) -> None:
        if asks_if_done(self.current.nodes, True) and asks_if_done(nodes, False) and len(nodes) == 1:
            assert isinstance(nodes[0], Gate)
            self.otherwise(nodes[0].nodes)  # "If you do, ... If you don't, ..." ask about the same thing.
        elif not all(map(stands, nodes)) or not self.settled.isdisjoint(ranked_in(nodes)):
            self.add(nodes)
        else:
            self.note(nodes)
            self.passages.append(Passage(Kind.STANDING, [self.sentence], standing_rules(nodes)))
            self.after_rule = True
            self.ruled.update(each for each in all_of(Cards, *tree.effects_in(nodes)) if each.how is How.EACH)
            if ranked_in(nodes):
                self.last_ranked = self.last_player = None

    def from_now_on(self, nodes: list[Node]) -> None:
        self.add(nodes)

    def otherwise(self, nodes: list[Node]) -> None:
        last = self.current.nodes[-1] if self.current.nodes else None
        if isinstance(last, May) and last.who.party is not Party.SUCH:
            self.add([Gate([was_done(False)], nodes)])
        elif isinstance(last, Gate) and not last.otherwise and not tree.open_delay([last]):
            check_branch(nodes)
            self.add(nodes)
            del self.current.nodes[-len(nodes) :]
            self.last_sentence[id(self.current)] = len(self.current.nodes) - 1
            last.otherwise = nodes
        else:
            raise Unreadable('"otherwise" must follow a sentence with "if" or "may"')

    def limits(self, *limits: int | list[Condition] | None) -> None:
        if self.current.kind is not Kind.ACTIVATED:
            raise Unreadable("this must follow an activated ability, on the same line")
        self.current.sentences.append(self.sentence)
        self.current.own_turn_only |= None in limits
        for limit in limits:
            if isinstance(limit, list):
                self.require(self.current, limit)
            elif limit is not None:
                self.allow(limit)

    def only_if(self, conditions: list[Condition]) -> list[Condition]:
        return conditions

    def only_in_your_turn(self) -> list[Condition]:
        return [self.on_turn(None, YOU)]

    def require(self, passage: Passage, conditions: list[Condition]) -> None:
        if not is_self_contained(*conditions):
            raise Unreadable("that is asked before anything is chosen or done, and so cannot depend on it")
        passage.conditions += conditions

    def play_only(self, conditions: list[Condition]) -> None:
        if not self.settled.isdisjoint(tree.ranked_among(parts_in(*conditions))):
            raise Unreadable(
                "that is asked before those players are picked out, and so cannot depend on them"
            )
        self.require(self.when_played, conditions)
        self.when_played.sentences.append(self.sentence)
        self.last_player = None  # Several players may meet the condition.
        answered = [each.tally for each in conditions if isinstance(each.tally, Playing)]
        if answered := [tally for tally in answered if tally.whose.party is Party.OPPONENT]:
            self.new_line()
            self.last_player = self.causer = Who(Party.CAUSER)
            self.last_cards = self.cause = self.new_cards(How.CAUSE)
            self.answered = answered[0]

    def additional_cost(self, costs: list[Node]) -> None:
        ways = tree.ways_through(self.when_played.costs + costs)
        trial = Ability(Kind.ON_PLAY, "", [])
        set_costs(trial, ways[0][1])
        if len(ways) > 1 or trial.price or trial.pivots or trial.own_costs:
            raise Unreadable(
                "an additional cost takes other cards, with no choice of ways. Symbols go under cost"
            )
        self.when_played.costs += costs
        self.when_played.sentences.append(self.sentence)
        self.last_cards = None

    def times_a_turn(self, times: Leaf) -> int:
        return int(times.value)

    def times_a_game(self, times: Leaf) -> int:
        return EachGame(times.value)

    def times_by_name(self, times: Leaf) -> int:
        return ByName(times.value)

    def own_turn(self) -> None:
        """The limit "only during your turn", which sets no number of uses."""

    def note(self, nodes: list[Node]) -> None:
        for effect in tree.effects_in(nodes):
            effect.text = stopped(self.sentence)

    def add(self, nodes: list[Node]) -> None:
        self.note(nodes)
        for effect in tree.effects_in(nodes):
            if isinstance(effect, Rule):
                check_one_shot(effect)
            elif self.current.kind is not Kind.ACTIVATED and isinstance(effect, FromItsPile):
                raise Unreadable(IDLE_IN_A_PILE)
        if self.has_selections:
            check_branches(nodes)
        if not self.current.nodes and (asks_if_done(nodes[:1], True) or asks_if_done(nodes[:1], False)):
            raise Unreadable("""nothing has been offered or done for "if you do" to ask about""")
        if self.last_ranked is not None:
            self.settled.add(self.last_ranked)
        if self.outer is not None and self.delay is not None:
            self.leave_for_later(self.delay, nodes)
        self.current.sentences.append(self.sentence)
        self.last_sentence[id(self.current)] = len(self.current.nodes)
        self.current.nodes += nodes
        tree.settle_modes(self.current.nodes)

    def finished(self) -> list[Passage]:
        for passage in self.passages if self.has_selections else ():
            passage.nodes = without_needless(passage.nodes)
        return [each for each in self.passages if each.nodes or each.costs or each.conditions or each.trigger]

    def abilities(self) -> list[Ability]:
        abilities = abilities_in(self.finished())
        triggers = [ability.trigger for ability in abilities if ability.trigger]
        effects = [effect for each in abilities for script in each.scripts for effect in script.effects]
        parts = parts_in(*triggers, *effects)
        if self.unbound:
            raise Unreadable('"the same player" goes in a condition of a rule for players.')
        if self.unlike and self.unlike != len({effect for effect in effects if takes_unlike_cards(effect)}):
            raise Unreadable(
                '"with different names" goes with cards that are chosen from a pile, and revealed.'
            )
        if self.has_lots:
            check_lots(abilities, effects)
        if self.has_x:
            check_x(abilities, effects)
        has_host = any(isinstance(part, Cards) and part.how is How.HOST for part in parts)
        check_names(parts)
        if has_host and not any(effect.attaches() for effect in effects):
            raise Unreadable('it speaks of the attached card, and never says "attach this card to" one.')
        return abilities


def takes_unlike_cards(effect: Effect) -> bool:
    cards = effect.cards
    if cards is None or not cards.filter.distinct or cards.how not in (How.CHOSEN, How.TARGET):
        return False
    return isinstance(effect, Salvage) or (isinstance(effect, Fetch | Sort) and effect.is_public())


def check_names(parts: list[Part]) -> None:
    """A card remembers only the last thing that it named."""
    namers = [part for part in parts if isinstance(part, NameCard | NameKind)]
    named = {each.naming if isinstance(each, NameKind) else "name" for each in namers}
    if len(named) > 1:
        raise Unreadable("a card names either cards, or types, or traits.")
    for part in parts:
        if isinstance(part, Filter) and part.has_chosen_name and part.naming not in named:
            what = {"name": "card", "type": "card type"}.get(part.naming, part.naming)
            raise Unreadable(f'it speaks of the chosen {part.naming}, and never says "name a {what}".')


def check_lots(abilities: list[Ability], effects: list[Effect]) -> None:
    drawn = [effect.cards for effect in effects if effect.cards and effect.cards.how is How.CHOSEN]
    drawn = [
        cards
        for cards in drawn
        if cards.zone in (Zone.PLAY, Zone.REMOVED) or (cards.zone is Zone.HAND and is_any_card(cards.filter))
    ]
    if any(
        isinstance(part, Cards) and part.at_random and part not in drawn for part in parts_of_all(abilities)
    ):
        raise Unreadable(
            "chance picks only the cards that an instruction is done to: in play, in a removed pile, or any of a hand."
        )


def check_x(abilities: list[Ability], effects: list[Effect]) -> None:
    chosen = [effect.cards for effect in effects if effect.cards and effect.cards.how is How.CHOSEN]
    for part in parts_of_all(abilities):
        if isinstance(part, Cards) and part.times and part not in chosen:
            raise Unreadable("X can be the number only of cards that an instruction is done to.")
        if isinstance(part, Cards) and part.aimed and part not in chosen:
            raise Unreadable("a target that is chosen late must be a card that an instruction is done to.")


def is_known_at_once(conditions: list[Condition]) -> bool:
    """Whether they refer to nothing later than the event that sets a trigger off."""
    return not any(
        (isinstance(part, Cards) and part.how in (How.TARGET, How.CHOSEN, How.RECALLED))
        or (isinstance(part, Who) and part.party is Party.SUCH)
        or isinstance(part, Done | Result | Revealed)
        for part in parts_in(*conditions)
    )


def ranked_in(nodes: list[Node]) -> list[Who]:
    return tree.ranked_among(parts_in(*tree.effects_in(nodes)))


def asks_if_done(nodes: list[Node], done: bool) -> bool:
    """Whether the last of these is an "if you do", or for False an "if you don't"."""
    gate = nodes[-1] if nodes else None
    if not isinstance(gate, Gate) or gate.otherwise:
        return False
    first, *others = tree.with_alternatives(gate.conditions)
    return not others and isinstance(first.tally, Done) and first.span.holds(int(done))


def check_one_shot(rule: Rule) -> None:
    how = rule.objects().how
    if isinstance(rule, Stay):
        raise Unreadable('"this card stays in play" must be a sentence of its own')
    if isinstance(rule, OWN_RULES):
        raise Unreadable("that must be a sentence of its own, with no time")
    endless = rule.duration is Duration.ALWAYS and not rule.may_last_for_good()
    if how is How.EACH and rule.covers_newcomers() and endless:
        raise Unreadable('say how long this lasts, such as "until end of turn"')
    if isinstance(rule, Cost) and how is How.THIS:
        raise Unreadable("what this card costs must be a sentence of its own, with no time")
    if any(isinstance(part, Done | Revealed) for part in parts_in(rule)):
        raise Unreadable('write "if" rather than "as long as" for that')


def stands(node: Node) -> bool:
    """Whether a clause says only how things stand."""
    if isinstance(node, Gate):
        inner = node.nodes
        rules = bool(inner) and all(stands(each) and not isinstance(each, OWN_RULES) for each in inner)
        return rules and is_self_contained(*node.conditions)
    if not isinstance(node, Rule) or isinstance(node, CLAIMING):
        return False
    return (isinstance(node, Stay) or not node.is_brief()) and is_self_contained(node)


def standing_rules(nodes: list[Node]) -> list[Node]:
    """The rules in clauses that stand, with any "if" made part of each."""
    rules: list[Node] = []
    for node in nodes:
        if isinstance(node, Gate):
            for rule in tree.effects_in(standing_rules(node.nodes)):
                rule.conditions = rule.conditions + node.conditions
                rules.append(rule)
        else:
            rules.append(node)
    return rules


def is_self_contained(*parts: Part) -> bool:
    """Whether they refer to nothing that was chosen or done earlier."""
    return not any(
        (isinstance(part, Cards) and part.how not in (How.THIS, How.EACH, How.AFFECTED, How.HOST))
        or (isinstance(part, Who) and part.party in NAMED_EARLIER)
        or isinstance(part, Done | Result | Revealed)
        for part in parts_in(*parts)
    )
