"""Why an action is refused, in words for the player and with its rule."""

from parlour.core.errors import IllegalAction
from parlour.games.pivot.engine import legality, standing
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import Batch, Job, Play, PlayStage, Scope, Task, Window
from parlour.games.pivot.engine.box import TYPES, Card
from parlour.games.pivot.engine.chains import may_prolong
from parlour.games.pivot.engine.numbering import PICK, YES
from parlour.games.pivot.engine.paying import NOTHING, purse_of, settled
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import CHARACTER, CLASH, ENVIRONMENT, Goods, Zone
from parlour.games.pivot.engine.selectors import are_met
from parlour.games.pivot.engine.speech import ANY_SYMBOL_IN_WORDS, PILES
from parlour.games.pivot.engine.verbs.in_play import Pivot


def refusal(position: Position, action: int) -> IllegalAction:
    box, step = position.box, position.top()
    if position.phase is Phase.OVER:
        return IllegalAction("The game is over.", "P21")
    if position.phase is Phase.OPENING:
        return IllegalAction("Start with up to two characters and up to two resources from your deck.", "P3")
    if position.phase is Phase.HANDS:
        return IllegalAction("Keep this hand, or exchange it for a new one.", "P5")
    if isinstance(step, Batch):
        return IllegalAction("Choose which of your triggers resolves next.", "P25")
    if isinstance(step, Play):
        return refuse_choice(position, step, action)
    if isinstance(step, Task):
        return refuse_answer(position, step, action)
    player = position.players[position.seat]
    if box.play <= action < box.choose:
        return refuse_card(position, player, box.cards[action - box.play])
    if box.use <= action < box.play:
        number, index = divmod(action - box.use, box.stride)
        return refuse_ability(position, player, position.thing(number), index)
    if box.activate <= action < box.action_count:
        card, ability = box.in_piles[action - box.activate]
        return refuse_in_pile(position, player, card, ability)
    if isinstance(step, Window):
        return IllegalAction("Answer with a clash card or an ability, or pass.", "P18")
    return IllegalAction("Play a card, use an ability, or end your turn.", "P7")


def refuse_price(position: Position, what: str, price: list[Goods], rule: str) -> IllegalAction:
    names = [*position.box.pack.symbols, ANY_SYMBOL_IN_WORDS]
    due = settled(position, position.players[position.seat], price, NOTHING)
    words = ", ".join([f"{goods.count} {names[goods.symbol]}" for goods in due])
    if position.box.resource_window:
        return IllegalAction(f"{what} costs {words}. At this table, pivot your cards for that first.", "P19")
    return IllegalAction(f"{what} costs {words}, and your unpivoted cards cannot make that.", rule)


def refuse_card(position: Position, player: Player, card: Card) -> IllegalAction:
    kind = next(name for name, bit in TYPES.items() if bit == card.type)
    if card.number not in player.hand.cards():
        return IllegalAction(f"{card.name} is not in your hand.", "P7")
    if position.agenda and not card.answers:
        reason = f"Only clash cards can be played as an answer. Play this {kind} in your own turn."
        return IllegalAction(reason, "P15" if card.type == ENVIRONMENT else "P10")
    if not standing.within_allowance(position, player, card):
        played = player.characters_played if card.type == CHARACTER else player.resources_played
        reason = f"You have already played your {kind if played == 1 else f'{played} {kind}s'} for this turn."
        return IllegalAction(reason, "P8" if card.type == CHARACTER else "P9")
    rule = standing.barrier(position, player, card)
    if rule is not None and rule.effect.limit_in_words():
        return IllegalAction(f"{rule.source.card.name} allows you {rule.effect.limit_in_words()}.", "P43")
    if rule is not None:
        return IllegalAction(f"{rule.source.card.name} forbids you to play {card.name}.", "P26")
    if not legality.card_has_targets(position, player, card):
        return refuse_targets(position, card.name, standing.scope_of_card(player, card))
    scope, price = standing.scope_of_card(player, card), standing.price(position, player, card)
    if not are_met(position, card.on_play.conditions, scope, None):
        return IllegalAction(f"{card.name} can be played only when its condition holds.", "P30")
    if card.asks_more and purse_of(position, player, NOTHING).covers(price):
        return IllegalAction(f"You lack the other cards that {card.name} costs.", "P30")
    return refuse_price(position, card.name, price, "P14" if card.type == CLASH else "P11")


def refuse_targets(position: Position, what: str, scope: Scope) -> IllegalAction:
    if not position.box.stack and any(cards.zone is Zone.PENDING for cards in scope.script.targets):
        return IllegalAction("At this table a play takes effect at once, so nothing can be cancelled.", "P20")
    return IllegalAction(f"{what} has no legal target.", "P26")


def is_shared(card: Card, index: int) -> bool:
    return index < len(card.activated) and card.activated[index].shared


def refuse_ability(position: Position, player: Player, thing: CardInPlay | None, index: int) -> IllegalAction:
    if thing is None or not (thing.controller == player.seat or is_shared(thing.card, index)):
        return IllegalAction("You can use only the cards that you control.", "P7")
    name = thing.card.name
    if thing.card.blank and index >= len(thing.card.activated):
        return IllegalAction(f"{name} has lost its abilities.", "P38")
    if index >= len(thing.card.activated):
        return IllegalAction(f"{name} has no such ability to activate.", "P7")
    ability = thing.card.activated[index]
    scope = Scope(player.seat, thing, ability)
    if ability.pivots and thing.pivoted:
        return IllegalAction(f"{name} is already pivoted. It unpivots as your next turn starts.", "P7")
    if ability.pivots and thing.is_waiting():
        return IllegalAction(
            f"{name} is new, and cannot be pivoted for an ability until your next turn.", "P12"
        )
    if index >= thing.card.talent_count() and standing.is_muted(position, thing):
        return IllegalAction(f"The abilities of {name} cannot be activated.", "P51")
    if ability.pivots and standing.is_locked(position, thing):
        return IllegalAction(f"{name} cannot be pivoted.", "P51")
    if ability.each_game and legality.is_used_up(position, thing, index):
        return IllegalAction(f"{name} has been used as often as it can be this game.", "P49")
    if legality.is_used_up(position, thing, index):
        return IllegalAction(f"{name} has been used as often as it can be this turn.", "P25")
    if ability.own_turn_only and player.seat != position.on_turn:
        return IllegalAction(f"{name} can be used only in your own turn.", "P30")
    if not are_met(position, ability.conditions, scope, None):
        return IllegalAction(f"{name} can be used only when its condition holds.", "P30")
    if not legality.has_a_mode(position, scope):
        return refuse_targets(position, name, scope)
    if not legality.has_counters(thing, ability):
        return IllegalAction(f"{name} has too few counters.", "P30")
    if not legality.has_discards(position, scope):
        return IllegalAction(f"You lack the cards that {name} has you discard.", "P30")
    price = legality.price_of(position, scope)
    if not purse_of(position, player, legality.reserved_by(scope)).covers(price):
        return refuse_price(position, f"The ability of {name}", price, "P30")
    if any(isinstance(demand, Pivot) for demand in ability.demands) and any(
        t.is_waiting() for t in player.things
    ):
        return IllegalAction("You have too few cards to pivot for that. A new product cannot be used.", "P12")
    return IllegalAction(f"You lack the cards in play that {name} asks for.", "P30")


def refuse_in_pile(position: Position, player: Player, card: Card, ability: Ability) -> IllegalAction:
    name, scope = card.name, legality.scope_in_pile(player, card, ability)
    if not legality.is_in_pile(player, card, ability.zone):
        return IllegalAction(f"{name} is not in your {PILES[ability.zone]}.", "P55")
    if legality.is_used_up_in_pile(position, player, card, ability):
        return IllegalAction(f"{name} has been used as often as it can be this turn.", "P55")
    if ability.own_turn_only and player.seat != position.on_turn:
        return IllegalAction(f"{name} can be used only in your own turn.", "P30")
    if not are_met(position, ability.conditions, scope, None):
        return IllegalAction(f"{name} can be used only when its condition holds.", "P30")
    if not legality.has_a_mode(position, scope):
        return refuse_targets(position, name, scope)
    if not purse_of(position, player, NOTHING).covers(ability.price):
        return refuse_price(position, f"The ability of {name}", ability.price, "P30")
    if not legality.meets_what_it_asks(position, scope):
        return IllegalAction(f"You lack the other cards that the ability of {name} costs.", "P30")
    return IllegalAction(f"{name} cannot be played, or put into play, as things stand.", "P55")


def refuse_choice(position: Position, play: Play, action: int) -> IllegalAction:
    name = play.source.card.name
    thing = position.thing(action - PICK) if PICK <= action < position.box.use else None
    if play.stage is PlayStage.MODE:
        return IllegalAction(f"Choose one of the things that {name} can do now.", "P26")
    if play.stage is PlayStage.COSTS:
        if thing is not None and thing.is_waiting():
            return IllegalAction(f"{thing.card.name} is new, and cannot pay for an ability yet.", "P12")
        return IllegalAction(f"That cannot pay for {name}.", "P30")
    if thing is not None and standing.is_shielded(position, thing, play.seat, play.source.card):
        return IllegalAction(f"{thing.card.name} cannot be targeted by you.", "P26")
    if thing is not None and standing.with_toll(position, thing, play.seat, []):
        return IllegalAction(
            f"{thing.card.name} is no target for {name}, or not one that you can pay for.", "P58"
        )
    return IllegalAction(f"That is not a legal target for {name}.", "P26")


def refuse_answer(position: Position, task: Task, action: int) -> IllegalAction:
    play = position.resolving()
    name = play.source.card.name
    if task.job is Job.CONSENT and action == YES and not may_prolong(position):
        return IllegalAction("This chain of triggers has been kept going for as long as it can be.", "P25")
    if task.job is Job.CONSENT:
        reason = f"You cannot do all that {name} asks." if action == YES else f"Answer {name} with yes or no."
        return IllegalAction(reason, "P26")
    if task.job is Job.OPTION:
        return IllegalAction(f"Choose one of the things that {name} offers, which you can do in full.", "P26")
    reason, rule = play.script.effects[task.at].refusal(name)
    return IllegalAction(reason, rule)
