"""Reading the fields of a form."""

from typing import Annotated

from fastapi import Depends, Request

from parlour.core import BadInput


async def text_fields(request: Request) -> dict[str, str]:
    return {name: value for name, value in (await request.form()).items() if isinstance(value, str)}


Fields = Annotated[dict[str, str], Depends(text_fields)]


def whole_number(text: str, what: str, highest: int) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10 and 0 < int(text) <= highest):
        raise BadInput(f'{what} must be a whole number from 1 to {highest}, not "{text}".')
    return int(text)
