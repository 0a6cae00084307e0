"""Keys, and one post to a push service. The libraries here are slow to import, so import this when it is needed."""

import base64
import logging
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_private_key
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from parlour.core import BadInput
from parlour.store.push import PushSubscription, PushSubscriptions

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
KEPT_SECONDS = 7 * 86_400
"""How long the service keeps a push for a device that is switched off."""
GONE = (404, 410)
AUTH_BYTES = 16
POINT_BYTES = 65


def new_key() -> bytes:
    return bytes(Vapid(ec.generate_private_key(ec.SECP256R1())).private_pem())


def server_key(subscriptions: PushSubscriptions) -> Vapid:
    # Its strict check of the contact refuses host names that are in use, such as one with no dot.
    return Vapid(load_pem_private_key(subscriptions.server_key(new_key), None), conf={"no-strict": True})


def public_key(subscriptions: PushSubscriptions) -> str:
    """As a browser's `subscribe` takes it."""
    point = server_key(subscriptions).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_keys(subscription: PushSubscription) -> None:
    """Refuses keys with which nothing could be encrypted."""
    try:
        point, auth = (
            base64.b64decode(key + "=" * (-len(key) % 4), "-_", validate=True)
            for key in (subscription.p256dh, subscription.auth)
        )
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        usable = (len(point), len(auth)) == (POINT_BYTES, AUTH_BYTES)
    except ValueError:
        usable = False
    if not usable:
        raise BadInput("The subscription's keys cannot be used.")


def send(subscriptions: PushSubscriptions, subscription: PushSubscription, message: str, topic: str) -> None:
    """Posts once, and forgets a subscription that has ended. The push replaces an undelivered one of its topic."""
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    # Whoever knows an endpoint can take its subscription over, so only its host is logged.
    service = urlsplit(subscription.endpoint).hostname
    try:
        with requests.Session() as session:
            session.max_redirects = 0  # A redirect could lead off the list of services.
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                message,
                vapid_private_key=server_key(subscriptions),
                vapid_claims={"sub": f"https://{subscription.site}"},
                timeout=TIMEOUT_SECONDS,
                ttl=KEPT_SECONDS,
                headers={"Topic": topic, "Urgency": "high"},
                requests_session=session,
            )
    except WebPushException as error:
        if error.response.status_code in GONE:
            subscriptions.remove(subscription.visitor, subscription.endpoint)
        else:
            log.warning("%s refused a notification with status %s.", service, error.response.status_code)
    except requests.RequestException as error:
        log.warning("A notification could not be sent to %s (%s).", service, type(error).__name__)
