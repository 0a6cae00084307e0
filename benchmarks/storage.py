"""What finished games cost a server: `python -m benchmarks.storage`."""

import tempfile
import time
from pathlib import Path

import parlour
from parlour.core import REFEREE
from parlour.store import Database
from parlour.store.archives import archive_next
from parlour.tables.host import Host
from parlour.tables.table import Table
from parlour.web.replay.steps import Steps, frame_at

GAMES = ("gustavor", "estoril", "pivot", "solstice")
STEPS = 20


def play_to_the_end(table: Table) -> None:
    bot = parlour.bot("medium", 1)
    while table.head.status == "playing":
        table.play_for_bot(bot.choose(table.state))


def step_seconds(host: Host, table_ids: list[str], start: int) -> float:
    """CPU time for a step, while so many replays take turns."""
    began = time.process_time()
    for step in range(start, start + STEPS):
        for table_id in table_ids:
            table = host.get(table_id)
            steps = Steps(table)
            frame_at(table, steps, (len(steps) // 2 + step) % len(steps), REFEREE)
    return (time.process_time() - began) / STEPS / len(table_ids)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "parlour.sqlite")
        host = Host(database := Database(str(path)))
        database.migrate()
        ids = []
        for game in map(parlour.load, GAMES * 3):
            seats = [host.bot_seat(seat, "medium") for seat in range(game.players)]
            ids.append(host.change(host.open_table(game, seats).id, play_to_the_end)[0].id)
            archive_next(database)
            database.shrink()
        step_seconds(host, ids, 0)
        four, twelve = step_seconds(host, ids[:4], STEPS), step_seconds(host, ids, 2 * STEPS)
        database.close()
        print(f"Twelve finished games: {path.stat().st_size / len(ids) / 1000:.0f} kB a game.")
        print(f"A step of a replay with twelve in use, over one with four: {twelve / four:.2f} times.")


if __name__ == "__main__":
    main()
