"""Tables in this process, with no server round them."""

from contextlib import closing
from unittest import mock

import parlour
from parlour.core import Scene
from parlour.store import Database
from parlour.tables import seating
from parlour.tables.head import Seat
from parlour.tables.host import Host

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
PERSON, FREE = "person", "free"
SEED = 2**130 + 1


def new_host(folder, **settings):
    database = Database(str(folder / "parlour.sqlite"))
    database.migrate()
    return Host(database, **settings)


def positions(game, seed, most=1000):
    """The state before each decision of a game between easy bots, who play on where random ones agree a draw."""
    state, bot = game.start(seed), parlour.bot("easy", seed)
    for _ in range(most):
        if state.is_over():
            return
        yield state.clone()
        state.apply(bot.choose(state))


class Sitting:
    """One table. Each person's visitor is their name, the deal is always the same, and bots move only when told to."""

    def __init__(self, host, game, kinds=None, state=None, **terms):
        self.host = host
        seats = [self.seat(number, kind) for number, kind in enumerate(kinds or [PERSON] * game.players)]
        table = host.blank(game, seats, seats[0].visitor or NAMES[0])
        table.head = table.head.model_copy(update={"seed": str(SEED), **terms})
        if state is None:
            seating.start_if_full(table)
        else:
            table.copy_play([Scene([], state, False)], [])
        self.id = host.create(table).id

    def seat(self, number, kind):
        if isinstance(kind, Seat):
            return kind
        if kind == PERSON:
            return seating.person_seat(number, NAMES[number], NAMES[number])
        return Seat() if kind == FREE else self.host.bot_seat(number, kind)

    @property
    def table(self):
        return self.host.get(self.id)

    @property
    def head(self):
        return self.table.head

    def do(self, edit, *arguments):
        return self.host.change(self.id, lambda table: edit(table, *arguments))[1]

    def move(self, *texts):
        """For whoever is to act."""
        for text in texts:
            head = self.head
            if head.bot_to_act:
                self.do(bot_move, text)
            else:
                self.do(
                    lambda table, *answer: table.answer(*answer),
                    head.to_act,
                    head.prompt_for(head.to_act),
                    [text],
                )

    def move_at_random(self, chance):
        """As an easy bot would, since wholly random moves soon agree to a draw where a game allows one."""
        state = self.table.state
        self.move(state.describe(parlour.bot("easy", chance.getrandbits(32)).choose(state)))


def sensible_answer(database, table_id):
    """The seat that is asked at a stored table, and the body of a request that answers as an easy bot would."""
    with closing(Database(database)) as opened:
        table = Host(opened).get(table_id)
        seat, state = table.head.to_act, table.state
    action = state.describe(parlour.bot("easy", table.head.entries).choose(state))
    return seat, {"prompt": table.head.prompt_for(seat), "actions": [action]}


def bot_move(table, text):
    table.play_for_bot(table.state.parse(text))
    table.follow_orders()


def at_time(seconds):
    """Stops the wall clock there, within a `with`."""
    return mock.patch("time.time", lambda: seconds)
