"""What the lab's commands share: their options, their workers and Ctrl-C."""

import contextlib
import signal
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from parlour.cli.common import build_note, note
from parlour.core import COMPILED, BadInput, Game, Json
from parlour.core.decks import DECKS, Deck, DeckRules

if TYPE_CHECKING:
    from parlour.lab.runners import Runner

INTERRUPTED = 130
"""The shell's exit status for Ctrl-C."""

Bots = Annotated[
    str, typer.Option(help="One bot for every seat, or one for each: hard,medium. Your own is module:Class.")
]
Simulations = Annotated[int | None, typer.Option(min=1, help="The hard bot's budget for a decision.")]
Seed = Annotated[int, typer.Option(help="One seed gives one result.")]
Decks = Annotated[
    list[Path] | None,
    typer.Option(
        "--deck", metavar="FILE", help="A deck list. Starter decks fill any other seats. May be repeated."
    ),
]
Page = Annotated[
    Path | None, typer.Option("--report", metavar="FILE.html", help="Write the report as a page.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=1024, help="How many processes play. By default, one a core.")
]
ClusterAddress = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler at this address."),
]


def bot_names(bots: str) -> list[str]:
    return [name.strip() for name in bots.split(",")]


def table_size(players: int | None, bots: str, decks: list[Path] | None) -> int | None:
    """As many as were asked for, or else as many as there are bots or decks."""
    named = max(len(bot_names(bots)), len(decks or []))
    return players if players is not None or named == 1 else named


def rules_of(game: Game) -> DeckRules:
    rules = game.deck_rules()
    if rules is None:
        raise BadInput(f"Players bring no decks to {game.title}. For your own cards, use --pack.")
    return rules


def read_deck(game: Game, path: Path) -> Deck:
    from parlour.packs.decks import reader_for

    rules = rules_of(game)
    reading = reader_for(rules).review_file(path)
    for warning in reading.warnings:
        note(f"Warning: {warning}")
    if faults := rules.faults(reading.cards):
        raise BadInput(f"{path}: {' '.join(faults)}")
    return reading.cards


def with_decks(game: Game, paths: list[Path] | None) -> Game:
    """The game with these deck lists, each named after its file."""
    if not paths:
        return game
    decks: list[Json] = []
    for path in paths:
        cards, name = read_deck(game, path), path.stem
        while name in game.pack.decks or any(name == deck["name"] for deck in decks):
            name += "′"
        decks.append({"name": name, "cards": cards})
    named = game.options.get(DECKS.name) or []
    return type(game)(game.players, game.pack, {**game.options, DECKS.name: [*decks, *named]})


def check_writable(path: Path | None) -> None:
    """Refuses a path before the games are played, not after."""
    if path is not None and (path.is_dir() or not path.parent.is_dir()):
        fault = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
        raise BadInput(f"{path} cannot be written: {fault}.")


def make_folder(path: Path | None) -> None:
    try:
        if path is not None:
            path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"The folder {path} cannot be made: {error.strerror}.") from None


def pack_title(pack: Path | None) -> str:
    return pack.resolve().name if pack else ""


def leave_unfinished(runner: "Runner") -> NoReturn:
    raise typer.Exit(1 if runner.failed else INTERRUPTED)


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
    note(f"Wrote {path}.")


@contextlib.contextmanager
def working(
    jobs: int | None, cluster: str | None, total: int, done: Callable[[], float] | None = None
) -> Iterator[tuple["Runner", Callable[[str], None]]]:
    """A runner with a progress bar, and a way to rename the bar. Ctrl-C stops the games but not the command.

    The bar counts results, unless `done` says how much of the total is done.
    """
    from rich.console import Console
    from rich.progress import Progress

    from parlour.lab.runners import runner_for

    if jobs is not None and cluster is not None:
        raise typer.BadParameter("a cluster has its own number of workers.", param_hint="--jobs")
    if not COMPILED:
        note(build_note())
    started = time.perf_counter()
    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    with runner_for(jobs, cluster) as runner, progress:
        bar = progress.add_task("Playing", total=total)
        runner.tick = lambda: progress.update(bar, completed=done()) if done else progress.advance(bar)
        runner.warn = note
        before = signal.signal(signal.SIGINT, lambda *_: runner.stop.set())
        try:
            yield (
                runner,
                lambda stage: (
                    note(f"{stage}.") if progress.disable else progress.update(bar, description=stage)
                ),
            )
        finally:
            signal.signal(signal.SIGINT, before)
        ending = "Stopped after" if runner.stop.is_set() else "Played in"
    note(f"{ending} {time.perf_counter() - started:.1f} s.")
