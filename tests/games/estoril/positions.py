"""Estoril positions, drawn in text.

A character is named for its flag, strength, skills and points: `UK1Sw/3` is British, with strength 1,
Seduction, the woman symbol and 3 points. The skills are A, S, C, D, N, and X for Double Agent.
"""

import re
from collections import Counter

import pytest

import parlour
from parlour.core import EVERYONE, REFEREE, Pack
from parlour.core.events import seats_in

SKILLS = {
    "A": "Assassin",
    "S": "Seduction",
    "C": "Conspiracy",
    "D": "Diplomacy",
    "N": "Nationalism",
    "X": "Double Agent",
}
STAND_IN = parlour.load("estoril").pack.tables
BOARDS = [str(row["number"]) for row in STAND_IN["boards"]]
MISSIONS = [row["name"] for row in STAND_IN["missions"]]
PLAIN = "0 1 2 / 3 4 5"
FILLER = "CH0"
NUMERALS = ["I", "II", "III", "IV"]


def character(name, count, of_set="recruit"):
    flag, strength, skills, woman, points = re.fullmatch(r"([A-Z]+)(\d)([A-Z]*)(w?)/?(\d?)", name).groups()
    printed = {"flag": flag, "strength": int(strength), "points": int(points or 0), "woman": bool(woman)}
    return {
        "name": name,
        "set": of_set,
        "skills": [SKILLS[each] for each in skills],
        "count": count,
        **printed,
    }


class Table:
    """A game, and all that has happened in it."""

    def __init__(self, state):
        self.state = state
        self.scenes = []

    def play(self, *texts):
        for text in texts:
            self.scenes += self.state.step(self.state.parse(text))
        return self

    def choices(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def refused(self, text):
        with pytest.raises(parlour.IllegalAction) as refusal:
            self.play(text)
        return refusal.value.rule

    def view(self, seat=REFEREE):
        return self.state.full_view() if seat == REFEREE else self.state.view(seat)

    def events(self, kind=None, seat=REFEREE):
        shown = [event for scene in self.scenes for event in scene.shown_to(seat)]
        return [event for event in shown if kind in (None, event["kind"])]

    def board(self, number, seat=REFEREE):
        return next(board for board in self.view(seat)["boards"] if board["number"] == str(number))

    def space(self, at, seat=REFEREE):
        return next(each for each in self.board(at[1:].split()[0], seat)["spaces"] if each["at"] == at)

    def tile(self, at, seat=REFEREE):
        """The name of the character or reward there, if the seat knows it."""
        rewards = {each["at"]: each for each in self.board(at[1:].split()[0], seat)["rewards"]}
        piece = rewards[at] if "reward" in at else self.space(at, seat)["character"]
        return piece and piece["tile"] and piece["tile"]["name"]

    def hand(self, seat):
        return sorted(tile["name"] for tile in self.view()["players"][seat]["hand"])

    def removed(self):
        """The tiles that have left the game, but for the starting ones that a position does without."""
        return [name for name in self.view(None)["removed"] if name != "SE0"]

    def award(self, number):
        return next(event for event in self.events("award") if event["board"] == str(number))

    def winner(self, number):
        return self.award(number)["seat"]

    def sums(self, number):
        """Each character that was counted on a board, with the terms of its strength."""
        count = next(event for event in self.events("count") if event["board"] == str(number))
        return {
            each["card"]: {term["why"]: term["amount"] for term in each["terms"]} for each in count["sums"]
        }

    def dossier(self, owner, seat):
        entries = self.view(seat)["players"][owner]["dossier"]
        return {entry["name"]: entry["whereabouts"] for entry in entries}


def position(
    placed=None,
    boards=PLAIN,
    rewards=None,
    pile="",
    hands=("", ""),
    markers=0,
    turns=None,
    missions=MISSIONS[:4],
    round=1,
    die=0,
    seed=0,
    late=False,
    tables=STAND_IN,
    **options,
):
    """Seat 0 is about to place, or if nobody can, the boards are about to be resolved.

    `placed` is like `{"#2 I": "0 UK1"}`, with the owner's seat first. `pile` is listed from the top. Boards
    lie upright unless `turns` says otherwise, and each has a filler as its reward unless `rewards` does.
    """
    labels, players = boards.replace("/", " ").split(), len(hands)
    placed = {at: (int(text[0]), text[2:]) for at, text in (placed or {}).items()}
    rewards = {label: (rewards or {}).get(label, FILLER).split() for label in labels}
    owned = [
        hand.split() + [name for owner, name in placed.values() if owner == seat]
        for seat, hand in enumerate(hands)
    ]
    counts = Counter(name for names in [*owned, *rewards.values(), pile.split()] for name in names)
    rows = [
        character("SE0", 6, "starting"),
        *(character(name, count) for name, count in counts.items() if name != "SE0"),
    ]
    options |= {"rewards": "late"} if late else {}
    game = parlour.load("estoril", players=players, pack=Pack({**tables, "characters": rows}), **options)
    number = {row["name"]: place for place, row in enumerate(rows)}

    def spy(at, space):
        if at not in placed:
            return None
        owner, name = placed[at]
        shown = {"face_up": space.face_up, "seen_by": None if space.face_up else [owner]}
        marks = {"unused": [], "shielded": False, "seduced": False, "nationalism": 0, "dice": [0, 0]}
        return {"tile": number[name], "owner": owner, "controller": owner, **shown, **marks}

    def reward(name, label):
        everyone = seats_in(EVERYONE)
        face_up = {"tile": number[name], "seen_by": everyone, "openly": everyone, "face_up": True}
        return face_up if label == "3" else number[name]

    def board(label):
        spaces = game.box.boards[BOARDS.index(label)].spaces
        return {
            "board": BOARDS.index(label),
            "turns": (turns or {}).get(label, 0),
            "spaces": [spy(f"#{label} {NUMERALS[place]}", space) for place, space in enumerate(spaces)],
            "rewards": [reward(name, label) for name in rewards[label]],
            "count": None,
        }

    def player(seat, laid_out):
        hand = [number[name] for name in hands[seat].split()]
        spies = [each for board in laid_out for each in board["spaces"] if each and each["owner"] == seat]
        seen = [[tile, round - 1] for tile in hand] + [
            [each["tile"], round - 1 + each["face_up"]] for each in spies
        ]
        return {"markers": markers, "hand": hand, "discards": [], "last_seen": seen}

    laid_out = [board(label) for label in labels]
    # The last seat is about to decline a peek, which ends its turn.
    stored = game.start(seed).snapshot() | {
        "players": [player(seat, laid_out) for seat in range(players)],
        "boards": laid_out,
        "pile": [number[name] for name in reversed(pile.split())],
        "missions": [MISSIONS.index(name) for name in missions],
        "removed": [number["SE0"]] * (6 * players - counts["SE0"]),
        "phase": "peek",
        "round": round,
        "first": 0,
        "actor": players - 1,
        "active": 0,
        "die": die,
    }
    return Table(game.restore(stored)).play("pass")


def fresh(players=2, seed=0, **options):
    game = parlour.load("estoril", players=players, **options)
    table = Table(game.start(seed))
    table.scenes = game.opening(seed)
    return table


def played_out(players=2, seed=0, **options):
    table, bot = fresh(players, seed, **options), parlour.bot("random", seed)
    while not table.state.is_over():
        table.scenes += table.state.step(bot.choose(table.state))
    return table
