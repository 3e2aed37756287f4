"""Runs the shipped nginx configuration in front of two real daemons. Only addresses and folders are replaced."""
import http.client
import itertools
import os
import socket
import subprocess
import tempfile
from pathlib import Path

from support.daemon import PATIENCE, Client, Daemon, wait_until
from support.wire import WireTest

SOURCE = Path(os.environ["SOURCE_DIR"])


class Players(Client):
    """Each connection comes from another loopback address, as the rate limit is by address."""
    numbers = itertools.count()

    def connection(self):
        source = f"127.0.1.{next(self.numbers) % 250 + 1}"
        return http.client.HTTPConnection(self.host, self.port, PATIENCE, (source, 0))


def is_up(client):
    try:
        return client.get("/healthz").status == 200
    except ConnectionError:
        return False


def two_free_ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


class ProxyTest(WireTest):
    def start_proxy(self, *flags, changes=(), disk_bytes=None):
        """`flags` are the daemons'. With `disk_bytes`, all of nginx's folders share a tmpfs, which takes root."""
        self.replicas = [self.start(Daemon("--threads", 1, *flags)) for _ in range(2)]
        port, cache_port = two_free_ports()
        self.front = Players(port)
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        disk = folder / "disk"
        disk.mkdir()
        self.log = folder / "log"
        config = (SOURCE / "deploy/nginx.conf").read_text()
        for shipped, here in [
            (" /tmp/", f" {disk}/"),
            ("/dev/stdout", str(self.log)),
            ("listen 8080", f"listen 127.0.0.1:{port}"),
            ("127.0.0.1:8081", f"127.0.0.1:{cache_port}"),
            ("dungeond-1:8080", f"127.0.0.1:{self.replicas[0].port}"),
            ("dungeond-2:8080", f"127.0.0.1:{self.replicas[1].port}"),
            *changes,
        ]:
            self.assertIn(shipped, config)
            config = config.replace(shipped, here)
        (folder / "nginx.conf").write_text(config)
        command = ["nginx", "-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off;"]
        subprocess.run([*command, "-t", "-q"], check=True)
        if disk_bytes:
            mount = f'mount -t tmpfs -o size={disk_bytes} tmpfs "$0" && exec "$@"'
            command = ["unshare", "--mount", "sh", "-c", mount, disk, *command]
        nginx = self.enterContext(subprocess.Popen(command, stderr=self.enterContext(self.log.open("a"))))
        self.addCleanup(nginx.terminate)
        wait_until(lambda: nginx.poll() is not None or is_up(self.front), "nginx answers")
        self.assertIsNone(nginx.returncode, self.log.read_text())
        self.disk = Path(f"/proc/{nginx.pid}/root{disk}")

    def wait_for_log(self, text):
        """Both logs are in one file. A request's line comes after its reply."""
        wait_until(lambda: text in self.log.read_text(), f"nginx has logged {text}")
