"""A request with a large set of drawn rooms, each one screen of an action-adventure game."""

import json
import random

ROOMS = 148
WIDTH, HEIGHT = 16, 11
LEGEND = [{"symbol": "B", "tile": "solid"}, {"symbol": "~", "tile": "terrain"},
          {"symbol": "M", "tile": "solid", "marker": "statue"}]
# By side, the tiles of its doorway, in the inner of two walls.
DOORWAYS = [[(7, 1), (8, 1)], [(14, 4), (14, 5), (14, 6)], [(7, 9), (8, 9)], [(1, 4), (1, 5), (1, 6)]]


def draw_room(number: int) -> list[str]:
    """The rooms take turns with the 15 sets of doors. A ring of floor inside the walls joins those."""
    dice = random.Random(number)
    tiles = [["." if 2 <= x < WIDTH - 2 and 2 <= y < HEIGHT - 2 else "#" for x in range(WIDTH)] for y in range(HEIGHT)]
    for _ in range(dice.randrange(12)):
        x, y = dice.randrange(3, WIDTH // 2), dice.randrange(3, HEIGHT - 3)
        tiles[y][x] = tiles[y][WIDTH - 1 - x] = dice.choice("BBB~~M")
    for side, doorway in enumerate(DOORWAYS):
        for x, y in doorway if (1 + number % 15) >> side & 1 else []:
            tiles[y][x] = "+"
    return ["".join(row) for row in tiles]


def drawn_request() -> str:
    templates = [{"id": f"room{number}", "rows": draw_room(number)} for number in range(ROOMS)]
    request = {"seed": 1, "layout": "templates", "rooms": 12, "legend": LEGEND, "templates": templates}
    return json.dumps(request, separators=(",", ":"))
