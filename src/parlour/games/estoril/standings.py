"""How near each player is to winning, as far as one viewer can tell."""

from parlour.core import Json
from parlour.games.estoril.engine import scoring
from parlour.games.estoril.engine.box import HAND, Box, Tile


class Standings:
    """Scores a view as if the game ended now (E13).

    A rival's discards are secret. Of the tiles that they may have discarded, they are taken to have kept
    those with the most points.
    """

    def __init__(self, box: Box) -> None:
        self.tiles = {tile.name: tile for tile in box.tiles}
        self.missions = {mission.name: mission for mission in box.missions}

    def of(self, view: Json) -> list[Json]:
        """A row for each seat. Tiles beyond the best six score as discards, and still count for missions."""
        holdings = [self.holding(view, seat) for seat in range(len(view["players"]))]
        hands = [[tile.number for tile in tiles] for tiles, _ in holdings]
        made = [len(player["discard_rounds"]) for player in view["players"]]
        missions = [self.missions[mission["name"]] for mission in view["missions"]]
        measures = [
            [scoring.measure(mission, hand, made[seat]) for seat, hand in enumerate(hands)]
            for mission in missions
        ]
        awards = list(map(scoring.mission_awards, missions, measures))
        rows = []
        for seat, (tiles, guessed) in enumerate(holdings):
            points = sorted((tile.points for tile in tiles), reverse=True)
            characters = sum(points[:HAND])
            discards = made[seat] + len(points[HAND:])
            won = [each[seat] for each in awards]
            rows.append(
                {
                    "characters": characters,
                    "discards": discards,
                    "measures": [each[seat] for each in measures],
                    "missions": won,
                    "total": characters + discards + sum(won),
                    "guessed": guessed,
                }
            )
        return rows

    def holding(self, view: Json, seat: int) -> tuple[list[Tile], bool]:
        """The seat's tiles, in hand and in play, and whether any of them is a guess."""
        player = view["players"][seat]
        in_play = tiles_in_play(view, seat)
        names = [name for name in in_play if name]
        if player["hand"] is not None:
            return [self.tiles[name] for name in names + [tile["name"] for tile in player["hand"]]], False
        names += [each["name"] for each in player["dossier"] if each["whereabouts"] in ("in hand", "kept")]
        unsure = [self.tiles[each["name"]] for each in player["dossier"] if each["whereabouts"] == "unsure"]
        unsure.sort(key=lambda tile: (tile.points, tile.strength), reverse=True)
        kept = unsure[: player["hand_size"] + len(in_play) - len(names)]
        return [self.tiles[name] for name in names] + kept, bool(kept)


def tiles_in_play(view: Json, seat: int) -> list[str | None]:
    """The seat's tiles that will reach its hand by the round's end. One that the viewer cannot see is None."""
    spies = [space["character"] for board in view["boards"] for space in board["spaces"]]
    placed = [spy["tile"] and spy["tile"]["name"] for spy in spies if spy and spy["owner"] == seat]
    lent = [
        each["name"] for player in view["players"] for each in player["borrowed"] if each["owner"] == seat
    ]
    won = [
        reward["tile"]["name"]
        for board in view["boards"]
        if board["count"]
        for reward, taker in zip(board["rewards"], board["count"]["takers"], strict=False)
        if taker == seat
    ]
    return placed + lent + won
