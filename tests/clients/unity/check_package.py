"""Checks an unpacked Unity package against the Package Manager's rules. The argument is its folder."""

import json
import re
import sys
import unittest
from pathlib import Path

import yaml

PACKAGE = Path(sys.argv.pop(1))
# For each ending of a plug-in: its editor, its player and how its file may start.
PLATFORMS = {".so": ("Linux", "Linux64", b"\x7fELF"), ".dll": ("Windows", "Win64", b"MZ"),
             ".dylib": ("OSX", "OSXUniversal", (b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"))}


def meta_of(path):
    return yaml.safe_load(Path(f"{path}.meta").read_text())


def guid_of(path):
    return re.search(r"^guid: ([0-9a-f]{32})$", Path(f"{path}.meta").read_text(), re.MULTILINE)[1]


class Package(unittest.TestCase):
    def test_the_manifest_names_the_package_and_its_sample(self):
        manifest = json.loads((PACKAGE / "package.json").read_text())
        self.assertEqual(manifest["name"], "com.dungeond.client")
        self.assertRegex(manifest["version"], r"^\d+\.\d+\.\d+")
        self.assertTrue((PACKAGE / manifest["samples"][0]["path"] / "LevelBuilder.cs").is_file())
        self.assertTrue((PACKAGE / "Third Party Notices.md").read_text().strip())

    def test_every_script_is_in_the_assembly_or_the_sample(self):
        definition, = PACKAGE.rglob("*.asmdef")
        self.assertEqual(json.loads(definition.read_text())["name"], "Dungeond.Client")
        self.assertEqual({script.parent for script in PACKAGE.rglob("*.cs")},
                         {definition.parent, PACKAGE / "Samples~/LevelBuilder"})

    def test_everything_that_unity_sees_has_a_meta_with_its_own_guid(self):
        assets = [path for path in PACKAGE.rglob("*") if not path.name.endswith((".meta", "~"))]
        self.assertEqual({Path(f"{path}.meta") for path in assets}, set(PACKAGE.rglob("*.meta")))
        self.assertEqual(len({guid_of(path) for path in assets}), len(assets))
        for path in assets:
            self.assertEqual(meta_of(path).get("folderAsset", False), path.is_dir(), path)

    def test_scenes_keep_their_reference_to_the_example(self):
        self.assertEqual(guid_of(PACKAGE / "Samples~/LevelBuilder/LevelBuilder.cs"), "49db1ce316a0c3f16d25b029b91e0a59")

    def test_each_plugin_is_for_its_own_platform_alone(self):
        plugins = [path for path in PACKAGE.rglob("*") if path.suffix in PLATFORMS]
        self.assertTrue(plugins)
        for path in plugins:
            editor, player, magic = PLATFORMS[path.suffix]
            self.assertTrue(path.read_bytes().startswith(magic), path)
            enabled = {name: entry["second"]["settings"] for entry in meta_of(path)["PluginImporter"]["platformData"]
                       for name in entry["first"].values() if entry["second"]["enabled"]}
            self.assertEqual(set(enabled), {"Editor", player})
            self.assertEqual(enabled["Editor"]["OS"], editor)
            self.assertEqual(enabled["Editor"]["CPU"], enabled[player]["CPU"])
            self.assertIn(enabled[player]["CPU"], ("x86_64", "ARM64", "AnyCPU"))


unittest.main()
