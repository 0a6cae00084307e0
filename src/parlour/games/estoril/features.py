"""A view as numbers, for learning agents. Seats are listed from the observer's own, clockwise."""

from collections import Counter
from collections.abc import Iterable

from parlour.core import Json, one_hot
from parlour.games.estoril.engine.box import HAND, ROUNDS, SKILLS, Box, Reach
from parlour.games.estoril.engine.grid import MOST_REWARDS, MOST_SPACES, QUARTERS
from parlour.games.estoril.engine.knowledge import Whereabouts
from parlour.games.estoril.engine.observer import KNOWN_ENDS, MOST_GAINED, squash
from parlour.games.estoril.engine.order import DIE_SIDES
from parlour.games.estoril.engine.position import Phase


def padded(items: list[Json], length: int) -> list[Json]:
    return [*items, *[{}] * length][:length]


class Encoder:
    def __init__(self, box: Box, view: Json, seat: int) -> None:
        self.box = box
        self.view = view
        self.seats = [(seat + step) % box.players for step in range(box.players)]

    def tally(self, names: Iterable[str | None]) -> list[float]:
        counts = Counter(names)
        return [squash(counts.get(tile.name, 0)) for tile in self.box.tiles]

    def tile(self, tile: Json | None) -> list[float]:
        if tile is None:
            return [0.0] * (4 + len(self.box.flags) + len(SKILLS))
        printed = [1.0, squash(tile["strength"]), squash(tile["points"]), float(tile["woman"])]
        return [*printed, *one_hot(tile["flag"], self.box.flags), *self.symbols(tile["skills"])]

    def symbols(self, skills: list[str]) -> list[float]:
        return [squash(skills.count(skill)) for skill in SKILLS]

    def piece(self, piece: Json, at: str | None) -> list[float]:
        """What a character and a reward have in common."""
        seen_by = piece.get("seen_by", [])
        return [
            *self.tile(piece.get("tile")),
            *(float(seen_by is None or seat in seen_by) for seat in self.seats),
            float(bool(piece)),
            float(piece.get("face_up", False)),
            *(float(at is not None and at == self.view[role]) for role in ("active", "target")),
        ]

    def space(self, space: Json) -> list[float]:
        spy = space.get("character") or {}
        return [
            *one_hot(space.get("corner"), range(QUARTERS)),
            *one_hot(space.get("peek"), [reach.value for reach in Reach if reach is not Reach.NONE]),
            *(float(space.get(key, False)) for key in ("outer", "face_up")),
            *self.piece(spy, space.get("at")),
            *one_hot(spy.get("owner"), self.seats),
            *one_hot(spy.get("controller"), self.seats),
            *(float(spy.get(key, False)) for key in ("shielded", "seduced")),
            *self.symbols(spy.get("unused", [])),
            squash(spy.get("strength") or 0),
        ]

    def board(self, board: Json) -> list[float]:
        takers = [*(board["count"] or {}).get("takers", []), None, None]
        return [
            *one_hot(board["number"], [each.label for each in self.box.boards]),
            float(board["number"] == self.view["open"]),
            float(board["count"] is not None),
            *(number for taker in takers[:MOST_REWARDS] for number in one_hot(taker, self.seats)),
        ]

    def player(self, player: Json) -> list[float]:
        return [
            player["markers"] / self.box.markers,
            player["hand_size"] / (HAND + MOST_GAINED),
            *(player["discard_rounds"].count(when + 1) / MOST_GAINED for when in range(ROUNDS)),
        ]

    def dossier(self, player: Json) -> list[float]:
        return [
            number
            for where in Whereabouts
            for number in self.tally(
                each["name"] for each in player["dossier"] if each["whereabouts"] == where.value
            )
        ]


def features(box: Box, view: Json, seat: int) -> dict[str, list[float]]:
    encode = Encoder(box, view, seat)
    players, boards, pile = [view["players"][each] for each in encode.seats], view["boards"], view["pile"]
    spaces = [space for board in boards for space in padded(board["spaces"], MOST_SPACES)]
    rewards = [reward for board in boards for reward in padded(board["rewards"], MOST_REWARDS)]
    ends = [name for end in (pile, pile[::-1]) for name in [*end, *[None] * KNOWN_ENDS][:KNOWN_ENDS]]
    missions = [mission["name"] for mission in view["missions"]]
    return {
        "phase": one_hot(view["phase"], [phase.value for phase in Phase]),
        "round": one_hot(view["round"], range(1, ROUNDS + 1)),
        "first": one_hot(view["first"], encode.seats),
        "actor": one_hot(view["actor"], encode.seats),
        "die": [(view["die"] or 0) / DIE_SIDES],
        "missions": [float(mission.name in missions) for mission in box.missions],
        "hand": encode.tally(tile["name"] for tile in players[0]["hand"]),
        "picked": encode.tally([view["picked"]]),
        "discards": encode.tally(players[0]["discards"]),
        "players": [number for player in players for number in encode.player(player)],
        "dossiers": [number for player in players[1:] for number in encode.dossier(player)],
        "boards": [number for board in boards for number in encode.board(board)],
        "spaces": [number for space in spaces for number in encode.space(space)],
        "rewards": [number for reward in rewards for number in encode.piece(reward, reward.get("at"))],
        "pile": [len(pile) / max(len(box.recruits), 1), *(n for name in ends for n in encode.tally([name]))],
        "unseen": encode.tally(view["unseen"]),
    }
