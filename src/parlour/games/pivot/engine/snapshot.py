"""A position as it is stored.

Cards are their rows' numbers in the pack, and sets of seats are lists. A card in play is referred to by its
number, and one that has left is written out as it last was. An ability, a mode and an effect are each
stored as their place in the card's text, and an ability from another card's text with that card's number.
"""

from typing import Any

from parlour.core.events import audience_of
from parlour.core.pile import Pile
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import hidden, history
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import (
    Batch,
    Job,
    Lasting,
    Manner,
    Occasion,
    Play,
    PlayStage,
    Scope,
    Step,
    Task,
    Window,
)
from parlour.games.pivot.engine.box import USE_BITS, Card
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Ending, Phase, Position
from parlour.games.pivot.engine.selectors import awards_shown, worth_shown
from parlour.games.pivot.engine.speech import named_in
from parlour.games.pivot.engine.triggers import listen_afresh
from parlour.games.pivot.engine.variants import variant
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.victory import add_up_points


def seat_list(position: Position, seats: int) -> list[int]:
    return [player.seat for player in position.players if seats & player.bit]


def save(position: Position) -> dict[str, Any]:
    return {
        "players": [save_player(position, player) for player in position.players],
        "phase": position.phase.value,
        "seat": position.seat,
        "on_turn": position.on_turn,
        "starter": position.starter,
        "turn": position.turn,
        "extra_turns": position.extra_turns.copy(),
        "regular": None if position.regular == NO_SEAT else position.regular,
        "closing": position.closing,
        "alive": seat_list(position, position.alive),
        "agenda": [save_step(position, step) for step in position.agenda],
        "fired": [save_step(position, play) for play in position.fired],
        "lasting": [save_rule(position, rule) for rule in position.lasting],
        "chain": position.chain,
        "chain_cards": position.chain_cards.copy(),
        "prolonged": position.prolonged,
        "work": position.work,
        "history": history.entries(position),
        "plays": position.plays,
        "gathering": position.gathering,
        "ending": position.ending.value,
        "winners": seat_list(position, position.victors),
    }


def load(position: Position, stored: dict[str, Any]) -> None:
    position.on_turn = stored["on_turn"]
    position.players = [load_player(position, seat, player) for seat, player in enumerate(stored["players"])]
    if len(position.players) != position.box.players:
        raise ValueError(f"it is for {len(position.players)} players")
    position.phase = Phase(stored["phase"])
    position.seat = stored["seat"]
    position.starter = stored["starter"]
    position.turn = stored["turn"]
    position.extra_turns = list(stored.get("extra_turns", []))
    position.regular = NO_SEAT if stored.get("regular") is None else stored["regular"]
    position.closing = stored.get("closing", False)
    position.alive = audience_of(stored["alive"])
    position.agenda = [load_step(position, step) for step in stored["agenda"]]
    position.fired = [load_play(position, play) for play in stored["fired"]]
    position.set_rules([load_rule(position, rule) for rule in stored["lasting"]])
    position.chain = stored["chain"]
    position.chain_cards = list(stored["chain_cards"])
    position.prolonged = stored["prolonged"]
    position.work = stored.get("work", 0)
    for event, seat, card, times in stored.get("history", []):
        history.note(position, event, seat, card, times)
    position.plays = stored["plays"]
    position.gathering = stored["gathering"]
    position.ending = Ending(stored["ending"])
    position.victors = audience_of(stored["winners"])
    for player in position.players:
        if cards_of(position, player) != player.deck or player.deck[-1] >= len(position.box.pack.cards):
            raise ValueError(f"the cards of seat {player.seat} are not its deck's, or not this pack's")
    listen_afresh(position)
    add_up_points(position)
    if "worths" in stored["players"][0]:  # Versions 1 and 2 have none.
        position.recorded = {
            thing.number: int(points)
            for player, kept in zip(position.players, stored["players"], strict=True)
            for thing, points in zip(player.things, kept["worths"], strict=True)
        }
        position.recorded_awards = [int(kept.get("awards", 0)) for kept in stored["players"]]
    position.stale = True


def cards_of(position: Position, player: Player) -> list[int]:
    """The cards that a player owns, found by looking through every zone."""
    return sorted(hidden.face_up(position, player) + player.hand.cards() + player.library.cards())


def save_player(position: Position, player: Player) -> dict[str, Any]:
    symbols = position.box.pack.symbols
    return {
        "deck": player.deck.copy(),
        "deck_name": player.deck_name,
        "library": player.library.snapshot(),
        "hand": player.hand.snapshot(),
        "glimpsed": player.glimpsed.snapshot(),
        "pool": {symbols[symbol]: count for symbol, count in enumerate(player.pool) if count},
        "in_play": [save_thing(position, thing) for thing in player.things],
        "worths": [worth_shown(position, thing) for thing in player.things],
        "removed": player.removed.copy(),
        "opening": player.opening.copy(),
        "redraws": player.redraws,
        "played": [player.characters_played, player.resources_played],
        "arrivals": player.arrivals,
        "bonus": player.bonus,
        "awards": awards_shown(position, player),
        "skips": player.skips.copy(),
    }


def load_player(position: Position, seat: int, stored: dict[str, Any]) -> Player:
    symbols = position.box.pack.symbols
    pool = [stored["pool"].get(symbol, 0) for symbol in symbols]
    library, hand = Pile.restore(stored["library"]), Pile.restore(stored["hand"])
    player = Player(seat, list(stored["deck"]), library, hand, Pile.restore(stored["glimpsed"]), pool)
    player.deck_name = stored["deck_name"]
    player.things = [load_thing(position, thing) for thing in stored["in_play"]]
    player.removed = list(stored["removed"])
    player.opening = list(stored["opening"])
    player.redraws = stored["redraws"]
    player.characters_played, player.resources_played = stored["played"]
    player.arrivals = stored["arrivals"]
    player.bonus = stored.get("bonus", 0)
    player.skips = list(stored.get("skips", player.skips))
    return player


def save_thing(position: Position, thing: CardInPlay) -> dict[str, Any]:
    """A card in play as it is stored. Fields that are false, 0, empty or the same as the owner are left out."""
    stored: dict[str, Any] = {"card": thing.card.number, "owner": thing.owner, "number": thing.number}
    if thing.controller != thing.owner:
        stored["controller"] = thing.controller
    if thing.uses:
        stored["uses"] = [thing.times_used(index) for index in range(len(thing.card.counted))]
    # Unannotated, this would be taken for a dict of ints, and the compiled build would store True as 1.
    marks: dict[str, Any] = {"pivoted": thing.pivoted, "counters": thing.counters, "removed": thing.removed}
    marks.update({"kinds": thing.kinds.copy(), "token": thing.token, "host": thing.host + 1})
    marks["new_to"] = [seat for seat in range(thing.new_to.bit_length()) if thing.new_to >> seat & 1]
    card, printed = thing.card, position.box.cards[thing.card.number]
    marks["named"] = thing.named + 1
    if card is not printed:
        marks["blank"] = card.blank
        marks["traits"] = named_in(card.traits & ~printed.traits, position.box.pack.trait_names)
        marks["gained"] = [save_ability(position, printed, ability) for ability in card.gained]
    stored.update({name: value for name, value in marks.items() if value})
    return stored


def save_ability(position: Position, card: Card, ability: Ability) -> Any:
    own = position.box.cards[card.number].abilities
    if ability in own:
        return own.index(ability)
    other = next(each for each in position.box.cards if ability in each.every_ability())
    return [other.number, other.every_ability().index(ability)]


def load_ability(position: Position, card: Card, stored: Any) -> Ability:
    cards = position.box.cards
    if isinstance(stored, int):
        return cards[card.number].abilities[stored]
    return cards[int(stored[0])].every_ability()[int(stored[1])]


def load_card(position: Position, stored: dict[str, Any]) -> Card:
    printed: Card = position.box.cards[stored["card"]]
    traits = printed.traits
    for name in stored.get("traits", []):
        traits |= 1 << position.box.pack.trait_names.index(name)
    gained = [load_ability(position, printed, each) for each in stored.get("gained", [])]
    return variant(position.box, printed.number, stored.get("blank", False), traits, gained)


def seats_up_to(position: Position, last: int) -> int:
    """The seats whose turns come before the end of this seat's next one.

    Version 1 stored only that a product was waiting. It is taken to have arrived in its controller's last turn.
    """
    players = position.box.players
    seats = 0
    for step in range((last - position.on_turn - 1) % players + 1):
        seats |= 1 << (position.on_turn + 1 + step) % players
    return seats


def load_thing(position: Position, stored: dict[str, Any]) -> CardInPlay:
    owner = stored["owner"]
    thing = CardInPlay(load_card(position, stored), owner, stored.get("controller", owner), stored["number"])
    thing.pivoted = stored.get("pivoted", False)
    thing.counters = stored.get("counters", 0)
    thing.kinds = dict(stored.get("kinds", {}))
    thing.token = stored.get("token", False)
    thing.host = stored.get("host", 0) - 1
    thing.named = stored.get("named", 0) - 1
    thing.new_to = audience_of(stored.get("new_to", []))
    if stored.get("waiting"):
        thing.new_to = seats_up_to(position, thing.controller)
    thing.removed = stored.get("removed", False)
    for index, times in enumerate(stored.get("uses", [])):
        thing.uses += times << USE_BITS * index
    return thing


def save_reference(position: Position, thing: CardInPlay | None) -> Any:
    if thing is None:
        return None
    return thing.number if thing.in_play() else save_thing(position, thing)


def load_reference(position: Position, stored: Any) -> CardInPlay:
    thing = position.thing(stored) if isinstance(stored, int) else load_thing(position, stored)
    if thing is None:
        raise ValueError(f"no card in play has the number {stored}")
    return thing


def load_optional(position: Position, stored: Any) -> CardInPlay | None:
    return None if stored is None else load_reference(position, stored)


def save_scope(position: Position, scope: Scope) -> dict[str, Any]:
    return {
        "seat": scope.seat,
        "source": save_reference(position, scope.source),
        "ability": save_ability(position, scope.source.card, scope.ability),
        "mode": scope.ability.scripts.index(scope.script),
        "picks": [[pick.clause, save_reference(position, pick.thing), pick.number] for pick in scope.picks],
        "actor": scope.actor,
        "causer": scope.causer,
        "cause": save_reference(position, scope.cause),
    }


def load_scope(position: Position, scope: Scope, stored: dict[str, Any]) -> None:
    scope.script = scope.ability.scripts[stored["mode"]]
    for clause, thing, number in stored["picks"]:
        scope.add_pick(clause, load_optional(position, thing), number)
    scope.actor = stored["actor"]
    scope.causer = stored["causer"]
    scope.cause = load_optional(position, stored["cause"])


def save_rule(position: Position, rule: Lasting) -> dict[str, Any]:
    effect = rule.script.effects.index(rule.effect)
    return {
        **save_scope(position, rule),
        "effect": effect,
        "on": save_reference(position, rule.thing),
        "turn": rule.turn,
    }


def load_rule(position: Position, stored: dict[str, Any]) -> Lasting:
    source = load_reference(position, stored["source"])
    ability = load_ability(position, source.card, stored["ability"])
    effect = ability.scripts[stored["mode"]].effects[stored["effect"]]
    if not isinstance(effect, Rule):
        raise ValueError(f"{source.card.name} makes no such rule")
    rule = Lasting(
        stored["seat"], source, ability, effect, load_optional(position, stored["on"]), stored["turn"]
    )
    load_scope(position, rule, stored)
    return rule


def save_step(position: Position, step: Step) -> dict[str, Any]:
    if isinstance(step, Play):
        progress: dict[str, Any] = {
            "stage": step.stage.value,
            "progress": step.progress,
            "seen": list(step.sight(step.seat)),
        }
        others = [[seat, *step.sight(seat)] for seat in sorted(step.sights) if seat != step.seat]
        if others:
            progress["others_seen"] = others
        if step.manner is not Manner.USUAL:
            progress.update({"manner": step.manner.value, "resume": step.resume})
        return {
            "step": "play",
            **save_scope(position, step),
            **progress,
            "holding": step.holding,
            "done": step.done,
        }
    if isinstance(step, Task):
        return {"step": step.job.value, "seat": step.seat, "at": step.at, "end": step.end, "left": step.left}
    if isinstance(step, Window):
        seats = {"waiting": seat_list(position, step.waiting), "aimed": seat_list(position, step.aimed)}
        after = {"occasion": step.occasion.value, "opener": step.opener, "card": step.card}
        return {"step": "window", "seat": step.seat, **after, **seats}
    assert isinstance(step, Batch)
    return {"step": "triggers", "plays": [save_step(position, play) for play in step.plays]}


def load_step(position: Position, stored: dict[str, Any]) -> Step:
    kind = stored["step"]
    if kind == "play":
        return load_play(position, stored)
    if kind == "triggers":
        return Batch([load_play(position, play) for play in stored["plays"]])
    if kind == "window":
        waiting, aimed = audience_of(stored["waiting"]), audience_of(stored["aimed"])
        return Window(
            Occasion(stored["occasion"]), stored["opener"], stored["seat"], waiting, stored["card"], aimed
        )
    return Task(Job(kind), stored["seat"], stored["at"], stored["end"], stored["left"])


def load_play(position: Position, stored: dict[str, Any]) -> Play:
    source = load_reference(position, stored["source"])
    play = Play(stored["seat"], source, load_ability(position, source.card, stored["ability"]))
    load_scope(position, play, stored)
    play.stage = PlayStage(stored["stage"])
    play.progress = stored["progress"]
    play.holding = stored["holding"]
    play.done = stored["done"]
    play.manner, play.resume = Manner(stored.get("manner", "usual")), stored.get("resume", 0)
    for seat, placed, depth in [[play.seat, *stored.get("seen", [0, 0])], *stored.get("others_seen", [])]:
        play.set_sight(seat, placed, depth)
    return play
