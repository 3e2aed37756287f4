"""Builds locales with the decimal points of de_DE and ps_AF, and runs host_locales under them."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77
POINTS = {"comma": "<U002C>", "two-bytes": "<U066B>"}

with tempfile.TemporaryDirectory() as folder:
    for name, point in POINTS.items():
        source = f'LC_NUMERIC\ndecimal_point "{point}"\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
        if shutil.which("localedef"):
            # It warns of the categories that are left out, so its status says nothing.
            subprocess.run(["localedef", "--quiet", "-c", "-f", "UTF-8", Path(folder, name)], input=source.encode())
        if not Path(folder, name, "LC_NUMERIC").exists():
            print("No locale can be built here. It takes glibc's localedef and charmaps (Debian: locales).")
            sys.exit(SKIPPED)
    program = Path(os.environ["BUILD_DIR"], "tests/offline/host_locales")
    # glibc's newlocale leaks its copy of LOCPATH.
    leaks = Path(folder, "leaks")
    leaks.write_text("leak:argz_add_sep\n")
    settings = {"LOCPATH": folder, "LSAN_OPTIONS": f"suppressions={leaks}"}
    sys.exit(subprocess.call([program], env={**os.environ, **settings}))
