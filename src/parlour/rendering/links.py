"""Links that people pass on: their QR codes, and whether only this computer can follow them."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from markupsafe import Markup


def is_loopback(hostname: str | None) -> bool:
    try:
        return hostname == "localhost" or ip_address(hostname or "").is_loopback
    except ValueError:
        return False


def only_here(link: str) -> bool:
    return is_loopback(urlsplit(link).hostname)


def qr_code(url: str) -> Markup:
    import segno

    return Markup(
        segno.make(url).svg_inline(omitsize=True, light="#fff", border=3, title="The link as a QR code")
    )
