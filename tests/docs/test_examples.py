"""Runs the ```console blocks of README.md and docs/*.md against the real programs.

With --update (`make update-docs`) it rewrites the outputs that differ, and keeps their … gaps.
"""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from docs.elision import matches, refit
from docs.transcript import find_examples, trimmed
from support.daemon import PATIENCE, Daemon, environment

SOURCE = Path(os.environ["SOURCE_DIR"])
BUILD = Path(os.environ["BUILD_DIR"])
PAGES = sorted([*SOURCE.glob("README.md"), *SOURCE.glob("docs/*.md")])


def run(command, daemon, folder):
    """The lines that a terminal would show."""
    result = subprocess.run(
        ["sh", "-c", command.replace("localhost:8080", f"{daemon.host}:{daemon.port}")],
        cwd=folder, env=environment(PATH=f"{BUILD}{os.pathsep}{os.environ['PATH']}", no_proxy="*"),
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
        timeout=PATIENCE, check=False)
    if result.returncode != 0 and not result.stdout:
        return [f"(no output, and exit status {result.returncode})"]
    return trimmed(result.stdout.splitlines())


def run_page(lines):
    """Each example with its real output. A page has its own daemon, and a folder that looks like a checkout."""
    with Daemon() as daemon, tempfile.TemporaryDirectory() as folder:
        Path(folder, "build").symlink_to(BUILD)
        for name in ("api", "deploy", "tests"):
            Path(folder, name).symlink_to(SOURCE / name)
        return [(example, run(example.command, daemon, folder)) for example in find_examples(lines)]


def update(page):
    lines = page.read_text(encoding="utf-8").splitlines()
    for example, actual in reversed(run_page(lines)):
        shown = trimmed(example.output)
        if not matches(shown, actual):
            fresh = [(example.indent + line).rstrip() for line in refit(shown, actual)]
            lines[example.output_start:example.output_start + len(shown)] = fresh
            print(f"{page.name}:{example.output_start}: rewritten")
    page.write_text("\n".join(lines) + "\n", encoding="utf-8")


class ExamplesTest(unittest.TestCase):
    def test_every_example_prints_what_its_page_shows(self):
        count = 0
        for page in PAGES:
            for example, actual in run_page(page.read_text(encoding="utf-8").splitlines()):
                count += 1
                with self.subTest(page=page.name, line=example.output_start):
                    report = "\n".join([f"$ {example.command}", *actual])[:4000]
                    self.assertTrue(matches(trimmed(example.output), actual),
                                    f"it now prints this; if that is right, run `make update-docs`:\n{report}")
        self.assertGreater(count, 0)


if __name__ == "__main__":
    if sys.argv[1:] == ["--update"]:
        for each in PAGES:
            update(each)
    else:
        unittest.main()
