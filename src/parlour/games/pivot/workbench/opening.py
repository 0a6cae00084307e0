"""The position that a trial starts from."""

from collections import Counter

from parlour.core import Chance, Event, Scene
from parlour.core.events import Log
from parlour.core.workbench import OPENING_EVENT
from parlour.games.pivot.engine import snapshot, zones
from parlour.games.pivot.engine.agenda import Scope
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.chains import break_chain
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.script import CLASH, ENVIRONMENT, PRODUCT, Zone
from parlour.games.pivot.engine.selectors import fits, fits_card
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.victory import count_points
from parlour.games.pivot.workbench import placing
from parlour.games.pivot.workbench.needs import (
    DESIGNER,
    RIVAL,
    Need,
    answers_plays,
    counters_for,
    counts_of,
    means_for,
    needs_of,
    wants_a_hand_under,
)
from parlour.games.pivot.workbench.props import fuss, plainest

LIBRARY_SIZE = 20
OTHERS_IN_HAND = 2
MOST_CARDS = 70  # For a seat, which leaves the designer room to add more.


class Opening:
    """Lays out one position. The same card and pack always get the same, so that tries can be compared."""

    def __init__(self, state: PivotState, tried: Card) -> None:
        self.state, self.tried = state, tried
        self.others = [card for card in state.box.pack.cards if card is not tried] or [tried]
        self.used: Counter[str] = Counter()
        self.means = [means_for(tried, player.seat) for player in state.players]

    def scenes(self) -> list[Scene]:
        state, designer = self.state, self.state.players[DESIGNER]
        log = state.log = Log()
        state.phase, state.turn = Phase.MAIN, 1
        state.tell(Event(OPENING_EVENT, None, {"card": self.tried.name}))
        self.place(designer, [self.tried], Zone.HAND)
        self.stock_libraries()
        self.lay_ready_copy()
        for need in needs_of(self.tried):
            for seat in need.seats:
                self.meet(need, state.players[seat])
        for player in state.players:
            if not wants_a_hand_under(self.tried, OTHERS_IN_HAND):
                self.fill_hand(player)
            placing.supply(state, player, self.means[player.seat])
        placing.recount_decks(state)
        state.fired = []
        state.history.clear()
        break_chain(state)
        for thing in (thing for player in state.players for thing in player.things):
            thing.uses = 0
        play = state.box.play + self.tried.number
        is_playable = play in state.legal_actions()
        if answers := answers_plays(self.tried):
            self.note("Plays wait on a stack here, so that they can be answered (P20).")
        if (answers or not is_playable) and (provocation := self.provocation(play)) is not None:
            placing.give_turn(state, state.players[RIVAL])
            return state.stop_watching(log) + state.step(provocation)
        if not is_playable:
            self.note(f"{self.tried.name} cannot be played yet. {state.refusal(play)}")
        return state.stop_watching(log)

    def note(self, text: str) -> None:
        self.state.tell(Event("workbench note", None, {"text": text}))

    def place(self, player: Player, cards: list[Card], to: Zone) -> list[CardInPlay]:
        if cards:
            self.state.tell(Event("placed", player.seat, {"cards": [c.name for c in cards], "to": to.value}))
        self.used.update(card.name for card in cards)
        return list(filter(None, [placing.put(self.state, player, card, to) for card in cards]))

    def stock_libraries(self) -> None:
        chance = Chance.seeded(0)
        for player in self.state.players:
            cards = self.others * (LIBRARY_SIZE // len(self.others) + 1)
            for _ in range(LIBRARY_SIZE):
                placing.put(self.state, player, cards.pop(chance.below(len(cards))), Zone.TOP)
            self.state.tell(Event("stocked", player.seat, {"count": LIBRARY_SIZE}))

    def has_room(self, player: Player, cards: list[Card], to: Zone) -> bool:
        """Whether a seat can have these as well, without winning before the card on trial is played."""
        if len(snapshot.cards_of(self.state, player)) + len(cards) > MOST_CARDS:
            return False
        if to is not Zone.PLAY:
            return True
        copy = self.state.clone()
        for card in cards:
            if card.type == ENVIRONMENT and zones.environment(copy, player.seat) is not None:
                return False
            zones.put_in_place(copy, copy.players[player.seat], card)
        count_points(copy)
        return all(each.points < each.goal for each in copy.players)

    def lay_ready_copy(self) -> None:
        """A second copy goes in play if the first would have to wait, or gather counters, to use an ability."""
        tried, designer = self.tried, self.state.players[DESIGNER]
        counters = [counters_for(cost) for ability in tried.activated for cost in ability.own_costs]
        waits = tried.type == PRODUCT and any(ability.pivots for ability in tried.activated)
        wanted = (waits or any(count for _, count in counters)) and not tried.needs_host
        if wanted and self.has_room(designer, [tried, tried] if tried.points > 0 else [tried], Zone.PLAY):
            [thing] = self.place(designer, [tried], Zone.PLAY)
            for kind, count in counters:
                placing.add_counters(self.state, thing, kind, count)
            self.note(f"The {tried.name} in play is a second copy, whose abilities can be used at once.")

    def meet(self, need: Need, player: Player) -> None:
        fitting = [card for card in self.others if fits_card(need.filter, card)]
        if need.zone is Zone.PLAY:
            fitting = [card for card in fitting if card.stays and not card.needs_host] or fitting
        wanted = need.count - (self.already_there(need, player) if need.counted else 0)
        chosen: list[Card] = []
        while fitting and len(chosen) < wanted:
            card = plainest(fitting, self.used + Counter(each.name for each in chosen))
            if not self.has_room(player, [*chosen, card], need.zone):
                fitting = [each for each in fitting if each.points < card.points]
                continue
            chosen.append(card)
            if need.to_play:
                self.means[player.seat] += counts_of(card.cost)
        span = need.filter.counters
        kind, counters = need.counters if span is None else (need.filter.kind, span.low)
        for thing in self.place(player, chosen, need.zone):
            if need.filter.pivoted or (need.pivoted and not need.filter.unpivoted):
                placing.pivot(self.state, thing)
            placing.add_counters(self.state, thing, kind, counters)

    def already_there(self, need: Need, player: Player) -> int:
        spots = placing.spots(self.state, player, Zone.LIBRARY if need.zone is Zone.TOP else need.zone)
        if need.zone is Zone.HAND:
            return sum(spot.card is not self.tried for spot in spots)
        scope = Scope(DESIGNER, CardInPlay(self.tried, DESIGNER, DESIGNER, AWAY), self.tried.on_play)
        return sum(
            fits(self.state, need.filter, spot.thing, scope)
            if spot.thing
            else fits_card(need.filter, spot.card)
            for spot in spots
        )

    def fill_hand(self, player: Player) -> None:
        """Something to discard, show or look at, which cannot answer and so stops no window."""
        quiet = sorted(self.others, key=lambda card: (card.type == CLASH, self.used[card.name], fuss(card)))
        lacking = OTHERS_IN_HAND + (player.seat == DESIGNER) - player.hand.size()
        self.place(player, quiet[: max(0, lacking)], Zone.HAND)

    def provocation(self, play: int) -> int | None:
        """A play by the rival, on their turn, that the card on trial can answer."""
        start = self.state.clone()
        placing.give_turn(start, start.players[RIVAL])
        for action in reversed(start.legal_actions()):  # Ending the turn comes last.
            after = start.clone()
            after.apply(action)
            if after.to_act() == DESIGNER and play in after.legal_actions():
                return action
        return None
