"""Drawing the lab's pages. Each stands alone: it runs no script, and fetches nothing."""

import base64
import functools
from typing import TYPE_CHECKING

from parlour.core.english import counted, listed

if TYPE_CHECKING:
    import jinja2


def data_url(content: bytes | str, media_type: str) -> str:
    encoded = base64.b64encode(content.encode() if isinstance(content, str) else content).decode()
    return f"data:{media_type};base64,{encoded}"


@functools.cache
def templates() -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("parlour.lab"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.update(data_url=data_url, counted=counted, listed=listed)
    return environment


def render(template: str, /, **values: object) -> str:
    return templates().get_template(template).render(values)
