"""Starts the servers that the benchmark compares, each pinned to the first core, and asks them for replies."""

import contextlib
import http.client
import os
import re
import socket
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]
START_SECONDS = 20


@dataclass
class Server:
    port: int
    pid: int

    def get(self, path: str) -> bytes:
        return self.request("GET", path, None)

    def post(self, path: str, body: str) -> bytes:
        return self.request("POST", path, body)

    def request(self, method: str, path: str, body: Optional[str]) -> bytes:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            content = reply.read()
        if reply.status != 200:
            raise RuntimeError(f"{path} answered {reply.status}: {content[:300]!r}")
        return content

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024

    def cpu_seconds(self) -> float:
        tasks = Path(f"/proc/{self.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise RuntimeError("a server did not start")


@contextlib.contextmanager
def serving(*command: str) -> Iterator[Server]:
    """Runs the command with a free port in place of its PORT."""
    port = free_port()
    words = [str(port) if word == "PORT" else word for word in command]
    with subprocess.Popen(["taskset", "-c", str(SERVER_CORE), *words], stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(port)
            yield Server(port, process.pid)
        finally:
            process.terminate()
