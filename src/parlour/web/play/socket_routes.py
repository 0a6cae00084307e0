"""A table's WebSocket. By it a page hears of changes, answers its questions, and says how it is being watched."""

import asyncio
import contextlib
import logging
from typing import Annotated, Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError

from parlour.core import BadInput, IllegalAction, Json, ParlourError
from parlour.store import StoreUnavailable, tables, talk
from parlour.tables.errors import NoSuchTable, NotAllowed, TooMuch, logging_errors
from parlour.tables.table import Table
from parlour.web.http.errors import status_and_message
from parlour.web.http.guards import address_of
from parlour.web.http.site import Site, device_of, site_of
from parlour.web.play.connection import ChangedHands, Connection, NotReading, encoded
from parlour.web.play.frames import Viewpoint
from parlour.web.play.seat_routes import require_holder
from parlour.web.play.updates import Shown, Since

log = logging.getLogger(__name__)
router = APIRouter(include_in_schema=False)

LONGEST_REASON = 123  # Bytes, by the WebSocket protocol.
TRY_AGAIN_LATER, TABLE_GONE = 1013, 4404


class Answer(BaseModel):
    seat: int
    prompt: str
    actions: Annotated[list[str], Field(min_length=1)]


def refusal(answer: Answer, error: Exception) -> Json:
    """The reply, with the status and the words that the POST route would give."""
    status, message = status_and_message(error)
    rule = {"rule": error.rule} if isinstance(error, IllegalAction) else {}
    return {"prompt": answer.prompt, "status": status, "detail": message, **rule}


def save_answer(site: Site, table_id: str, connection: Connection, answer: Answer) -> None:
    """Runs in a thread, and to its end even if the page has gone."""
    broadcasts = site.broadcasts

    def play(table: Table) -> None:
        require_holder(connection.visitor, table, answer.seat).answer(
            answer.seat, answer.prompt, answer.actions
        )

    def saved(table: Table) -> None:
        if connection.reply is not None:
            connection.post_reply({})
        connection.reply = {"prompt": answer.prompt, "status": 200}
        broadcasts.hear(table_id, tables.TOPIC, table)

    try:
        # A replaced key makes no move, even before this server has heard of it.
        if connection.device != connection.visitor != site.host.devices.visitor(connection.device):
            raise NotAllowed("This browser's private key has been replaced.")
        table, _ = site.host.change(table_id, play, untold=broadcasts.table_saved)
    except Exception as error:
        if not isinstance(error, ParlourError):
            log.exception("An answer could not be carried out.")
        broadcasts.soon(connection.post, encoded({"reply": refusal(answer, error)}))
    else:
        broadcasts.soon(saved, table)


def take_answer(site: Site, table_id: str, connection: Connection, text: str) -> None:
    try:
        answer = Answer.model_validate_json(text)
    except ValidationError:
        raise BadInput("The page sent something that cannot be read.") from None
    try:
        site.rates.count_request(address_of(connection.socket))
    except TooMuch as error:
        connection.post(encoded({"reply": refusal(answer, error)}))
    else:
        site.broadcasts.saving.submit(save_answer, site, table_id, connection, answer)


async def listen(site: Site, table_id: str, connection: Connection) -> None:
    while (message := await connection.socket.receive())["type"] != "websocket.disconnect":
        text = message.get("text") or ""
        if text not in ("looking", "away", "animated", "still"):
            take_answer(site, table_id, connection, text)
            continue
        site.rates.count_request(address_of(connection.socket))
        if text in ("animated", "still"):
            connection.animated = text == "animated"
        elif connection.visit is not None:
            with logging_errors():
                await asyncio.to_thread(site.host.talk.set_looking, connection.visit, text == "looking")


def arrive(site: Site, table_id: str, connection: Connection) -> None:
    connection.visitor = site.host.devices.visitor(connection.device)
    table = site.host.get(table_id)
    with logging_errors():  # A table can still be watched while the disk is full.
        site.host.arrive(table, connection.visitor)
        connection.visit = site.host.talk.arrive(table_id, connection.visitor)


def leave(site: Site, table_id: str, visit: str) -> None:
    with logging_errors():
        site.host.talk.leave(visit)
        site.broadcasts.notify(table_id, talk.TOPIC)


async def attend(site: Site, table_id: str, connection: Connection) -> None:
    """Until the page goes, or there is a reason to send it away, which is raised."""
    await asyncio.to_thread(arrive, site, table_id, connection)
    site.broadcasts.join(table_id, connection)
    tasks = [
        asyncio.create_task(job) for job in (connection.send_posted(), listen(site, table_id, connection))
    ]
    try:
        await asyncio.to_thread(site.broadcasts.check_devices, [connection])  # It may have changed meanwhile.
        awaited: list[asyncio.Future[Any]] = [connection.ended, *tasks]
        done, _ = await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
        for each in done:
            if (reason := each.result()) is not None:
                raise reason
    finally:
        for task in tasks:
            task.cancel()
        site.broadcasts.leave(table_id, connection)
        if connection.visit is not None:
            asyncio.get_running_loop().run_in_executor(None, leave, site, table_id, connection.visit)


@router.websocket("/t/{table_id}/live")
async def live(
    socket: WebSocket, table_id: str, seat: int | None = None, since: Since = "now", animated: bool = True
) -> None:
    site = site_of(socket)
    await socket.accept()
    connection = Connection(socket, device_of(socket), Shown(Viewpoint(seat), since), animated)
    # A page that does not read would not hear why it is dropped.
    with contextlib.suppress(WebSocketDisconnect, NotReading):
        try:
            with site.rates.connection(address_of(socket)):
                await attend(site, table_id, connection)
        except (NoSuchTable, ChangedHands):
            await socket.close(TABLE_GONE)  # The page loads itself again.
        except StoreUnavailable:
            await socket.close(TRY_AGAIN_LATER, "The server cannot use its database just now.")
        except ParlourError as error:
            await socket.close(TRY_AGAIN_LATER, str(error).encode()[:LONGEST_REASON].decode(errors="ignore"))
