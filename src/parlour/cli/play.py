"""`parlour play`"""

from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer

from parlour.bots import Bot, bot
from parlour.cli.common import GameId, PackPath, Players, Settings, load_game, parse_settings, stand_in_note
from parlour.cli.running import bot_names, check_writable, with_decks
from parlour.cli.terminal import narrate, show, show_ending
from parlour.core import BadInput, IllegalAction, State, secret_seed
from parlour.core.record import Record

THINKING_SECONDS = 1.0


def play(
    game_id: GameId,
    players: Players = None,
    bots: Annotated[str, typer.Option(help="Your opponents: one name for all, or one for each.")] = "medium",
    seat: Annotated[int, typer.Option(min=1, help="Your seat, counting from 1.")] = 1,
    seed: Annotated[int | None, typer.Option(help="Deals the same game every time.")] = None,
    pack: PackPath = None,
    decks: Annotated[
        list[Path] | None,
        typer.Option("--deck", metavar="FILE", help="A deck list for seat 1. Repeat it for the next seats."),
    ] = None,
    settings: Settings = None,
    record_to: Annotated[Path | None, typer.Option("--record", help="Save the game here as it goes.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Play on in this record, and save to it.")] = None,
) -> None:
    """Play against bots in the terminal."""
    levels = bot_names(bots)
    check_writable(record_to)
    if record_to and record_to != resume and record_to.exists():
        raise BadInput(f"{record_to} is already there. Play on in it with --resume, or name another file.")
    if resume:
        if players or pack or decks or settings:
            raise typer.BadParameter(
                "a record has its own players, pack, decks and options.", param_hint="--resume"
            )
        record = resumed(resume, game_id)
        game = record.game
    else:
        size = len(levels) + 1 if players is None and len(levels) > 1 else players
        game = with_decks(load_game(game_id, size, pack, parse_settings(settings)), decks)
    level_of = seat_bots(game.players, seat - 1, levels)
    opponents = {other: opponent(level, other, seed) for other, level in level_of.items()}
    if not resume:
        names = [f"Player {each + 1} ({level_of.get(each, 'you')})" for each in range(game.players)]
        record = Record.begin(game, secret_seed() if seed is None else seed, names)
    record.bots = [level_of.get(each) for each in range(game.players)]
    show(f"{game.title}. {stand_in_note(game)}\nAnswer with a number or a move's text; `quit` stops.\n")
    run(record, seat - 1, opponents, record_to or resume)


def resumed(path: Path, game_id: str) -> Record:
    """A record to play on in. Whoever had resigned is back in the game."""
    record = Record.read(path)
    if record.game.id != game_id:
        raise BadInput(f"{path}: this is a record of {record.game.id}, not {game_id}.")
    if record.workbench:
        raise BadInput(f"{path}: this is a record of a workbench, not a game, so it cannot be played on.")
    if not record.state.is_over():
        record.resigned.clear()
    return record


def seat_bots(players: int, own_seat: int, levels: list[str]) -> dict[int, str]:
    if own_seat >= players:
        raise BadInput(f"There is no seat {own_seat + 1} at a table of {players}.")
    others = [other for other in range(players) if other != own_seat]
    if len(levels) not in (1, len(others)):
        raise BadInput(f"{len(levels)} bots were named for {len(others)} opponents.")
    return dict(zip(others, cycle(levels)))


def opponent(level: str, seat: int, seed: int | None) -> Bot:
    """With a seed its budget is by count, so that the same answers give the same game."""
    return bot(level, seconds=THINKING_SECONDS) if seed is None else bot(level, seed + seat + 1)


def run(record: Record, seat: int, opponents: dict[int, Bot], path: Path | None) -> None:
    presenter = record.game.presenter()
    orders = {order.name: order.default for order in presenter.orders}
    narrate(record.scenes(), seat, record.names)
    try:
        while not (state := record.state).is_over():
            action: int | None
            if state.to_act() != seat:
                action = opponents[state.to_act()].choose(state)
            elif (action := presenter.automatic(state, orders, among_people=False)) is None:
                if path:
                    record.write(path)
                action = ask(state, record.names)
            narrate(record.play(action).scenes, seat, record.names)
        show_ending(record)
    except (EOFError, KeyboardInterrupt):
        show("\nStopped." + (f" `parlour play {record.game.id} --resume {path}` plays on." if path else ""))
    if path:
        record.write(path)


def ask(state: State, names: list[str]) -> int:
    seat, presenter = state.to_act(), state.game.presenter()
    view, legal = state.view(seat), state.legal_actions()
    show(f"\n{presenter.text(view, seat, names)}\n\n{presenter.prompt(view, seat, names).text}")
    menu = {str(number): action for number, action in enumerate(legal, 1)}
    for number, action in menu.items():
        text = state.describe(action)
        label = presenter.label(view, text, names)
        show(f"  {number}. {label}" + (f"  [{text}]" if label.casefold() != text.casefold() else ""))
    while (answer := input("> ").strip()).lower() != "quit":
        try:
            action = menu[answer] if answer in menu else state.parse(answer)
            state.clone().apply(action)
        except IllegalAction as refusal:
            show(f"{refusal} Answer with a number from 1 to {len(legal)}.")
        else:
            return action
    raise EOFError
