"""Trials of Solstice's captains, crew and Bonuses."""

from parlour.core import Game
from parlour.core.balance import Balance, Cure, Lever, Lot
from parlour.core.watching import PASSED_OVER, Watcher, turn_of
from parlour.games.solstice.engine import agenda, hands, numbering, set_up
from parlour.games.solstice.engine.ability import LACE, Ability
from parlour.games.solstice.engine.box import Box, Card
from parlour.games.solstice.engine.crew import count
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Phase
from parlour.games.solstice.engine.state import SolsticeState

BONUSES = "Bonuses"


def is_chief_mate(card: Card) -> bool:
    return [effect.word for effect in card.ability.all_effects] == ["command"]


def is_always_on(ability: Ability) -> bool:
    """Whether any of it is, so that it counts even in a game in which it is never played."""
    return bool(ability.standing or ability.triggers)


class SolsticeWatcher(Watcher):
    """Follows the crew and Bonuses. A card that spends Lace is played in Construction, and the rest in Tactics."""

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.playable: set[int] = set()
        self.player: int | None = None

    def before(self, state: SolsticeState, action: int) -> None:
        if state.pending is not None or state.voters:
            return
        self.player = None
        if state.phase not in (Phase.TACTICS, Phase.CONSTRUCTION):
            return
        seat, box = state.on_turn, state.box
        notes, turn = self.seats[seat], turn_of(seat, state.turns, state.starter, box.players)
        self.playable.update(state.legal_actions())
        if numbering.LACE_CREW <= action <= numbering.LACE_PLANET:
            notes.play(hands.cards_with(state, seat, LACE)[0].title, turn)
        elif numbering.PLAY <= action < numbering.SPEND:
            self.player = seat
            notes.play(box.cards[action - numbering.PLAY].title, turn)
        elif numbering.SPEND <= action < numbering.DISCARD:
            self.player = seat
            notes.play(box.bonuses[action - numbering.SPEND].name, turn)
        elif action == numbering.DONE and state.phase is Phase.CONSTRUCTION:
            self.end_turn(state)

    def end_turn(self, state: SolsticeState) -> None:
        notes, player = self.seats[state.on_turn], state.player_on_turn()
        for card in hands.kinds_in_hand(state, player.seat):
            if card.ability.role == LACE:
                trades = range(numbering.LACE_CREW, numbering.LACE_PLANET + 1)
                lack = "a use" if player.tokens(LACE) else "Lace"
                notes.keep(card.title, [lack if self.playable.isdisjoint(trades) else PASSED_OVER])
            elif card.ability.effects:
                notes.keep(card.title, [self.lack(numbering.PLAY + card.number)])
        for bonus in {bonus.number: bonus for bonus in player.slots if bonus.ability}.values():
            notes.keep(bonus.name, [self.lack(numbering.SPEND + bonus.number)])
        self.playable.clear()

    def lack(self, action: int) -> str:
        return PASSED_OVER if action in self.playable else "a target"

    def finish(self, state: SolsticeState) -> None:
        if self.player == state.on_turn and state.winners() and state.on_turn not in state.winners():
            self.seats[state.on_turn].self_defeat = "lost by an ability of their own"


class SolsticeBalance(Balance):
    short_game = 3
    method = (
        "In a trial, each seat is handed its first captain and one of its five crew by lot, from those of its "
        "nation, and starts with one Bonus drawn by lot. A quick start makes its other choices. "
        "Tiles belong to nobody, and a Chief Mate is worth what its captain is, so those are not measured here."
    )

    def __init__(self, game: Game, box: Box) -> None:
        self.game = game
        self.box = box
        self.captains = {captain.name: captain for captain in box.captains}
        self.cards = {card.title: card for card in box.cards}
        self.bonuses = {bonus.name: bonus for bonus in box.bonuses if bonus.ability}
        # A Chief Mate is worth what its captain is, so it has no trial of its own.
        crew = [card for card in box.cards if not is_chief_mate(card)]
        self.pools = {
            **{f"{each.name} captains": [captain.name for captain in each.captains] for each in box.nations},
            **{
                f"{each.name} crew": [card.title for card in each.crew if card in crew]
                for each in box.nations
            },
            BONUSES: list(self.bonuses),
        }

    def start(self, seed: int, lot: Lot) -> SolsticeState:
        state = self.game.start(seed)
        assert isinstance(state, SolsticeState)
        for player in state.in_turn_order(state.starter):
            if player.nation is None:
                set_up.choose(state, set_up.sound_choice(state))
            self.hand_out(state, player, lot)
            set_up.ask(state)
            set_up.quick_start(state)
        agenda.carry_on(state)
        return state

    def hand_out(self, state: SolsticeState, player: Player, lot: Lot) -> None:
        nation = player.flag().name
        player.captains = [self.captains[lot(player.seat, f"{nation} captains")]]
        player.slots.append(self.bonuses[lot(player.seat, BONUSES)])
        if self.pools[f"{nation} crew"]:
            card = self.cards[lot(player.seat, f"{nation} crew")]
            if count(hands.reserve(state, player), card):  # A partner may have taken the last.
                hands.take_from_reserve(state, card)

    def is_passive(self, piece: str) -> bool:
        return piece in self.captains and is_always_on(self.captains[piece].ability)

    def used_by(self, state: SolsticeState, action: int) -> str | None:
        box = self.box
        if numbering.LACE_CREW <= action <= numbering.LACE_PLANET:
            return hands.cards_with(state, state.on_turn, LACE)[0].title
        if numbering.SPEND <= action < numbering.DISCARD:
            return box.bonuses[action - numbering.SPEND].name
        if numbering.PLAY <= action < numbering.SPEND:
            card = box.cards[action - numbering.PLAY]
            return state.player_on_turn().captain().name if is_chief_mate(card) else card.title
        return None

    def watcher(self, state: SolsticeState) -> SolsticeWatcher:
        return SolsticeWatcher(self.game.players)

    def lever(self, piece: str, cure: Cure) -> Lever | None:
        tables = self.game.pack.tables
        for table in ("captains", "crew", "bonuses"):
            for row in tables[table]:
                if piece == (f"{row['nation']} {row['name']}" if table == "crew" else row["name"]):
                    return Lever.counting(table, row, "amount", cure, lowest=1)
        return None
