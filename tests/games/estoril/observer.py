"""Somebody who notes down one seat's events, and shares no code or method with the engine's knowledge.

They keep each player's history as it happened, and judge a state by replaying that history with the
state's own discards in it. They follow the pile as a row of known tiles and blanks.
"""

import itertools
from collections import Counter


class Observer:
    def __init__(self, characters, players):
        self.recruits = Counter({row["name"]: row["count"] for row in characters if row["set"] == "recruit"})
        self.starting = Counter({row["name"]: row["count"] for row in characters if row["set"] == "starting"})
        self.pile = [None] * self.recruits.total()  # From the top.
        self.rewards = {}
        self.spaces = {}  # Each is [owner, name or None].
        self.fates = []  # The rewards of the boards resolved so far, each with its taker.
        self.conspired_over = None
        self.rounds = [[] for _ in range(players)]
        self.final_hands = {}

    def note(self, event):
        getattr(self, f"on_{event['kind']}", self.glimpse)(event)

    def glimpse(self, event):
        """Many events name the tile at some place, for those who see it."""
        if "at" in event and "card" in event:
            self.learn(event["at"], event["card"])

    def learn(self, at, name):
        if at in self.rewards:
            assert self.rewards[at] in (None, name)
            self.rewards[at] = name
            return
        owner, known = self.spaces[at]
        assert known in (None, name)
        if known is None:
            self.rounds[owner][-1]["shown"][name] += 1
        self.spaces[at] = [owner, name]

    def on_round(self, event):
        for history in self.rounds:
            history.append({"shown": Counter(), "won": Counter(), "lost": Counter(), "discards": []})
        for board in event["boards"]:
            for place in range(board["rewards"]):
                suffix = f" {place + 1}" if board["board"] == "10" else ""
                self.rewards[f"#{board['board']} reward{suffix}"] = self.pile.pop(0)

    def on_place(self, event):
        self.spaces[event["at"]] = [event["seat"], None]
        self.glimpse(event)

    def on_open(self, event):
        for character in event["characters"]:
            self.glimpse(character)

    def on_assassin(self, event):
        del self.spaces[event["at"]]

    def on_seduction(self, event):
        self.spaces[event["at"]] = self.spaces.pop(event["from"])
        self.glimpse(event)

    def on_double_agent(self, event):
        del self.spaces[event["from"]]
        self.glimpse(event)

    def on_removed(self, event):
        owner, name = self.spaces.pop(event["at"])
        self.rounds[owner][-1]["lost"][name] += 1

    def on_conspiracy(self, event):
        if "top" in event:
            self.learn(event["at"], event["reward"])
            assert self.pile[0] in (None, event["top"])
            self.pile[0] = event["top"]

    def on_plot(self, event):
        """Works out what went under for itself, and expects to be told just that."""
        pair = [self.rewards[event["at"]], self.pile.pop(0)]
        pair.remove(event["card"] if event["card"] in pair else None)
        assert pair[0] == event.get("under")
        self.pile.append(pair[0])
        self.rewards[event["at"]] = event["card"]

    def on_award(self, event):
        self.fates += event["rewards"]

    def win(self, fate):
        self.rounds[fate["to"]][-1]["won"][fate["card"]] += 1
        self.recruits[fate["card"]] -= 1

    def on_take(self, event):
        """A second reward that stays behind alone becomes the first."""
        for tile in event["tiles"]:
            self.fates.remove({"card": self.rewards.pop(tile["at"]), "to": tile["to"]})
            self.win(tile)
        if event["board"] == "10" and "#10 reward 2" in self.rewards:
            self.rewards["#10 reward 1"] = self.rewards.pop("#10 reward 2")

    def on_gather(self, event):
        for fate in self.fates:
            if fate["to"] is None:
                self.pile.append(fate["card"])
            else:
                self.win(fate)
        self.fates, self.rewards, self.spaces = [], {}, {}

    def on_discard(self, event):
        self.rounds[event["seat"]][-1]["discards"].append(event.get("card"))

    def on_hand(self, event):
        self.final_hands[event["seat"]] = Counter(event["cards"])

    def unseen_recruits(self):
        return self.recruits - Counter([*self.pile, *self.rewards.values()])

    def keeps(self, seat):
        """Every history of discards that fits what was seen, each with the tiles that it leaves the player."""
        worlds = {(): self.starting}
        for number, past in enumerate(self.rounds[seat], 1):
            fitting, worlds = {key: held for key, held in worlds.items() if past["shown"] <= held}, {}
            for earlier, held in fitting.items():
                held = held - past["lost"] + past["won"]
                for gone in set(itertools.combinations(sorted(held.elements()), len(past["discards"]))):
                    if None in past["discards"] or list(gone) == sorted(past["discards"]):
                        worlds[(*earlier, *((number, name) for name in gone))] = held - Counter(gone)
        return {key: held for key, held in worlds.items() if self.final_hands.get(seat, held) == held}

    def replay(self, seat, discards):
        """The tiles that these discards, each a round and a name, leave. Fails if they belie what was seen."""
        held = self.starting
        for number, past in enumerate(self.rounds[seat], 1):
            assert past["shown"] <= held, f"round {number} showed a tile that was discarded by then"
            held = held - past["lost"] + past["won"]
            gone = [name for when, name in discards if when == number]
            assert len(gone) == len(past["discards"])
            assert None in past["discards"] or sorted(gone) == sorted(past["discards"])
            assert Counter(gone) <= held, f"round {number} discarded a tile that was not held"
            held = held - Counter(gone)
        assert self.final_hands.get(seat, held) == held
        return held
