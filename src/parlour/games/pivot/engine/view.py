"""What a viewer sees: all that is face up, and the hidden cards that they know of."""

from typing import Any

from parlour.core.events import REFEREE, sees
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import actions, hidden, history, legality, paying, plays, standing, triggers
from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.agenda import (
    COST_CLAUSE,
    Batch,
    Job,
    Lasting,
    Play,
    PlayStage,
    Scope,
    Task,
    Window,
)
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.knowledge import without
from parlour.games.pivot.engine.paying import goods_shown
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player, facts_of, name_of
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import FEES, LEAVES, PIVOTED, STEPS, UNPIVOTED, WAITS, Cards, Goods
from parlour.games.pivot.engine.selectors import awards_shown, chosen_name, worth_shown
from parlour.games.pivot.engine.speech import named_in
from parlour.games.pivot.engine.suggestion import suggested_opening
from parlour.games.pivot.engine.verbs.flow import options_in


def view(position: Position, viewer: int) -> dict[str, Any]:
    under_way = [
        step for step in position.agenda if isinstance(step, Play) and step.stage is not PlayStage.CANCELLED
    ]
    return {
        "phase": position.phase.value,
        "turn": position.turn,
        "on_turn": position.on_turn if position.turn else None,
        "goal": position.box.quotas.points,
        "extra_turn": position.regular != NO_SEAT,
        "extra_turns": position.extra_turns[::-1],
        "timing": "stack" if position.box.stack else "immediate",
        "environments": "each" if position.box.own_environments else "shared",
        "players": [player_view(position, player, viewer) for player in position.players],
        "plays": [play_view(position, play) for play in under_way],
        "rules": [rule_view(position, rule) for rule in position.lasting if not rule.is_printed()],
        "this_turn": [
            {
                "deed": history.DEEDS[event],
                "seat": seat,
                "card": position.box.cards[card].name if card >= 0 else None,
                "times": times,
            }
            for event, seat, card, times in history.entries(position)
        ],
        "decision": decision_view(position),
        "payments": payments(position) if viewer == position.seat else {},
        "ending": position.ending.value if position.phase is Phase.OVER else None,
        "winners": [player.seat for player in position.players if position.victors & player.bit],
        "chain": position.names(position.chain_cards),
    }


def player_view(position: Position, player: Player, viewer: int) -> dict[str, Any]:
    """`hand` lists the cards that the viewer knows of, and `library` those whose depth from the top they know."""
    symbols, library = position.box.pack.symbols, player.library
    things = [thing_view(position, thing) for thing in player.things]
    hand = [card for card in player.hand.seen_by(viewer) if card is not None]
    shown: dict[str, Any] = {
        "out": not position.is_in(player.seat),
        "points": sum([thing["worth"] for thing in things]) + awards_shown(position, player),
        "awards": awards_shown(position, player),
        "goal": standing.goal_of(position, player),
        "skips": {step: player.skips[place] for place, step in enumerate(STEPS) if player.skips[place]},
        "in_play": things,
        "pool": {symbols[symbol]: count for symbol, count in enumerate(player.pool) if count},
        "hand_size": player.hand.size(),
        "hand": position.names(hand),
        "library_size": library.size(),
        "library": [
            {"depth": library.size() - place, "card": position.box.cards[library.card_at(place)].name}
            for place in range(library.size() - 1, -1, -1)
            if sees(viewer, library.audience_at(place))
        ],
        "removed": position.names(player.removed),
        "redraws": player.redraws,
        "played": {"character": player.characters_played, "resource": player.resources_played},
    }
    if viewer in (player.seat, REFEREE):
        shown.update(own_view(position, player))
    else:
        located = sorted(hidden.located(position, player, viewer))
        shown["glimpsed"] = position.names(without(hidden.known_to(player.glimpsed, viewer), located))
    return shown


def own_view(position: Position, player: Player) -> dict[str, Any]:
    deck: dict[str, int] = {}
    for name in position.names(player.deck):
        deck[name] = deck.get(name, 0) + 1
    cards = [position.box.cards[card] for card in player.hand.cards()]
    shown: dict[str, Any] = {
        "deck": deck,
        "deck_name": player.deck_name,
        "prices": {
            card.name: goods_shown(
                position,
                paying.settled(position, player, standing.price(position, player, card), paying.NOTHING),
            )
            for card in cards
        },
    }
    if position.phase is Phase.OPENING:
        shown["opening"] = position.names(player.opening)
        shown["suggested"] = position.names(suggested_opening(position.box.pack, player.deck, player.opening))
    return shown


def thing_view(position: Position, thing: CardInPlay) -> dict[str, Any]:
    others = [player for player in position.players if player.seat != thing.controller]
    host = None if thing.host == AWAY else position.thing(thing.host)
    return {
        **facts_of(thing),
        "owner": thing.owner,
        "worth": worth_shown(position, thing),
        "pivoted": thing.pivoted,
        "counters": thing.counters,
        "waiting": thing.is_waiting(),
        "shielded": any(standing.is_shielded(position, thing, other.seat, None) for other in others),
        "frozen": standing.is_guarded(position, thing, UNPIVOTED, NO_SEAT),
        "guarded": any(
            standing.is_guarded(position, thing, LEAVES | PIVOTED, other.seat) for other in others
        ),
        "kinds": thing.kinds.copy(),
        "token": thing.token,
        "named": name_of(position.box, thing.named),
        "altered": alteration(position, thing.card),
        "host": None if host is None else facts_of(host),
        "uses": [thing.times_used(index) for index in range(len(thing.card.activated))],
        **(fees_view(position, thing) if position.ruling & FEES else {}),
    }


def fees_view(position: Position, thing: CardInPlay) -> dict[str, Any]:
    """For each of a card's activated abilities, its price if a rule has changed that."""
    player, fees = position.players[thing.controller], []
    for ability in thing.card.activated:
        price = paying.settled(
            position, player, standing.ability_price(position, thing, ability), paying.NOTHING
        )
        shown = goods_shown(position, price)
        fees.append(None if shown == goods_shown(position, ability.price) else shown)
    return {"fees": fees}


def alteration(position: Position, card: Card) -> dict[str, Any] | None:
    """How a card differs from its print. `abilities` are all that it can now activate, as "use" numbers them."""
    printed = position.box.cards[card.number]
    if card is printed:
        return None
    return {
        "blank": card.blank,
        "traits": named_in(card.traits & ~printed.traits, position.box.pack.trait_names),
        "gained": [ability.text for ability in card.gained],
        "abilities": [ability.text for ability in card.activated],
    }


def play_view(position: Position, play: Play) -> dict[str, Any]:
    return {
        **plays.play_facts(position, play),
        "seat": play.seat,
        "kind": play.ability.kind.value,
        "stage": play.stage.value,
        "given": [facts_of(thing) for thing in legality.given_for(play)],
    }


def rule_view(position: Position, rule: Lasting) -> dict[str, Any]:
    return {
        "card": rule.source.card.name,
        "seat": rule.seat,
        "text": rule.effect.text + rule.effect.progress(rule),
        "lasts": rule.effect.duration.value,
        "waits": rule.effect.bit == WAITS,
        "named": name_of(position.box, chosen_name(rule)),
        "on": None if rule.thing is None else facts_of(rule.thing),
    }


def decision_view(position: Position) -> dict[str, Any] | None:
    """What is being asked, which is no secret. `options` says what each `option N` stands for."""
    step = position.top()
    if position.phase is Phase.OVER:
        return None
    asked: dict[str, Any] = {"seat": position.seat, "kind": position.phase.value}
    if isinstance(step, Window):
        asked.update(kind="window", occasion=step.occasion.value, opener=step.opener)
        asked["card"] = position.box.cards[step.card].name if step.card >= 0 else None
        asked["aimed"] = [player.seat for player in position.players if step.aimed & player.bit]
    elif isinstance(step, Batch):
        waiting = triggers.next_up(position, step)
        asked.update(kind="order", options=[f"{play.source.card.name}: {play.text()}" for play in waiting])
        asked["sources"] = [facts_of(play.source)["id"] for play in waiting]
    elif isinstance(step, Play) and step.is_being_prepared():
        asked.update(choice_view(position, step), card=step.source.card.name)
    elif isinstance(step, Task) and step.job is Job.OPTION:
        play = position.resolving()
        effects = play.script.effects
        labels = [effects[span.low - 1].text for span in options_in(effects, step.at, step.end)]
        asked.update(kind="mode", options=labels, card=play.source.card.name)
    elif isinstance(step, Task) and step.at < step.end:
        play = position.resolving()
        effect = play.script.effects[step.at]
        kind = "consent" if step.job is Job.CONSENT else "choose"
        asked.update(effect_view(effect), kind=kind, card=play.source.card.name, left=step.left)
        labels = effect.labels(position, play, position.players[step.seat]) if step.job is Job.CHOOSE else []
        if labels:
            asked.update(kind="mode", options=labels)
    elif step is not None:
        asked["kind"] = "resolving"
    return asked


def effect_view(effect: Effect) -> dict[str, Any]:
    return {"verb": effect.verb(), "zone": effect.origin(), "to": effect.destination(), "text": effect.text}


def choice_view(position: Position, play: Play) -> dict[str, Any]:
    ability = play.ability
    if play.stage is PlayStage.MODE:
        return {"kind": "mode", "options": [script.label for script in ability.scripts]}
    if play.stage is PlayStage.TARGETS and play.progress < len(play.script.targets):
        return target_view(position, play, play.script.targets[play.progress])
    cost = ability.demands[play.picked(COST_CLAUSE)] if plays.wants_card_in_play(play) else ability.discards
    return {"kind": "resolving"} if cost is None else {"kind": "cost", **effect_view(cost)}


def target_view(position: Position, play: Play, cards: Cards) -> dict[str, Any]:
    pending = [plays.pending_at(position, place) for place in legality.pending_places(position)]
    return {
        "kind": "target",
        "zone": cards.zone.value,
        "left": cards.count - play.picked(cards.clause),
        "up_to": cards.up_to,
        "text": next((effect.text for effect in play.script.effects if effect.cards is cards), ""),
        "options": [
            ("" if each.ability.kind is Kind.ON_PLAY else "The ability of ") + each.source.card.name
            for each in pending
        ],
    }


def payments(position: Position) -> dict[str, list[int]]:
    """For each card that can be played and each ability that can be used, the ids of what would be pivoted."""
    step, box = position.top(), position.box
    if not (isinstance(step, Window) or (step is None and position.phase is Phase.MAIN)):
        return {}
    player = position.players[position.seat]
    found: dict[str, list[int]] = {}
    for action in actions.allowed(position):
        thing = position.thing((action - box.use) // box.stride) if box.use <= action < box.play else None
        price: list[Goods]
        if thing is not None:
            scope = Scope(player.seat, thing, thing.card.activated[(action - box.use) % box.stride])
            price, reserved, playing = legality.price_of(position, scope), legality.reserved_by(scope), -1
        elif action >= box.activate:
            price, reserved, playing = box.in_piles[action - box.activate][1].price, paying.NOTHING, -1
        elif action >= box.play:
            playing = action - box.play
            price, reserved = standing.price(position, player, box.cards[playing]), paying.NOTHING
        else:
            continue
        taps = paying.plan(position, player, price, reserved, playing)
        found[actions.text_of(box, action)] = sorted([tap.thing.number + 1 for tap in taps])
    return found
