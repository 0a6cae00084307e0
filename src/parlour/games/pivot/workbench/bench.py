"""Pivot's `Workbench`: what its tools show, and what each edit does."""

from collections.abc import Sequence
from typing import ClassVar

from parlour.core import BadInput, Chance, Event, Json, Pack, Scene
from parlour.core.english import counted
from parlour.core.errors import suggestion
from parlour.core.events import Log
from parlour.core.workbench import Area, Edit, Piece, Workbench
from parlour.games.pivot.card_set import card_set_of
from parlour.games.pivot.engine import turn
from parlour.games.pivot.engine.agenda import Window
from parlour.games.pivot.engine.box import Card, CardSet
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.script import MOST, Zone
from parlour.games.pivot.engine.speech import counter_named
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.workbench import placing
from parlour.games.pivot.workbench.needs import answers_plays
from parlour.games.pivot.workbench.opening import Opening
from parlour.games.pivot.workbench.placing import Spot
from parlour.games.pivot.workbench.props import with_blanks
from parlour.packs.names import identity

AREAS = {
    Zone.HAND: "Hand",
    Zone.PLAY: "In play",
    Zone.REMOVED: "Removed",
    Zone.LIBRARY: "Library, from the top",
}


def card_named(pack: Pack, name: str) -> Card:
    cards = card_set_of(pack)
    names = {identity(row["name"]): row["name"] for row in pack.tables["cards"]}
    if (spelt := names.get(identity(name))) is None:
        raise BadInput(
            f'There is no card "{name:.100}" here. {suggestion(name[:100], cards.numbers)}'.strip()
        )
    if spelt not in cards.numbers:
        raise BadInput(f"{spelt} cannot be played until its text reads.")
    return cards.cards[cards.numbers[spelt]]


class PivotWorkbench(Workbench):
    table = "cards"
    noun = "card"
    names = ("Designer", "Rival")
    places: ClassVar = {
        Zone.HAND.value: "Hand",
        Zone.PLAY.value: "In play",
        Zone.TOP.value: "Library top",
        Zone.BOTTOM.value: "Library bottom",
        Zone.REMOVED.value: "Removed",
    }
    supplies_title = "Talents and resources"
    orders: ClassVar = {"answers": "plays"}

    @property
    def cards(self) -> CardSet:
        return card_set_of(self.game.pack)

    @classmethod
    def leaves_out(cls, table: str, row: Json) -> bool:
        """No deck is built, and under a limit on copies a small pack would have too few cards for one."""
        return table == "settings" and row["setting"] == "copies" and row["value"] is not None

    @classmethod
    def prepare(cls, pack: Pack, name: str) -> tuple[Pack, Json]:
        tried = card_named(pack, name)
        return with_blanks(pack, tried), {"timing": "stack"} if answers_plays(tried) else {}

    def opening(self, name: str, seed: int) -> list[Scene]:
        return Opening(self.game.new_state(Chance.seeded(seed)), card_named(self.game.pack, name)).scenes()

    def pieces(self) -> Sequence[str]:
        return sorted(self.cards.numbers, key=identity)

    def supplies(self) -> Sequence[str]:
        return self.cards.symbols

    def waits_at(self, state: PivotState) -> bool:
        """A turn never ends by itself."""
        return state.top() is None

    def areas(self, state: PivotState, seat: int) -> Sequence[Area]:
        areas = []
        for zone, title in AREAS.items():
            pieces = [self.piece(spot) for spot in placing.spots(state, state.players[seat], zone)]
            areas.append(Area(title, pieces[::-1], True) if zone is Zone.LIBRARY else Area(title, pieces))
        return areas

    def piece(self, spot: Spot) -> Piece:
        thing, tools = spot.thing, {"take": "Take away"}
        if thing is None:
            return Piece(spot.card.name, spot.handle, tools=tools)
        tools |= {"pivot": "Pivot", "ready": "Make ready"}
        tools |= {
            f"mark {kind}".strip(): f"+1 {counter_named(kind)}" for kind in ["", *self.cards.counter_kinds]
        }
        notes = ["pivoted"] * thing.pivoted + ["new"] * thing.is_waiting() + ["token"] * thing.token
        if thing.counters:
            tools["unmark"] = "−1 counter"
            notes.append(counted(thing.counters, "counter"))
        return Piece(spot.card.name, spot.handle, ", ".join(notes), tools)

    def change(self, state: PivotState, edit: Edit) -> list[Scene]:
        if not (state.top() is None or isinstance(state.top(), Window)):
            raise BadInput("A choice is under way. Make it, or go back, before you change the table.")
        log = state.log = Log()
        state.gathering, state.recorded = False, None
        history = state.history.copy()
        self.carry_out(
            state, edit, uses := {thing: thing.uses for each in state.players for thing in each.things}
        )
        placing.recount_decks(state)
        if not edit.triggers:
            state.fired, state.history = [], history
            for thing in (thing for player in state.players for thing in player.things):
                thing.uses = uses.get(thing, 0)  # A trigger that is limited counts a use as it fires.
        state.stale = True
        turn.play_on(state)
        return state.stop_watching(log)

    def carry_out(self, state: PivotState, edit: Edit, uses: dict[CardInPlay, int]) -> None:
        player = state.players[edit.seat]
        if edit.verb == "put":
            card, to = card_named(self.game.pack, edit.name), self.zone(edit)
            state.tell(Event("placed", edit.seat, {"cards": [card.name], "to": to.value}))
            placing.put(state, player, card, to)
        elif edit.verb == "supply":
            if not placing.supply(state, player, dict.fromkeys(self.symbols(edit), edit.count)):
                raise BadInput(f"That changes nothing. A seat has from 0 to {MOST} of each (P29).")
        elif edit.verb == "turn":
            placing.give_turn(state, player)
        elif edit.verb in ("move", "take"):
            placing.move(
                state, self.spot(state, edit), player, self.zone(edit) if edit.verb == "move" else None
            )
        else:
            spot = self.spot(state, edit)
            if spot.thing is None or edit.verb not in self.piece(spot).tools:
                raise BadInput(f"That cannot be done to {spot.card.name} where it is.")
            if edit.verb == "pivot":
                placing.pivot(state, spot.thing)
            elif edit.verb == "ready":
                placing.make_ready(state, spot.thing)
                uses[spot.thing] = 0
            else:
                verb, _, kind = edit.verb.partition(" ")
                placing.add_counters(state, spot.thing, kind, 1 if verb == "mark" else -1)

    def zone(self, edit: Edit) -> Zone:
        if edit.place not in self.places:
            raise BadInput(f'There is no zone "{edit.place:.100}". Choose from: {", ".join(self.places)}.')
        return Zone(edit.place)

    def symbols(self, edit: Edit) -> list[int]:
        found = [at for at, name in enumerate(self.cards.symbols) if edit.name in ("", name)]
        if not found:
            raise BadInput(f'There is no talent or resource "{edit.name:.100}".')
        return found

    def spot(self, state: PivotState, edit: Edit) -> Spot:
        for spot in (
            spot for each in state.players for zone in AREAS for spot in placing.spots(state, each, zone)
        ):
            if (spot.handle, spot.card.name) == (edit.handle, edit.name):
                return spot
        raise BadInput("That card is no longer there.")
