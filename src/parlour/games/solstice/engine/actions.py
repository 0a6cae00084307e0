"""The decisions: which are allowed, and what each does."""

from parlour.core.events import Event
from parlour.games.solstice.engine import codes, construction, exploration, hands, muster, sailing, turn
from parlour.games.solstice.engine.hexes import EDGES, NOWHERE
from parlour.games.solstice.engine.position import Phase, Position


def allowed(table: Position) -> list[int]:
    phase = table.phase
    if table.voters:
        return [codes.AGREE, codes.REFUSE]
    if table.pending is not None:
        return table.pending.targets(table)
    if phase is Phase.TACTICS or phase is Phase.CONSTRUCTION:
        actions: list[int] = []
        if phase is Phase.TACTICS:
            sailing.add_sailings(table, actions)
            add_plays(table, actions)
        else:
            construction.add_purchases(table, actions)
        actions.append(codes.DONE)
        if not table.proposed:
            actions.append(codes.PROPOSE)
        return actions
    if phase is Phase.PLACEMENT:
        return exploration.placements(table)
    if phase is Phase.EXPLORATION:
        return [codes.TILE + tile for tile in table.drawn.cards()]
    if phase is Phase.OVER:
        return []
    return [codes.QUICK_START, *muster.choices(table)]


def add_plays(table: Position, actions: list[int]) -> None:
    """The crew that can be played and the Bonuses that can be spent (S15)."""
    for card in hands.kinds_in_hand(table, table.on_turn):
        if card.ability.usable(table):
            actions.append(codes.PLAY + card.number)
    for bonus in table.player_on_turn().slots:
        action = codes.SPEND + bonus.number
        if bonus.ability is not None and action not in actions and bonus.ability.usable(table):
            actions.append(action)


def perform(table: Position, action: int) -> None:
    phase = table.phase
    pending = table.pending
    if table.voters:
        turn.vote(table, action == codes.AGREE)
    elif pending is not None:
        table.pending = None
        pending.resolve(table, action)
        if not has_more_to_ask(table):
            table.subject = NOWHERE
    elif action == codes.PROPOSE:
        turn.call_vote(table, unasked=False)
    elif phase is Phase.TACTICS:
        manoeuvre(table, action)
    elif phase is Phase.CONSTRUCTION:
        if action == codes.DONE:
            turn.end_turn(table)
        else:
            construction.buy(table, action)
    elif phase is Phase.PLACEMENT:
        exploration.place(table, (action - codes.PLACE) // EDGES, (action - codes.PLACE) % EDGES)
        turn.explore(table)
    elif phase is Phase.EXPLORATION:
        exploration.choose(table, action - codes.TILE)
    elif action == codes.QUICK_START:
        muster.quick_start(table)
    else:
        muster.choose(table, action)


def has_more_to_ask(table: Position) -> bool:
    return table.pending is not None


def manoeuvre(table: Position, action: int) -> None:
    player = table.player_on_turn()
    if action >= codes.SAIL:
        ship = player.ship(codes.ship_in(action))
        assert ship is not None
        sailing.sail(table, ship, codes.space_in(action))
    elif action >= codes.SPEND:
        bonus = table.box.bonuses[action - codes.SPEND]
        assert bonus.ability is not None
        player.slots.remove(bonus)
        if table.watched():
            table.tell(Event("spend", player.seat, {"bonus": bonus.name}))
        bonus.ability.begin(table)
    elif action >= codes.PLAY:
        card = table.box.cards[action - codes.PLAY]
        hands.play(table, card)
        card.ability.begin(table)
    else:
        turn.end_tactics(table)
