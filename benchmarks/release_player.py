"""A seat in a game that another process runs. It uses only what release 9da9641 has, so that it runs there."""

import json
import sys
import time
from unittest.mock import patch

import parlour


class Player:
    """A bot at its own copy of the game. `seconds` is the CPU time that it has spent choosing."""

    def __init__(self, game, number, level, allowance):
        self.state = game.for_match(number).start(number // 2)
        self.bot = parlour.bot(level, seed=number, seconds=allowance)
        self.seconds = 0.0

    def choose(self):
        started = time.process_time()
        # A search reads the wall clock, by which a busy machine would shorten it.
        with patch("time.perf_counter", time.process_time):
            action = self.bot.choose(self.state)
        self.seconds += time.process_time() - started
        return self.state.describe(action)

    def follow(self, move):
        self.state.apply(self.state.parse(move))


def main():
    """Each line starts a game, or has the moves since the last line. The answer is null if one is illegal here."""
    game, player = parlour.load(sys.argv[1]), None
    for line in sys.stdin:
        asked = json.loads(line)
        if "start" in asked:
            player = Player(game, *asked["start"])
            continue
        try:
            for move in asked["moves"]:
                player.follow(move)
            move = player.choose() if player.state.to_act() == asked["seat"] else None
        except parlour.IllegalAction:
            move = None
        print(json.dumps([move, player.seconds]), flush=True)


if __name__ == "__main__":
    main()
