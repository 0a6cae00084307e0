"""Tables for the load benchmark. Their moves are worked out beforehand, so that the clients need not think.

Release 9da9641 runs this file too, to store tables for its own server.
"""

import pickle
import random
import sys
from collections import deque
from dataclasses import dataclass, replace
from itertools import count, cycle, islice

import parlour
from parlour.core import Game, Scene, State
from parlour.core.record import Move, Record
from parlour.store import Database, schema
from parlour.store.database import new_id

try:
    from parlour.tables import seating
    from parlour.tables.entry import Author
    from parlour.tables.head import hashed
    from parlour.tables.host import Host
    from parlour.tables.limits import Limits
    from parlour.tables.table import Table
except ModuleNotFoundError:  # Where that release has them.
    from parlour.host import seating
    from parlour.host.entry import Author
    from parlour.host.head import hashed
    from parlour.host.host import Host
    from parlour.host.limits import Limits
    from parlour.host.table import Table

PLAYER = "easy"
LONGEST_GAME = 3000
SCRIPTED_MOVES = 40


@dataclass(frozen=True)
class Answer:
    """One whole move, and how many frames the other seat should get of it. With 0, it may get none.

    Each of its `parts` is a prompt and the actions that answer it.
    """

    seat: int
    parts: list[tuple[str, list[str]]]
    frames: int


@dataclass
class Script:
    game: str
    table: str
    cookies: list[str]
    answers: deque[Answer]


def open_host(location: str) -> Host:
    database = Database(location)
    database.migrate()
    return Host(database, Limits(tables=10**6))


def some_position(game: Game, seed: int) -> State:
    """Between two moves, anywhere in a game that bots played."""
    state, bot, positions = game.start(seed), parlour.bot(PLAYER, seed), []
    for _ in range(LONGEST_GAME):
        if state.is_over():
            break
        if not state.mid_move():
            positions.append(state.clone())
        state.apply(bot.choose(state))
    return random.Random(seed).choice(positions)


def some_history(game: Game, moves: int) -> list[Move]:
    """The moves of one game, over and over, since no game of ours lasts so long."""
    record, bot = Record.begin(game, 0, ["", ""]), parlour.bot(PLAYER, 0)
    while not (state := record.state).is_over() and len(record.moves) <= moves:
        record.play(bot.choose(state))
    return list(islice(cycle(record.moves[:-1]), moves))


def scripted(
    host: Host, game: Game, seed: int, history: list[Move] | None = None, in_parts: bool = False
) -> Script:
    """A stored table of two people, and their next moves. One seed gives one position and one script.

    A seat's cookie is its token too. The JSON route takes one action at a time, and needs moves `in_parts`.
    """
    cookies = [new_id(), new_id()]
    seats = [
        seating.person_seat(number, f"Guest {seed}-{number}", hashed(cookie)).model_copy(
            update={"token": hashed(cookie)}
        )
        for number, cookie in enumerate(cookies)
    ]
    table, position = host.blank(game, seats, None), [Scene([], some_position(game, seed), True)]
    table.copy_play(position, [*history, replace(history[-1], scenes=position)] if history else [])
    table.follow_orders()
    rehearsal, bot = host.get(host.create(table).id), parlour.bot(PLAYER, seed)
    answers: deque[Answer] = deque()
    while rehearsal.head.status == "playing" and len(answers) < SCRIPTED_MOVES:
        answers.append(next_answer(rehearsal, bot, in_parts))
    return Script(game.id, table.id, cookies, answers)


def next_answer(table: Table, bot: parlour.Bot, in_parts: bool) -> Answer:
    head, parts = table.head, []
    seat, before = head.to_act, head.entries
    while not parts or (head.tip != head.settled and head.to_act == seat):
        if in_parts or not parts:
            parts.append((head.prompt_for(seat), []))
        action = bot.choose(table.state)
        parts[-1][1].append(table.state.describe(action))
        table.play(action, Author.PERSON)
        if in_parts:
            table.follow_orders()
    table.follow_orders()
    scenes = [scene for number in range(before, head.entries) for scene in table.entry(number).scenes]
    events = [event for scene in scenes for event in scene.shown_to(1 - seat)]
    told = any(table.game.presenter().narrate(event, head.names) for event in events)
    frames = 1 + sum(1 for scene in scenes[:-1] if scene.shown_to(1 - seat))
    return Answer(seat, parts, frames if told or head.to_act != seat else 0)


def store_idle_tables(host: Host, games: list[Game], tables: int, moves: int) -> None:
    """Copies of one unfinished table of each game, written in bulk."""
    for game in games:
        model = scripted(host, game, 0, some_history(game, moves)).table
        entries = host.tables.entries(model, 0, 10**6)
        stored = host.tables.get(model)
        with host.database.writing() as connection:
            for _ in range(tables // len(games)):
                copy = new_id()
                connection.execute(
                    schema.tables.insert(), {"id": copy, "pack": stored.pack, **stored.values()}
                )
                rows = [{"table_id": copy, "number": at, "content": blob} for at, blob in entries.items()]
                connection.execute(schema.entries.insert(), rows)


def main() -> None:
    """Stores so many tables of each game, and writes their scripts for `load_releases.py` to read."""
    location, tables, manner, *games = sys.argv[1:]
    host, scripts = open_host(location), {}
    for game in map(parlour.load, games):
        made = (scripted(host, game, seed, in_parts=manner == "parts") for seed in count(1))
        scripts[game.id] = list(islice((script for script in made if script.answers), int(tables)))
    host.database.close()
    pickle.dump(scripts, sys.stdout.buffer)
