"""Usage: wasm.py PACKAGE.tgz REQUEST.json. Runs in_process.mjs where it finds the peers and the npm package."""

import shutil
import subprocess
import sys
from pathlib import Path

from bench.compare import HERE, install_peers

folder = Path(install_peers()).parent
shutil.unpack_archive(sys.argv[1], folder)
subprocess.run(["node", shutil.copy(HERE / "in_process.mjs", folder), folder / "package", sys.argv[2]], check=True)
