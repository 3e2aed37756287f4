"""Runs the real daemon on a free port.

    with Daemon("--threads", "2") as daemon:
        reply = daemon.post("/dungeon", {"seed": "a"})
        reply.status, reply.headers["Content-Type"], reply.body, reply.json()

Leaving the block stops the daemon, and fails unless it exits 0, so a sanitizer's report fails the test.
"""
import http.client
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from socket import create_connection, socket as Socket
from typing import Any, NamedTuple, Optional, TypeVar, Union

PATIENCE = 120  # seconds; only a hang takes this long

Value = TypeVar("Value")
Body = Union[None, str, bytes, Iterable[bytes], dict[str, Any]]
Headers = Optional[Mapping[str, str]]


def program() -> str:
    return str(Path(os.environ.get("BUILD_DIR", "build"), "dungeond").resolve())


def environment(**variables: str) -> dict[str, str]:
    """The caller's environment without its own settings for the daemon."""
    return {name: value for name, value in os.environ.items() if not name.startswith("DUNGEOND_")} | variables


def wait_until(condition: Callable[[], Optional[Value]], what: str) -> Value:
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(0.01)
    return value


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @classmethod
    def read(cls, response: http.client.HTTPResponse) -> "Reply":
        return cls(response.status, response.headers, response.read())

    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """Requests to a port of this machine, each on a new connection."""

    def __init__(self, port: int, host: str = "127.0.0.1"):
        self.host, self.port = host, port

    def connection(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)

    def socket(self) -> Socket:
        return create_connection((self.host, self.port), timeout=PATIENCE)

    def request(self, method: str, path: str, body: Body = None, headers: Headers = None) -> Reply:
        """A dict is sent as JSON, text as UTF-8, bytes as they are, and an iterator in chunks."""
        if isinstance(body, dict):
            body = json.dumps(body)
        connection = self.connection()
        try:
            connection.request(method, path, body.encode() if isinstance(body, str) else body, headers or {})
            return Reply.read(connection.getresponse())
        finally:
            connection.close()

    def get(self, path: str, headers: Headers = None) -> Reply:
        return self.request("GET", path, None, headers)

    def post(self, path: str, body: Body = None, headers: Headers = None) -> Reply:
        return self.request("POST", path, body, headers)


class Daemon(Client):
    """Is listening once constructed. `prefix` is a command to run it under, such as prlimit."""

    def __init__(self, *flags: object, env: Optional[Mapping[str, str]] = None, prefix: Sequence[str] = (),
                 executable: Optional[str] = None):
        self._folder = tempfile.TemporaryDirectory()
        self._stdout, self._stderr = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        with self._stdout.open("wb") as stdout, self._stderr.open("wb") as stderr:
            self.process = subprocess.Popen(
                [*prefix, executable or program(), *map(str, flags)], stdin=subprocess.DEVNULL,
                stdout=stdout, stderr=stderr, env=environment(**{"DUNGEOND_PORT": "0", **(env or {})}))
        self.url, host, port = wait_until(self._announcement, "the daemon listens").groups()
        super().__init__(int(port), {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host))

    def _announcement(self) -> Optional[re.Match[str]]:
        if self.process.poll() is not None:
            raise RuntimeError(f"the daemon exited with {self.process.returncode}: {self.stderr()}")
        return re.search(r"listening on (https?://\[?([^\]\n]+)\]?:(\d+))\n", self.stderr())

    def stdout(self) -> str:
        return self._stdout.read_text()

    def stderr(self) -> str:
        return self._stderr.read_text(errors="replace")

    def metric(self, series: str) -> float:
        """The value of a series, given with its labels; 0 if it has not appeared yet."""
        found = re.search(rf"^{re.escape(series)} (\S+)$", self.get("/metrics").body.decode(), re.MULTILINE)
        return float(found[1]) if found else 0

    def memory(self, field: str = "VmRSS") -> int:
        """Resident bytes now, or with "VmHWM" at their peak. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024

    def stop(self) -> None:
        """Sends SIGTERM, and fails unless the daemon exits 0."""
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        if status != 0:
            raise AssertionError(f"the daemon exited with {status}: {self.stderr()}")

    def __enter__(self) -> "Daemon":
        return self

    def __exit__(self, *exception: object) -> None:
        with self._folder:
            self.stop()
