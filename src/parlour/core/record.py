"""Records: whole games as they were played, to keep, replay and resume."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from parlour.core import registry
from parlour.core.contract import Json, State
from parlour.core.english import listed
from parlour.core.errors import BadInput
from parlour.core.events import Event, Scene
from parlour.core.game import Game
from parlour.core.options import as_stored
from parlour.core.pack import Pack
from parlour.core.workbench import OPENING_EVENT

RECORD_FORMAT = 2
LONGEST_NAME = 200


def store_scenes(scenes: Sequence[Scene]) -> list[Json]:
    return [
        {
            "events": [event.to_json() for event in scene.events],
            "snapshot": scene.state.snapshot(),
            "reveals": scene.reveals,
        }
        for scene in scenes
    ]


def restore_scenes(game: Game, stored: Sequence[Json]) -> list[Scene]:
    """Scenes as they were stored. No rule is run, so they still show what happened after a rule is fixed."""
    return [
        Scene(
            [Event.from_json(event) for event in scene["events"]],
            game.restore(scene["snapshot"]),
            scene["reveals"],
        )
        for scene in stored
    ]


def opens_a_workbench(opening: Sequence[Scene]) -> bool:
    first = opening[0]
    return bool(first.state.game.workbench_type and first.events and first.events[0].kind == OPENING_EVENT)


def are_bots(bots: object, players: int) -> bool:
    if not isinstance(bots, list) or len(bots) != players:
        return False
    return all(bot is None or (isinstance(bot, str) and 0 < len(bot) <= LONGEST_NAME) for bot in bots)


def with_repeats_named(pack: Json) -> Json:
    """A stored pack in which a picture that has come before is `{"as": its first key}`."""
    first: dict[str, str] = {}
    pictures = {
        key: url if first.setdefault(url, key) == key else {"as": first[url]}
        for key, url in pack.get("pictures", {}).items()
    }
    return pack | {"pictures": pictures} if pictures else pack


def with_repeats_filled_in(pack: Json) -> Json:
    pictures: dict[str, str] = {}
    for key, url in pack.get("pictures", {}).items():
        pictures[key] = url if isinstance(url, str) else pictures[url["as"]]
    return pack | {"pictures": pictures}


def recheck(game_type: type[Game], pack: Pack) -> None:
    if game_type.pack_format is None:
        if pack != Pack():
            raise BadInput(f"This record holds a pack, and {game_type.title} takes none.")
        return
    try:
        game_type.pack_format.recheck(pack)
    except BadInput as error:
        raise BadInput(f"The pack in this record does not pass its check:\n{error}") from error


@dataclass(frozen=True)
class Move:
    """One decision, and the scenes that followed it. It is `covered` if a bot made it in a person's seat."""

    seat: int
    action: str
    scenes: list[Scene]
    covered: bool = False


def winners_without(state: State, resigned: Sequence[int]) -> list[int]:
    """The winners of a finished game. If all of them had resigned, the best of the others win instead."""
    winners = [seat for seat in state.winners() if seat not in resigned]
    if winners or not state.winners():
        return winners
    scores = state.game.presenter().standings(state.view(None))
    remaining = [seat for seat in range(state.game.players) if seat not in resigned]
    best = max((scores[seat] for seat in remaining), default=None)
    return [seat for seat in remaining if scores[seat] == best]


@dataclass
class Record:
    """A game, finished or not. It holds every secret."""

    game: Game
    seed: int
    names: list[str]
    opening: list[Scene]
    moves: list[Move] = field(default_factory=list)
    rules_version: int = 1
    resigned: list[int] = field(default_factory=list)
    workbench: bool = False
    """Whether it is a designer's trial, in which pieces were placed by hand. Leave it out of any statistics."""
    bots: list[str | None] | None = None
    """The bot in each seat, or None for a person. An older record does not say."""

    @classmethod
    def begin(cls, game: Game, seed: int, names: Sequence[str]) -> "Record":
        return cls(game, seed, list(names), game.opening(seed), rules_version=game.rules_version)

    @property
    def state(self) -> State:
        """A copy of the latest state."""
        return (self.moves[-1].scenes if self.moves else self.opening)[-1].state.clone()

    def winners(self) -> list[int]:
        """Nobody who resigned wins. If resigning is what ended the game, everyone else does."""
        state = self.state
        if state.is_over():
            return winners_without(state, self.resigned)
        return [seat for seat in range(self.game.players) if self.resigned and seat not in self.resigned]

    def why_unfinished(self) -> str:
        if self.workbench:
            return "This was a workbench, not a game."
        resigned = listed([self.names[seat] for seat in self.resigned], "")
        return f"{resigned} resigned." if resigned else "The game is unfinished."

    def play(self, action: int) -> Move:
        """Makes a decision and adds it, or raises `IllegalAction`."""
        state = self.state
        move = Move(state.to_act(), state.describe(action), state.step(action))
        self.moves.append(move)
        return move

    def scenes(self) -> Iterator[Scene]:
        yield from self.opening
        for move in self.moves:
            yield from move.scenes

    def to_json(self) -> Json:
        pack = self.game.pack
        has_repeats = len(set(pack.pictures.values())) < len(pack.pictures)
        return {
            # Format 2 adds nothing else, and older servers read format 1.
            "format": RECORD_FORMAT if has_repeats else 1,
            "game": self.game.id,
            "rules_version": self.rules_version,
            "names": self.names,
            "options": self.game.options,
            "seed": str(self.seed),
            "resigned": self.resigned,
            **({"workbench": True} if self.workbench else {}),
            **({} if self.bots is None else {"bots": self.bots}),
            "pack": with_repeats_named(pack.to_json()),
            "opening": store_scenes(self.opening),
            "moves": [
                {"seat": move.seat, "action": move.action, "scenes": store_scenes(move.scenes)}
                | ({"covered": True} if move.covered else {})
                for move in self.moves
            ],
        }

    @classmethod
    def from_json(
        cls, stored: Json, trusted: bool = True, check: Callable[[type[Game], Pack], None] = recheck
    ) -> "Record":
        """A record that is not `trusted`, such as a user's file, has its pack checked before it is used."""
        try:
            if stored["format"] > RECORD_FORMAT:
                raise BadInput(f"This record is in format {stored['format']}, from a newer Parlour.")
            names = [str(name) for name in stored["names"]]
            if max(map(len, names), default=0) > LONGEST_NAME:
                raise BadInput(f"This record is damaged: a name can have {LONGEST_NAME} characters at most.")
            pack = Pack.from_json(with_repeats_filled_in(stored["pack"]))
            game_type = registry.game_type(stored["game"])
            if not trusted:
                check(game_type, pack)
            game = game_type(len(names), pack, as_stored(game_type.declared_options, stored["options"]))
            opening = restore_scenes(game, stored["opening"])
            moves = [
                Move(
                    move["seat"],
                    move["action"],
                    restore_scenes(game, move["scenes"]),
                    move.get("covered") is True,
                )
                for move in stored["moves"]
            ]
            if not opening or not all(move.scenes for move in moves):
                raise BadInput("This record is damaged: a move has no scenes.")
            resigned = list(stored["resigned"])
            if not {*resigned, *(move.seat for move in moves)} <= set(range(game.players)):
                raise BadInput("This record is damaged: it names a seat that the game did not have.")
            if not isinstance(workbench := stored.get("workbench", False), bool):
                raise BadInput('This record is damaged: its "workbench" is neither true nor false.')
            workbench |= opens_a_workbench(opening)  # An older Parlour drops the field.
            if (bots := stored.get("bots")) is not None and not are_bots(bots, game.players):
                raise BadInput('This record is damaged: its "bots" are not a name or null for each seat.')
            seed, rules_version = int(stored["seed"]), int(stored["rules_version"])
            return cls(game, seed, names, opening, moves, rules_version, resigned, workbench, bots)
        except BadInput:
            raise
        except KeyError as error:
            raise BadInput(f"This is not a whole Parlour record: it has no {error}.") from error
        except (TypeError, ValueError, AttributeError, IndexError) as error:
            raise BadInput(f"This is not a Parlour record, or is damaged: {error}.") from error

    def write(self, path: Path) -> None:
        """Saves the record. The file is replaced only once the new one is whole."""
        draft = path.with_name(f"{path.name}.part")
        try:
            draft.write_text(json.dumps(self.to_json(), ensure_ascii=False), encoding="utf-8")
            draft.replace(path)
        except OSError as error:
            raise BadInput(f"{path}: cannot be written: {error.strerror}.") from error

    @classmethod
    def read(cls, path: Path) -> "Record":
        from parlour.core.record_files import outline

        try:
            return cls.from_json(outline(path.read_bytes(), RECORD_FORMAT), trusted=False)
        except OSError as error:
            raise BadInput(f"{path}: cannot be read: {error.strerror}.") from error
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from error
        except (ValueError, RecursionError) as error:
            raise BadInput(f"{path}: this is not a Parlour record, which is JSON: {error}.") from error
