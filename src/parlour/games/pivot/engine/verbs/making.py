"""Making cards during play (P33), and attaching one card to another (P34)."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine import zones
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import MOST_TOKENS, Card
from parlour.games.pivot.engine.effect import USUAL_MOST
from parlour.games.pivot.engine.pieces import CardInPlay, Player, facts_of
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import Cards, How
from parlour.games.pivot.engine.speech import Speaker, counted, named_in, types_in_words
from parlour.games.pivot.engine.standing import crowding
from parlour.games.pivot.engine.values import GLIMPSE, SYMBOL, THING, side_of
from parlour.games.pivot.engine.verbs.base import Deed, OnCards


def make_token(position: Position, player: Player, card: Card) -> CardInPlay | None:
    owned = 0
    for holder in position.players:
        for thing in holder.things:
            if thing.token and thing.owner == player.seat:
                owned += 1
    if owned >= MOST_TOKENS or position.phase is Phase.OVER or crowding(position, player, card) is not None:
        return None
    token = zones.enter(position, player, card, True)
    if position.watched():
        position.tell(Event("create", player.seat, facts_of(token)))
    return token


@final
class Create(Deed):
    """Makes tokens of the print called `name`, which is all that the filter of its `cards` says."""

    NAME: ClassVar[str] = "create"

    def __init__(self, cards: Cards | None = None, name: str = "") -> None:
        super().__init__(cards)
        self.name = name

    def points(self) -> int:
        span = self.objects().filter.worth
        return 0 if span is None else span.low

    def print_of(self, position: Position) -> Card:
        return position.box.cards[position.box.pack.prints[self.name]]

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        made = 0
        for _ in range(self.amount.value(position, play, None)):
            token = make_token(position, player, self.print_of(position))
            if token is None:
                break
            play.add_pick(self.objects().clause, token)
            made += 1
        return made

    def usual_value(self) -> float:
        return (self.points() + SYMBOL) * self.amount.usual() * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        count = min(MOST_TOKENS, self.amount.value(judge.position, scope, None))
        each = (judge.print_value(self.print_of(judge.position)) + GLIMPSE) * judge.stake(player.seat)
        return each * count + judge.if_it_wins(player.seat, self.points() * count)

    def words(self, say: Speaker) -> str:
        cards, count = self.objects(), self.amount.printed()
        say.named.append(cards)
        say.last_clause = cards.clause
        kind = [*named_in(cards.filter.traits, say.traits), types_in_words(cards.filter.types, False, False)]
        words = [f"create {counted(count, ' '.join(kind) + ' token')}"]
        words += [f"with {talent}" for talent in named_in(cards.filter.talents, say.symbols)]
        words += [f"worth {counted(self.points(), 'victory point')}"] * (self.points() != 0)
        words += [f"named “{cards.filter.name}”"] * bool(cards.filter.name)
        return " ".join(words) + say.per(self.amount)


@final
class Copy(OnCards):
    """Makes a token with the print of each of its cards."""

    NAME: ClassVar[str] = "copy"

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        token = make_token(position, position.players[play.actor], position.box.cards[thing.card.number])
        if token is not None and self.result >= 0:
            play.add_pick(self.result, token)
        return token is not None

    def usual_value(self) -> float:
        return THING * min(self.objects().count, USUAL_MOST) * side_of(self.who)

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        return judge.arrival_value(judge.position.players[scope.actor], thing.card)

    def words(self, say: Speaker) -> str:
        return f"create a token copy of {say.cards(self.objects())}"


@final
class Attach(OnCards):
    """Attaches its own card to one of its `cards`."""

    NAME: ClassVar[str] = "attach"

    def change(self, position: Position, play: Play, thing: CardInPlay) -> bool:
        source = play.source
        if not source.in_play() or thing is source or source.host == thing.number:
            return False
        source.host = thing.number
        position.stale = True
        if position.watched():
            position.tell(Event("attach", source.controller, {**facts_of(source), "to": facts_of(thing)}))
        return True

    def attaches(self) -> bool:
        return True

    def usual_value(self) -> float:
        return 0.0

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        """What its rules do to the new host, less what they do to the one that it has."""
        old, value = judge.position.thing(scope.source.host), 0.0
        for ability in scope.source.card.standing:
            for rule in ability.rules:
                if rule.objects().how is How.HOST:
                    value += rule.value_on(judge, scope, thing)
                    value -= 0.0 if old is None else rule.value_on(judge, scope, old)
        return value

    def words(self, say: Speaker) -> str:
        return f"attach this card to {say.cards(self.objects())}"
