"""`parlour play`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.bots import Bot, bot
from parlour.cli.common import GameId, PackPath, Players, Settings, load_game, parse_settings, stand_in_note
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
    settings: Settings = None,
    record_to: Annotated[Path | None, typer.Option("--record", help="Save the game here as it goes.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Play on in this record, and save to it.")] = None,
) -> None:
    """Play against bots in the terminal."""
    levels = [name.strip() for name in bots.split(",")]
    if resume:
        record = Record.read(resume)
        game = record.game
        if game.id != game_id:
            raise BadInput(f"{resume}: this is a record of {game.id}, not {game_id}.")
    else:
        size = players or (len(levels) + 1 if len(levels) > 1 else None)
        game = load_game(game_id, size, pack, parse_settings(settings))
    if seat > game.players:
        raise BadInput(f"There is no seat {seat} at a table of {game.players}.")
    if len(levels) not in (1, game.players - 1):
        raise BadInput(f"{len(levels)} bots were named for {game.players - 1} opponents.")
    others = [other for other in range(game.players) if other != seat - 1]
    level_of = dict(zip(others, levels * (len(others) // len(levels)), strict=True))
    opponents = {
        other: bot(level, seed + other + 1, None)
        if seed is not None
        else bot(level, seconds=THINKING_SECONDS)
        for other, level in level_of.items()
    }
    if not resume:
        names = [f"Player {each + 1} ({level_of.get(each, 'you')})" for each in range(game.players)]
        record = Record.begin(game, secret_seed() if seed is None else seed, names)
    show(f"{game.title}. {stand_in_note(game)}\nAnswer with a number or a move's text; `quit` stops.\n")
    run(record, seat - 1, opponents, record_to or resume)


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
        show_ending(state, record.names)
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
