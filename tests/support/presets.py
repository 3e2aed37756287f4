"""For tests of presets: a folder of them, and a daemon that serves it."""
import json
import signal
import tempfile
from pathlib import Path
from typing import Any, Union

from support.daemon import Daemon, wait_until
from support.wire import WireTest


def without_seed(request: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in request.items() if name != "seed"}


def reloads(daemon: Daemon, result: str) -> float:
    return daemon.metric(f'dungeond_preset_reloads_total{{result="{result}"}}')


def reload(daemon: Daemon, result: str = "done") -> None:
    """Sends SIGHUP, and fails unless the reload has this result."""
    def ended() -> float:
        return reloads(daemon, "done") + reloads(daemon, "refused")

    before, wanted = ended(), reloads(daemon, result) + 1
    daemon.process.send_signal(signal.SIGHUP)
    wait_until(lambda: ended() > before, "the reload has ended")
    if reloads(daemon, result) != wanted:
        raise AssertionError(f"the reload was not {result}: {daemon.stderr()[-2000:]}")


class PresetTest(WireTest):
    def setUp(self) -> None:
        parent = tempfile.TemporaryDirectory()
        self.addCleanup(parent.cleanup)
        self.folder = Path(parent.name, "presets")
        self.folder.mkdir()

    def write(self, **presets: Union[bytes, dict[str, Any]]) -> None:
        for name, content in presets.items():
            text = content if isinstance(content, bytes) else json.dumps(content).encode()
            (self.folder / f"{name}.json").write_bytes(text)

    def serve(self, *flags: object) -> Daemon:
        return self.start(Daemon("--presets", self.folder, *flags))
