"""Each supervisor's folder of presets, and its way to reload them, tried on a real daemon without the supervisor."""
import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml

from support.daemon import PATIENCE, Daemon, wait_until

DEPLOY = Path(os.environ["SOURCE_DIR"], "deploy")


def rooms_of(daemon):
    reply = daemon.get("/presets/crypt?seed=a")
    return len(reply.json()["rooms"]) if reply.status == 200 else None


def project(volume, files):
    """Updates a folder in the way that the kubelet updates a ConfigMap's volume."""
    version = Path(tempfile.mkdtemp(prefix="..", dir=volume))
    for name, request in files.items():
        (version / name).write_text(json.dumps(request))
    (volume / "..data_tmp").symlink_to(version.name)
    (volume / "..data_tmp").replace(volume / "..data")
    for name in files:
        if not (volume / name).is_symlink():
            (volume / name).symlink_to(f"..data/{name}")


class Presets(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, folder):
        return self.enterContext(Daemon("--threads", 1, env={"DUNGEOND_PRESETS": str(folder)}))

    def test_compose_mounts_the_examples_where_the_daemon_looks(self):
        replica = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["x-replica"]
        source, target = re.fullmatch(r"\$\{PRESETS:-(.+)\}:(.+):ro", replica["volumes"][0]).groups()
        self.assertEqual(target, replica["environment"]["DUNGEOND_PRESETS"])
        self.assertTrue(self.start(DEPLOY / source).get("/presets").json()["presets"])

    def test_systemd_starts_with_an_empty_folder_and_reloads(self):
        unit = dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "dungeond.service").read_text(), re.MULTILINE))
        self.assertIn(f"DUNGEOND_PRESETS=/etc/{unit['ConfigurationDirectory']}", unit["Environment"].split())
        daemon = self.start(self.folder)
        (self.folder / "crypt.json").write_text('{"rooms": 5}')
        subprocess.run(shlex.split(unit["ExecReload"].replace("$MAINPID", str(daemon.process.pid))), check=True)
        wait_until(lambda: rooms_of(daemon) == 5, "the new preset is served")

    def test_kubernetes_starts_with_no_config_map_and_follows_its_edits(self):
        pod = next(yaml.safe_load_all((DEPLOY / "kubernetes.yaml").read_text()))["spec"]["template"]["spec"]
        server, reloader = pod["containers"]
        [mount] = server["volumeMounts"]
        self.assertTrue(pod["shareProcessNamespace"])
        self.assertEqual(mount["name"], pod["volumes"][0]["name"])
        self.assertIn({"name": "DUNGEOND_PRESETS", "value": mount["mountPath"]}, server["env"])
        self.assertEqual((reloader["volumeMounts"], reloader["workingDir"], reloader["image"]),
                         ([mount], mount["mountPath"], server["image"]))

        project(self.folder, {})
        daemon = self.start(self.folder)
        # Outside a pod, the real pidof would find other daemons too.
        *shell, script = reloader["command"]
        script = f'pidof() {{ [ "$1" = dungeond ] && echo {daemon.process.pid}; }}\n{script}'
        loop = self.enterContext(subprocess.Popen([*shell, script], cwd=self.folder))
        self.addCleanup(loop.kill)
        for rooms in [5, 7]:
            project(self.folder, {"crypt.json": {"rooms": rooms}})
            wait_until(lambda: rooms_of(daemon) == rooms, "the edit is served")
        loop.terminate()
        self.assertEqual(loop.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
