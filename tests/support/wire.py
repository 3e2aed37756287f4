"""For tests of the HTTP layer: requests as raw bytes, and requests of known weight."""
import http.client
import json
import socket
import unittest

from support.daemon import PATIENCE, Reply

SMALL = {"seed": "small", "rooms": 8, "items": [{"id": "urn", "max": 3, "placement": "wall"}]}
# Too much for an I/O thread, with a reply of a few hundred kilobytes.
MEDIUM = {"seed": "medium", "rooms": 1000, "items": [{"id": "urn", "min": 2}]}
# Keeps a worker busy for tens of milliseconds, and its reply of megabytes fits no socket buffer.
LARGE = {"seed": "large", "rooms": 10000, "items": [{"id": "urn", "min": 10}]}
BODY_LIMIT = 2 << 20


def head(method, path, *headers):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def post(path, request):
    body = json.dumps(request).encode()
    return head("POST", path, f"Content-Length: {len(body)}") + body


def read_reply(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return Reply.read(response)


def read_until_closed(connection):
    received = bytearray()
    try:
        while piece := connection.recv(1 << 16):
            received += piece
    except ConnectionError:
        pass
    return bytes(received)


class WireTest(unittest.TestCase):
    def start(self, daemon):
        """Stops the daemon after the test, once the test's connections are closed."""
        self.addCleanup(daemon.__exit__)
        return daemon

    def send(self, daemon, data=b""):
        """Sends on a new connection, which takes in little until it is read."""
        connection = socket.socket()
        self.addCleanup(connection.close)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 17)
        connection.settimeout(PATIENCE)
        connection.connect((daemon.host, daemon.port))
        connection.sendall(data)
        return connection

    def assert_problem(self, reply, status, code, phrase=""):
        self.assertEqual(reply.status, status, reply.body[:300])
        self.assertEqual(reply.headers.get_content_type(), "application/problem+json")
        self.assertEqual(reply.headers["Cache-Control"], "no-store")
        problem = reply.json()
        self.assertEqual((problem["status"], problem["code"]), (status, code))
        self.assertIn(phrase, problem["detail"])
