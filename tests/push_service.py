"""A push service on loopback, which reads what it is sent as the subscribed browser would."""

import base64
import json
import os
import threading
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


@dataclass
class Push:
    headers: Message
    message: dict

    @property
    def signature(self):
        """The key that signed it, and its claims."""
        assert Vapid.verify(self.headers["Authorization"])
        parts = dict(part.split("=") for part in self.headers["Authorization"].split()[1].split(","))
        return parts["k"], json.loads(base64.urlsafe_b64decode(parts["t"].split(".")[1] + "=="))


class Device:
    """One subscription. The service answers for it with `status` and `headers`, once `answering` is set."""

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.pushes, self.status, self.headers = [], 201, {}
        self.answering = threading.Event()
        self.answering.set()

    @property
    def subscription(self):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.endpoint, "keys": {"p256dh": encoded(point), "auth": encoded(self.auth)}}

    @property
    def titles(self):
        return [push.message["title"] for push in self.pushes]

    def receive(self, headers, body):
        message = http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth, version="aes128gcm")
        self.pushes.append(Push(headers, json.loads(message)))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts += 1
        device = self.server.devices[int(self.path.removeprefix("/device/"))]
        device.receive(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        device.answering.wait(60)
        self.send_response(device.status)
        for name, value in {"Content-Length": "0", **device.headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.posts = [], 0
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def new_device(self):
        self.devices.append(Device(f"{self.url}/device/{len(self.devices)}"))
        return self.devices[-1]

    def server_close(self):
        self.shutdown()
        super().server_close()
