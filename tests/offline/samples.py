"""The sample requests in api/examples. Each one's name starts with its operation."""

import os
from pathlib import Path

OPERATIONS = ["deck/replay", "deck/play", "graph/validate", "dungeon", "run", "survey", "placements", "loot", "deck"]
FOLDER = Path(os.environ["SOURCE_DIR"], "api", "examples")
SAMPLES = [(next(name for name in OPERATIONS if path.name.startswith(name.replace("/", "-"))), path)
           for path in sorted(FOLDER.glob("*.json"))]
