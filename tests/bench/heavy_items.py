"""Times the heaviest requests for items through dungeongen, beside another build of it if one is named."""

import argparse
import json
import os
import resource
import statistics
import subprocess
from pathlib import Path

ROUNDS = 3
REQUESTS: dict[str, dict[str, object]] = {
    "9,000 rooms of 4 by 114, and an item as wide as they are": {
        "rooms": 9000, "layout": "templates", "roomWidth": 4, "roomHeight": 114,
        "items": [{"id": "a", "min": 100000, "width": 4, "height": 9, "per": "dungeon"}],
    },
    "400 rooms with 1,024 items that overfill them": {"rooms": 400, "items": [{"id": f"i{i}"} for i in range(1024)]},
}


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(program: Path, request: dict[str, object]) -> tuple[float, str]:
    """The CPU seconds, and how the request ended."""
    before = cpu_seconds_of_children()
    result = subprocess.run([program, "dungeon", "-"], input=json.dumps(request), capture_output=True, text=True)
    spent = cpu_seconds_of_children() - before
    if result.returncode == 0:
        return spent, f"{len(json.loads(result.stdout)['placements']):,} copies"
    if "steps limit" not in result.stdout + result.stderr:
        raise RuntimeError(f"{program} failed: {result.stderr}")
    return spent, "refused for its steps"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a dungeongen that was built with the same flags")
    other = parser.parse_args().other
    programs = [Path(os.environ["BUILD_DIR"]) / "dungeongen"] + ([other] if other else [])
    print("| Request | Outcome | Seconds | The other build | Times faster |\n|---|---|---|---|---|")
    for name, request in REQUESTS.items():
        # The builds take turns, so that a busy moment of the machine weighs on both.
        rounds = [[run(program, {**request, "seed": 1}) for program in programs] for _ in range(ROUNDS)]
        outcomes = {outcome for results in rounds for _, outcome in results}
        if len(outcomes) > 1:
            raise RuntimeError(f"{name}: the builds disagree: {sorted(outcomes)}")
        own, *theirs = (statistics.median(seconds for seconds, _ in results) for results in zip(*rounds))
        against = f"{theirs[0]:.2f} | {theirs[0] / own:.1f}" if theirs else " | "
        print(f"| {name} | {outcomes.pop()} | {own:.2f} | {against} |", flush=True)
    print()


if __name__ == "__main__":
    main()
