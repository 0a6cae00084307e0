"""Who sits where: taking a seat, giving one to a bot, and moving one to another device."""

import hmac
import unicodedata
from collections.abc import Iterable, Sequence

from parlour.core import BadInput
from parlour.store.database import new_id
from parlour.tables import clocks
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import LONGEST_NAME, Head, Seat, hashed, one_line
from parlour.tables.table import Table

BOT_NAMES = ("Cog", "Sprocket", "Pinion", "Ratchet", "Gimbal", "Rivet", "Bobbin")
LONGEST_NEWS = 200
MOST_DEVICES_TOLD = 12  # Of those that no longer have a seat, and so have nothing to cover.


def bot_seat(number: int, level: str) -> Seat:
    return Seat(name=BOT_NAMES[number], bot=level)


def person_seat(number: int, name: str, visitor: str | None = None, deck: object = None) -> Seat:
    name = one_line(name, LONGEST_NAME, "A name") if name.strip() else f"Player {number + 1}"
    return Seat(name=name, visitor=visitor, deck=deck)


def distinct_name(name: str, number: int, taken: Iterable[str]) -> str:
    """The name for a seat, with the seat's number added if it looks like one that is taken."""

    def look(text: str) -> str:
        visible = (char for char in text if unicodedata.category(char) != "Cf")
        return unicodedata.normalize("NFKC", "".join(visible)).casefold()

    looks = set(map(look, taken))
    while look(name) in looks:
        name = f"{name} ({number + 1})"
    return name


def with_distinct_names(seats: Sequence[Seat]) -> list[Seat]:
    """Where a person and a bot have one name, the person keeps it."""
    names: dict[int, str] = {}
    for number, seat in sorted(enumerate(seats), key=lambda each: each[1].bot is not None):
        names[number] = seat.name and distinct_name(seat.name, number, names.values())
    return [seat.model_copy(update={"name": names[number]}) for number, seat in enumerate(seats)]


def free_seats(head: Head) -> list[int]:
    return [number for number, seat in enumerate(head.seats) if seat.is_free]


def fill(table: Table, number: int, seat: Seat) -> None:
    """The game starts when the last seat is filled."""
    if number not in free_seats(table.head):
        raise NotNow("That seat has been taken.")
    seat.name = distinct_name(seat.name, number, table.head.names)
    table.head.seats[number] = seat
    start_if_full(table, seat.visitor or table.head.host)


def start_if_full(table: Table, starter: str | None = None) -> None:
    """`starter` is the visitor who filled the last seat. The clock waits for the other people to come."""
    game = table.game  # Building it refuses an illegal deck now, and not once the last person has come.
    if not free_seats(table.head):
        table.head.rules_version = game.rules_version
        if starter is not None:
            clocks.await_people(table.head, starter)
        table.start()


def sit_down(table: Table, visitor: str, name: str, deck: object = None) -> None:
    table.require_real_game()
    if table.head.seats_of(visitor):
        raise NotNow("You have a seat at this table already.")
    if not (free := free_seats(table.head)):
        raise NotNow("Every seat has been taken, but you can watch.")
    fill(table, free[0], person_seat(free[0], name, visitor, deck))


def stand_up(table: Table, number: int, visitor: str) -> None:
    """Before the game starts, anyone may free their own seat, and the host any."""
    head = table.head
    if head.status != "lobby":
        raise NotNow("The game has started. You can resign from it.")
    if number not in range(len(head.seats)):
        raise BadInput(f"There is no seat {number + 1} at this table.")
    if number not in head.seats_of(visitor):
        require_host(head, visitor)
    head.seats[number] = Seat()


def require_host(head: Head, visitor: str) -> None:
    if visitor != head.host:
        raise NotAllowed("Only the person who set this table up can do that.")


def same(stored: str | None, token: str) -> bool:
    return stored is not None and hmac.compare_digest(stored, hashed(token))


def seat_with_token(head: Head, token: str) -> int:
    for number, seat in enumerate(head.seats):
        if same(seat.token, token):
            return number
    raise NotAllowed("That token is for no seat at this table.")


def new_link(table: Table, seat: int) -> str:
    """A secret that moves the seat once. Only its hash is kept, so asking again replaces it."""
    table.require_real_game()
    link = new_id()
    table.head.seats[seat].link = hashed(link)
    return link


def tell_device(head: Head, visitor: str, news: str) -> None:
    """In a game with secrets, the device is covered until somebody there has read this."""
    unread = head.device_news.pop(visitor, "").removesuffix(news)
    head.device_news[visitor] = f"{unread} {news}".strip() if len(unread) < LONGEST_NEWS else news
    seatless = [each for each in head.device_news if each != visitor and not head.seats_of(each)]
    for oldest in seatless[:-MOST_DEVICES_TOLD]:
        del head.device_news[oldest]


def uncover(table: Table, visitor: str) -> None:
    table.head.device_news.pop(visitor, None)


def hand_over(table: Table, giver: str, taker: str) -> None:
    """Gives one visitor's seats to another, with the table itself if they set it up."""
    head = table.head
    given, has_others = head.seats_of(giver), bool(head.seats_of(taker))
    for number in given:
        head.seats[number].visitor, head.seats[number].link = taker, None
    head.host = taker if head.host == giver else head.host
    head.device_news.pop(giver, None)
    if given and has_others and head.status == "playing":
        tell_device(head, taker, f"This device now also plays for {head.names_of(given)}.")


def drop_links(table: Table, visitor: str) -> None:
    for number in table.head.seats_of(visitor):
        table.head.seats[number].link = None


def move_seat(table: Table, link: str, visitor: str) -> None:
    """Gives a seat to the browser that brings its link, or the token that the JSON routes gave out."""
    head = table.head
    for seat in head.seats:
        if same(seat.link, link) or same(seat.token, link):
            if (
                seat.visitor is not None
                and head.host == seat.visitor
                and len(head.seats_of(seat.visitor)) == 1
            ):
                head.host = visitor
            if seat.visitor != visitor:
                if seat.visitor is not None:
                    tell_device(head, seat.visitor, f"{seat.name}'s seat has moved to another device.")
                tell_device(head, visitor, f"{seat.name}'s seat is now on this device.")
            seat.visitor, seat.link = visitor, None
            return
    raise BadInput("That link has been used or replaced. Make a new one on the device that has the seat.")
