"""A position as it is stored.

Cards are their rows' numbers in the pack, and sets of seats are lists. A card in play is referred to by its
number, and one that has left is written out as it last was. An ability, a mode and an effect are each
stored as their place in the card's text.
"""

from typing import Any

from parlour.core.events import audience_of
from parlour.core.pile import Pile
from parlour.games.pivot.engine import hidden
from parlour.games.pivot.engine.agenda import (
    Batch,
    Job,
    Lasting,
    Occasion,
    Play,
    Scope,
    Stage,
    Step,
    Task,
    Window,
)
from parlour.games.pivot.engine.pieces import USE_BITS, Player, Thing
from parlour.games.pivot.engine.position import Ending, Phase, Position
from parlour.games.pivot.engine.triggers import listen_afresh
from parlour.games.pivot.engine.victory import count_points


def seat_list(table: Position, seats: int) -> list[int]:
    return [player.seat for player in table.players if seats & player.bit]


def save(table: Position) -> dict[str, Any]:
    return {
        "players": [save_player(table, player) for player in table.players],
        "phase": table.phase.value,
        "seat": table.seat,
        "on_turn": table.on_turn,
        "starter": table.starter,
        "turn": table.turn,
        "alive": seat_list(table, table.alive),
        "agenda": [save_step(table, step) for step in table.agenda],
        "fired": [save_step(table, play) for play in table.fired],
        "lasting": [save_rule(rule) for rule in table.lasting],
        "chain": table.chain,
        "chain_cards": table.chain_cards.copy(),
        "prolonged": table.prolonged,
        "plays": table.plays,
        "gathering": table.gathering,
        "ending": table.ending.value,
        "winners": seat_list(table, table.victors),
    }


def load(table: Position, stored: dict[str, Any]) -> None:
    table.players = [load_player(table, seat, player) for seat, player in enumerate(stored["players"])]
    if len(table.players) != table.box.players:
        raise ValueError(f"it is for {len(table.players)} players")
    table.phase = Phase(stored["phase"])
    table.seat = stored["seat"]
    table.on_turn = stored["on_turn"]
    table.starter = stored["starter"]
    table.turn = stored["turn"]
    table.alive = audience_of(stored["alive"])
    table.agenda = [load_step(table, step) for step in stored["agenda"]]
    table.fired = [load_play(table, play) for play in stored["fired"]]
    table.set_rules([load_rule(table, rule) for rule in stored["lasting"]])
    table.chain = stored["chain"]
    table.chain_cards = list(stored["chain_cards"])
    table.prolonged = stored["prolonged"]
    table.plays = stored["plays"]
    table.gathering = stored["gathering"]
    table.ending = Ending(stored["ending"])
    table.victors = audience_of(stored["winners"])
    for player in table.players:
        if cards_of(table, player) != player.deck or player.deck[-1] >= len(table.box.cards):
            raise ValueError(f"the cards of seat {player.seat} are not its deck's, or not this pack's")
    listen_afresh(table)
    count_points(table)
    table.stale = True


def cards_of(table: Position, player: Player) -> list[int]:
    """The cards that a player owns, found by looking through every zone."""
    return sorted(hidden.face_up(table, player) + player.hand.cards() + player.library.cards())


def save_player(table: Position, player: Player) -> dict[str, Any]:
    symbols = table.box.pack.symbols
    return {
        "deck": player.deck.copy(),
        "deck_name": player.deck_name,
        "library": player.library.snapshot(),
        "hand": player.hand.snapshot(),
        "glimpsed": player.glimpsed.snapshot(),
        "pool": {symbols[symbol]: count for symbol, count in enumerate(player.pool) if count},
        "in_play": [save_thing(thing) for thing in player.things],
        "removed": player.removed.copy(),
        "opening": player.opening.copy(),
        "redraws": player.redraws,
        "played": [player.characters_played, player.resources_played],
        "arrivals": player.arrivals,
    }


def load_player(table: Position, seat: int, stored: dict[str, Any]) -> Player:
    symbols = table.box.pack.symbols
    pool = [stored["pool"].get(symbol, 0) for symbol in symbols]
    library, hand = Pile.restore(stored["library"]), Pile.restore(stored["hand"])
    player = Player(seat, list(stored["deck"]), library, hand, Pile.restore(stored["glimpsed"]), pool)
    player.deck_name = stored["deck_name"]
    player.things = [load_thing(table, thing) for thing in stored["in_play"]]
    player.removed = list(stored["removed"])
    player.opening = list(stored["opening"])
    player.redraws = stored["redraws"]
    player.characters_played, player.resources_played = stored["played"]
    player.arrivals = stored["arrivals"]
    return player


def save_thing(thing: Thing) -> dict[str, Any]:
    """What is false, 0 or the same as the owner is left out."""
    stored: dict[str, Any] = {"card": thing.card.number, "owner": thing.owner, "number": thing.number}
    if thing.controller != thing.owner:
        stored["controller"] = thing.controller
    if thing.uses:
        stored["uses"] = [thing.times_used(index) for index in range(len(thing.card.activated))]
    # Unannotated, this would be taken for a dict of ints, and the compiled build would store True as 1.
    marks: dict[str, Any] = {"pivoted": thing.pivoted, "counters": thing.counters, "waiting": thing.waiting}
    marks["removed"] = thing.removed
    stored.update({name: value for name, value in marks.items() if value})
    return stored


def load_thing(table: Position, stored: dict[str, Any]) -> Thing:
    owner = stored["owner"]
    thing = Thing(table.box.cards[stored["card"]], owner, stored.get("controller", owner), stored["number"])
    thing.pivoted = stored.get("pivoted", False)
    thing.counters = stored.get("counters", 0)
    thing.waiting = stored.get("waiting", False)
    thing.removed = stored.get("removed", False)
    for index, times in enumerate(stored.get("uses", [])):
        thing.uses += times << USE_BITS * index
    return thing


def save_reference(thing: Thing | None) -> Any:
    if thing is None:
        return None
    return thing.number if thing.in_play() else save_thing(thing)


def load_reference(table: Position, stored: Any) -> Thing:
    thing = table.thing(stored) if isinstance(stored, int) else load_thing(table, stored)
    if thing is None:
        raise ValueError(f"no card in play has the number {stored}")
    return thing


def load_optional(table: Position, stored: Any) -> Thing | None:
    return None if stored is None else load_reference(table, stored)


def save_scope(scope: Scope) -> dict[str, Any]:
    return {
        "seat": scope.seat,
        "source": save_reference(scope.source),
        "ability": scope.source.card.abilities.index(scope.ability),
        "mode": scope.ability.scripts.index(scope.script),
        "picks": [[pick.clause, save_reference(pick.thing), pick.number] for pick in scope.picks],
        "actor": scope.actor,
        "causer": scope.causer,
        "cause": save_reference(scope.cause),
    }


def load_scope(table: Position, scope: Scope, stored: dict[str, Any]) -> None:
    scope.script = scope.ability.scripts[stored["mode"]]
    for clause, thing, number in stored["picks"]:
        scope.add_pick(clause, load_optional(table, thing), number)
    scope.actor = stored["actor"]
    scope.causer = stored["causer"]
    scope.cause = load_optional(table, stored["cause"])


def save_rule(rule: Lasting) -> dict[str, Any]:
    effect = rule.script.effects.index(rule.effect)
    return {**save_scope(rule), "effect": effect, "on": save_reference(rule.thing), "turn": rule.turn}


def load_rule(table: Position, stored: dict[str, Any]) -> Lasting:
    source = load_reference(table, stored["source"])
    ability = source.card.abilities[stored["ability"]]
    effect = ability.scripts[stored["mode"]].effects[stored["effect"]]
    rule = Lasting(
        stored["seat"], source, ability, effect, load_optional(table, stored["on"]), stored["turn"]
    )
    load_scope(table, rule, stored)
    return rule


def save_step(table: Position, step: Step) -> dict[str, Any]:
    if isinstance(step, Play):
        progress = {"stage": step.stage.value, "progress": step.progress}
        return {"step": "play", **save_scope(step), **progress, "holding": step.holding, "done": step.done}
    if isinstance(step, Task):
        return {"step": step.job.value, "seat": step.seat, "at": step.at, "end": step.end, "left": step.left}
    if isinstance(step, Window):
        seats = {"waiting": seat_list(table, step.waiting), "aimed": seat_list(table, step.aimed)}
        after = {"occasion": step.occasion.value, "opener": step.opener, "card": step.card}
        return {"step": "window", "seat": step.seat, **after, **seats}
    assert isinstance(step, Batch)
    return {"step": "triggers", "plays": [save_step(table, play) for play in step.plays]}


def load_step(table: Position, stored: dict[str, Any]) -> Step:
    kind = stored["step"]
    if kind == "play":
        return load_play(table, stored)
    if kind == "triggers":
        return Batch([load_play(table, play) for play in stored["plays"]])
    if kind == "window":
        waiting, aimed = audience_of(stored["waiting"]), audience_of(stored["aimed"])
        return Window(
            Occasion(stored["occasion"]), stored["opener"], stored["seat"], waiting, stored["card"], aimed
        )
    return Task(Job(kind), stored["seat"], stored["at"], stored["end"], stored["left"])


def load_play(table: Position, stored: dict[str, Any]) -> Play:
    source = load_reference(table, stored["source"])
    play = Play(stored["seat"], source, source.card.abilities[stored["ability"]])
    load_scope(table, play, stored)
    play.stage = Stage(stored["stage"])
    play.progress = stored["progress"]
    play.holding = stored["holding"]
    play.done = stored["done"]
    return play
