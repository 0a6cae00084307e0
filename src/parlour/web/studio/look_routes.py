"""The Look tab of a pack's page: choosing backs and icons, and colouring frames."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Form, Request, UploadFile
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput
from parlour.packs.look_pictures import BACK, Slot
from parlour.packs.pictures import making_print_copies, read_picture
from parlour.studio import look_edits
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.studio.access import PACK_PATH, Own, back_to, revise
from parlour.web.studio.gallery_routes import LOOK_TAB, gallery_page

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

Field = Annotated[str, Form()]


def saved(
    request: Request, studio_pack: StudioPack, edit: Callable[[StudioPack], None], done: str = ""
) -> RedirectResponse | HTMLResponse:
    try:
        notice = revise(request, studio_pack, edit)
    except BadInput as error:
        return gallery_page(request, studio_pack, LOOK_TAB, problem=f"Nothing was changed. {error}")
    return back_to(studio_pack, f"?table={LOOK_TAB}#pieces", notice or done)


@router.post(PACK_PATH + "/look/picture", response_model=None)
def set_picture(
    request: Request,
    studio_pack: Own,
    kind: Field,
    name: Field = "",
    remove: Field = "",
    picture: UploadFile | None = None,
) -> RedirectResponse | HTMLResponse:
    content = picture.file.read() if picture else b""

    def edit(latest: StudioPack) -> None:
        if remove:
            chosen = None
        elif picture and picture.filename:
            with making_print_copies() as copies:
                chosen = read_picture(picture.filename, content, is_back=kind == BACK)
            latest.raw.print_copies |= copies
        else:
            raise BadInput("Choose a picture.")
        look_edits.set_look_picture(latest, Slot(kind, name), chosen)

    return saved(request, studio_pack, edit)


@router.post(PACK_PATH + "/look/frames", response_model=None)
def set_frames(
    request: Request, studio_pack: Own, group: Field, colour: Field = "", clear: Field = ""
) -> RedirectResponse | HTMLResponse:
    """`group` is a table, a column and a value, between slashes."""
    table, column, value, *_ = [*group.split("/", 2), "", ""]
    text = "" if clear else colour
    return saved(
        request,
        studio_pack,
        lambda latest: look_edits.set_frames(latest, (table, column, value), text),
        "frames",
    )
