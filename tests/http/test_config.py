"""Flags, variables, failures to start, and the health check."""
import math
import os
import re
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.daemon import PATIENCE, Daemon, environment, program

SOURCE = Path(os.environ["SOURCE_DIR"])


def section_of_the_docs(title):
    return (SOURCE / "docs/deployment.md").read_text().split(f"\n## {title}\n")[1].split("\n## ")[0]


def run(*flags, **variables):
    return subprocess.run([program(), *map(str, flags)], capture_output=True, text=True, timeout=PATIENCE,
                          env=environment(**{"DUNGEOND_PORT": "0", **variables}))


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class Config(unittest.TestCase):
    def assert_one_line(self, result, status, phrase):
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertRegex(result.stderr, r"\Adungeond: [^\n\x1b]+\n\Z")
        self.assertIn(phrase, result.stderr)

    def test_version(self):
        self.assertRegex(run("--version").stdout, r"\Adungeond \d+\.\d+\.\d+\n\Z")

    def test_the_manuals_have_every_flag_and_default_of_help(self):
        manual = (SOURCE / "src/bin/dungeond.1").read_text().replace("\\-", "-")
        entries = {entry.split()[1]: entry for entry in manual.split(".TP\n") if re.match(r"\.BI? --", entry)}
        rows = re.findall(r"^(\| `(--[a-z-]+).*)", section_of_the_docs("Settings"), re.MULTILINE)
        rows = {flag: row for row, flag in rows}
        flags = dict(re.findall(r"^  (--[a-z-]+) .*?(?:\(default: (\S+)\))?$", run("--help").stdout, re.M))
        self.assertEqual(flags["--port"], "8080")
        self.assertEqual(list(entries), list(flags))
        self.assertEqual(list(rows), list(flags))
        for flag, default in flags.items():
            if default:
                self.assertIn(f"The default is {default}.", entries[flag])
                self.assertIn(f"| `{default}` |", rows[flag])

    def test_the_table_of_limits_is_that_of_the_code(self):
        files = [SOURCE / "src/base/limits.h", *SOURCE.glob("src/http/*.[ch]"),
                 *SOURCE.glob("src/daemon/*.[ch]"), *SOURCE.glob("src/mission/*.h")]
        limits = {}
        for name, value in re.findall(r"LIMIT_(\w+) = ([\d *<]+)", "".join(map(Path.read_text, files))):
            factors, _, shift = value.partition("<<")
            limits[name] = math.prod(map(int, factors.split("*"))) << int(shift or 0)
        rows = re.findall(r"^\| ([\w ]+) \| ([\d,]+) \|", section_of_the_docs("Limits"), re.MULTILINE)
        self.assertIn("ROOMS", limits)
        table = {name.upper().replace(" ", "_"): int(value.replace(",", "")) for name, value in rows}
        self.assertEqual(table, limits)

    def test_bad_flags(self):
        for flags, phrase in [
            (["--prot", "1"], 'unknown option "--prot"'),
            (["8080"], 'unknown option "8080"'),
            (["--a\n\x1b[2J"], "unknown option"),
            (["--port"], "--port needs a value"),
            (["--api-keys="], "--api-keys needs a value"),
            (["--port", "65536"], "from 0 to 65535"),
            (["--port=80a"], "from 0 to 65535"),
            (["--threads", "0"], "--threads must be"),
            (["--timeout", "9" * 30], "--timeout must be"),
            (["--access-log=maybe"], "true, false"),
            (["--tls-cert", "cert.pem"], "together"),
            (["--cors-origins", "https://a.example/"], "without a path"),
            (["--cors-origins", "a.example,https://b.example"], "--cors-origins must be"),
        ]:
            with self.subTest(flags):
                self.assert_one_line(run(*flags), 2, phrase)

    def test_a_bad_variable_is_named(self):
        self.assert_one_line(run(DUNGEOND_MAX_CONNECTIONS="many"), 2, "DUNGEOND_MAX_CONNECTIONS must be")

    def test_a_flag_wins_over_its_variable(self):
        variables = {"DUNGEOND_CORS_ORIGINS": "none", "DUNGEOND_THREADS": "wrong", "DUNGEOND_QUEUE": ""}
        with Daemon("--threads=1", env=variables) as daemon:
            self.assertIsNone(daemon.get("/deck?seed=a").headers["Access-Control-Allow-Origin"])

    def test_listens_on_loopback_by_default(self):
        with Daemon() as daemon:
            self.assertEqual(daemon.stderr(), f"dungeond: listening on http://127.0.0.1:{daemon.port}\n")

    @unittest.skipUnless(has_ipv6(), "needs IPv6")
    def test_ipv6(self):
        with Daemon("--bind", "::1") as daemon:
            self.assertEqual(daemon.url, f"http://[::1]:{daemon.port}")
            self.assertEqual(run("--health-check", "--bind", "::1", "--port", daemon.port).returncode, 0)

    def test_runs_with_its_standard_streams_closed(self):
        closing = ["sh", "-c", 'exec "$@" <&- >&-', "sh"]
        with Daemon("--access-log", prefix=closing) as daemon:
            self.assertEqual({daemon.get("/healthz").status for _ in range(20)}, {200})

    def test_a_busy_port_and_a_bad_address(self):
        with Daemon() as daemon:
            self.assert_one_line(run("--port", daemon.port), 1, f"port {daemon.port}: Address already in use")
        self.assert_one_line(run("--bind", "everywhere"), 1, "--bind must be")

    def test_bad_files(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "file")
            self.assert_one_line(run("--api-keys", file), 1, "No such file")
            self.assert_one_line(run("--api-keys", folder), 1, "cannot read")
            for content, phrase in [(b"# none yet\n", "holds no key"), (b"a\n\nsecret key\n", "line 3"),
                                    ("secret".encode("utf-16"), "UTF-8")]:
                file.write_bytes(content)
                result = run("--api-keys", file)
                self.assert_one_line(result, 1, phrase)
                self.assertNotIn("secret", result.stderr)
            file.write_text("not PEM")
            self.assert_one_line(run("--tls-cert", file, "--tls-key", file), 1, "cannot start TLS")

    def test_health_check(self):
        with Daemon() as daemon:
            result = run("--health-check", DUNGEOND_BIND="0.0.0.0", DUNGEOND_PORT=str(daemon.port))
            self.assertEqual((result.returncode, result.stderr), (0, ""))
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            self.assert_one_line(run("--health-check", "--port", deaf.getsockname()[1]), 1, "refused")

    def test_health_check_wants_a_200(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            command = [program(), "--health-check", f"--port={server.getsockname()[1]}"]
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment()) as check:
                with server.accept()[0] as connection:
                    connection.recv(1000)
                    connection.sendall(b"HTTP/1.1 503 Service Unavailable\r\n\r\n")
                self.assertIn("did not answer /healthz with 200", check.stderr.read())
            self.assertEqual(check.returncode, 1)


if __name__ == "__main__":
    unittest.main()
