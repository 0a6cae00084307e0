"""What pages take from other packages."""

import io

import pytest
from PIL import ImageFont

from parlour.rendering.files import FONTS
from parlour.rendering.links import qr_code


@pytest.mark.parametrize("name", sorted(FONTS))
def test_each_font_is_served_upright(server, name):
    with server.client() as client:
        family, style = ImageFont.truetype(io.BytesIO(client.get(f"/fonts/{name}.ttf").content)).getname()
    assert family.lower().startswith(name.replace("_", " "))
    assert "Italic" not in style


def test_a_qr_code_is_a_picture_that_scales_and_has_a_title():
    picture = qr_code("http://127.0.0.1:8000/t/table")
    assert picture.startswith("<svg viewBox=")
    assert "<title>The link as a QR code</title>" in picture
