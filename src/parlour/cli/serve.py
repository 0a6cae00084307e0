"""`parlour serve`"""

from dataclasses import fields
from typing import Annotated

import typer

from parlour.cli.common import build_note, note, parse_settings
from parlour.core import COMPILED
from parlour.core.errors import suggestion
from parlour.tables.limits import Limits


def parse_limits(settings: list[str] | None) -> Limits:
    names = [field.name for field in fields(Limits)]
    given = parse_settings(settings)
    for name, value in given.items():
        if name not in names:
            raise typer.BadParameter(
                f'There is no limit "{name}". {suggestion(name, names)}', param_hint="--limit"
            )
        if not str(value).isdecimal():
            raise typer.BadParameter(f'{name} must be a whole number, not "{value}".', param_hint="--limit")
    return Limits(**{name: int(str(value)) for name, value in given.items()})


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets friends on your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: Annotated[
        str | None,
        typer.Option(metavar="PATH_OR_URL", envvar="PARLOUR_DB", help="A SQLite file, or postgresql://…"),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, help="Server processes. More than one needs PostgreSQL.")
    ] = 1,
    browser: Annotated[bool, typer.Option(help="Open the home page.")] = True,
    expire_days: Annotated[
        float | None, typer.Option(min=0, help="Delete unfinished tables that have been idle this long.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit. May be repeated.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME=module:Class", help="Offer a bot of your own at tables.")
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help='Where notifications may be posted: an address, "known" (the default) or "none". May be repeated.',
        ),
    ] = None,
) -> None:
    """Run the server."""
    from parlour.bots import roster
    from parlour.store.database import default_location
    from parlour.tables.push.services import parse_services
    from parlour.web.http import server
    from parlour.web.http.settings import Settings

    if not COMPILED:
        note(build_note())
    settings = Settings(
        db or default_location(),
        None,
        expire_days,
        parse_limits(limit),
        roster(bot or []),
        parse_services(push_service or ["known"]),
    )
    server.serve(settings, host, port, workers, browser)
