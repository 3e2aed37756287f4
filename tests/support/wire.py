"""For tests of the HTTP layer: requests as raw bytes, and requests of known weight."""
import ctypes.util
import functools
import http.client
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from support.daemon import PATIENCE, Client, Daemon, Reply, program

SMALL = {"seed": "small", "rooms": 8, "items": [{"id": "urn", "max": 3, "placement": "wall"}]}
# Too much for an I/O thread, with a reply of under a megabyte.
MEDIUM = {"seed": "medium", "rooms": 1000, "items": [{"id": "urn", "min": 2}]}
# Keeps a worker busy for tens of milliseconds, and its reply of megabytes fits no socket buffer.
LARGE = {"seed": "large", "rooms": 10000, "items": [{"id": "urn", "min": 10}]}
# Keeps a worker busy for a large part of a second.
SLOW = {"seed": "slow", "layout": "corridors", "rooms": 500, "walkLength": 65536}
BODY_LIMIT = 2 << 20
PLAY_BODY_LIMIT = 8 << 20
HEADER_LIMIT = 16 << 10


def head(method: str, path: str, *headers: str) -> bytes:
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def post_bytes(path: str, body: bytes) -> bytes:
    return head("POST", path, f"Content-Length: {len(body)}") + body


def post(path: str, request: dict[str, Any]) -> bytes:
    return post_bytes(path, json.dumps(request).encode())


def read_reply(connection: socket.socket) -> Reply:
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return Reply.read(response)


def read_until_closed(connection: socket.socket) -> bytes:
    received = bytearray()
    try:
        while piece := connection.recv(1 << 16):
            received += piece
    except ConnectionError:
        pass
    return bytes(received)


@functools.cache
def microhttpd_major_version() -> int:
    """Of the libmicrohttpd that the daemon loads."""
    loaded = subprocess.check_output(["ldd", program()], text=True) if shutil.which("ldd") else ""
    found = re.search(r"libmicrohttpd\S* => (.+) \(", loaded)
    library = ctypes.CDLL(found[1] if found else ctypes.util.find_library("microhttpd"))
    library.MHD_get_version.restype = ctypes.c_char_p
    return int(library.MHD_get_version().split(b".")[0])


@contextmanager
def paused(daemon: Daemon) -> Iterator[None]:
    """The daemon finds all that was sent meanwhile at once."""
    daemon.process.send_signal(signal.SIGSTOP)
    try:
        os.waitpid(daemon.process.pid, os.WUNTRACED)
        yield
    finally:
        daemon.process.send_signal(signal.SIGCONT)


class WireTest(unittest.TestCase):
    def start(self, daemon: Daemon) -> Daemon:
        """Stops the daemon after the test, once the test's connections are closed."""
        self.addCleanup(daemon.__exit__)
        return daemon

    def send(self, daemon: Client, data: bytes = b"", receive_buffer: int = 1 << 17) -> socket.socket:
        """Sends on a new connection, which takes in little until it is read."""
        connection = socket.socket()
        self.addCleanup(connection.close)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        connection.settimeout(PATIENCE)
        connection.connect((daemon.host, daemon.port))
        connection.sendall(data)
        return connection

    def assert_problem(self, reply: Reply, status: int, code: str, phrase: str = "") -> None:
        self.assertEqual(reply.status, status, reply.body[:300])
        self.assertEqual(reply.headers.get_content_type(), "application/problem+json")
        self.assertEqual(reply.headers["Cache-Control"], "no-store")
        problem = reply.json()
        self.assertEqual((problem["status"], problem["code"]), (status, code))
        self.assertIn(phrase, problem["detail"])
