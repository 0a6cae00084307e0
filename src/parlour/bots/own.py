"""Users' own bots, named as `module:Class`. Naming one runs its code, so no such name may come from the web."""

import importlib
import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType

from parlour.bots.base import Bot
from parlour.core.errors import BadInput, suggestion


def own_bot_type(name: str) -> type[Bot]:
    module_name, _, class_name = name.partition(":")
    if module_name.endswith(".py"):
        raise BadInput(
            f'The bot "{name}" names a file. Name its module: {Path(module_name).stem}:{class_name}.'
        )
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]):
        raise BadInput(f'The bot "{name}" is not of the form module:Class.')
    module = import_from_here(module_name)
    found = getattr(module, class_name, None)
    if found is None:
        bots = [key for key, value in vars(module).items() if is_bot(value) and value is not Bot]
        raise BadInput(
            f'The module {module_name} has no "{class_name}". {suggestion(class_name, bots)}'.strip()
        )
    if not is_bot(found):
        raise BadInput(f'The bot "{name}" must be a subclass of parlour.Bot.')
    if inspect.isabstract(found):
        raise BadInput(f'The bot "{name}" must define {", ".join(sorted(found.__abstractmethods__))}.')
    bot_type: type[Bot] = found
    return bot_type


def is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)


def import_from_here(name: str) -> ModuleType:
    """An installed module, or else one in the current folder, where a command does not look unaided."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return importlib.import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise BadInput(f'There is no module "{name}", installed or in {here}.') from error
        raise BadInput(f"The module {name} cannot be imported: {place_and_cause(error)}") from error


def place_and_cause(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename}, line {error.lineno}: {error.msg}."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{frame.filename}, line {frame.lineno}: {type(error).__name__}: {error}"


def build(bot_type: type[Bot], **offered: object) -> Bot:
    """A bot, given those of the offered keywords that its constructor names."""
    signature = inspect.signature(bot_type)
    takes_any = any(each.kind is each.VAR_KEYWORD for each in signature.parameters.values())
    keywords = {
        key: value
        for key, value in offered.items()
        if value is not None and (key in signature.parameters or (takes_any and key == "seed"))
    }
    if "seed" in signature.parameters:
        keywords["seed"] = offered["seed"]
    try:
        signature.bind(**keywords)
    except TypeError as error:
        known = ", ".join(offered)
        raise BadInput(f"The bot {bot_type.__name__} cannot be made from {known}: {error}.") from error
    return bot_type(**keywords)  # type: ignore[arg-type]
