"""Has Tiled save one map in each of its formats. Usage: resave.py FOLDER

Tiled keeps the layer format of the map that it opens, so each format starts from a draft in that format.
"""

import base64
import gzip
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

FLIPS = (0, 0x80000000, 0x40000000, 0xA0000000, 0xE0000000)
GIDS = {" ": 0, ".": 1, "#": 2, "D": 3, "~": 4, "*": 6, "=": 7}
GROUND = ["         ", "  .....  ", "  .....  ", "  ...==  ", "  .....  ", "         "]
STONE = [" ##DD### ", " #     # ", " #~~   # ", " #     D ", " #     # ", " ####### "]
SKETCH = ["~~~~~~~~~"] * 6
WIDTH, HEIGHT = 9, 6

TILESET = """<tileset name="stone" tilewidth="16" tileheight="16" tilecount="6" columns="6">
<image source="stone.png" width="96" height="16"/>
<tile id="0" type="floor"/><tile id="1" type="Wall"/><tile id="2" type="door"/>
<tile id="3" type="water"><properties><property name="tile" value="solid"/></properties></tile>
<tile id="4" type="chest"/><tile id="5" type="solid"/></tileset>"""

TEMPLATE = """<template><tileset firstgid="1" source="stone.tsx"/><object gid="5" width="16" height="16"/></template>"""

MAP = """<map orientation="orthogonal" width="9" height="6" tilewidth="16" tileheight="16" infinite="{infinite}">
<properties><property name="id" value="vault"/><property name="rotate" type="bool" value="true"/>
<property name="weight" type="float" value="0.1"/><property name="minDepth" type="int" value="2"/>
<property name="roomTypes">shop
treasure</property></properties>
<tileset firstgid="1" source="{tileset}"/>
<tileset firstgid="7" name="cloth" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="cloth.png" width="16" height="16"/><tile id="0" type="terrain"/></tileset>
<layer name="Ground" width="9" height="6">{ground}</layer>
<group name="Above" offsetx="{shift}" offsety="{shift}"><group name="Inner" offsetx="{back}" offsety="{back}">
<layer name="Stone" width="9" height="6">{stone}</layer></group>
<objectgroup name="Things">
<object id="1" name="spawn" x="8" y="-8"><point/></object>
<object id="2" name="the second" type="spawn" x="56.5" y="24"><point/></object>
<object id="3" template="{template}" x="0" y="48"/>
<object id="4" gid="6" x="64" y="-16" width="16" height="16" rotation="90"/>
</objectgroup></group>
<layer name="Sketch" width="9" height="6" visible="0">{sketch}</layer></map>"""


def layer_data(rows, form, infinite):
    gids = [GIDS[tile] and GIDS[tile] | FLIPS[i % len(FLIPS)] for i, tile in enumerate("".join(rows))]
    packed = struct.pack(f"<{len(gids)}I", *gids)
    if form == "xml":
        attributes, text = "", "".join(f'<tile gid="{gid}"/>' for gid in gids)
    elif form == "csv":
        attributes, text = 'encoding="csv"', ",".join(map(str, gids))
    else:
        attributes = 'encoding="base64"' + ("" if form == "base64" else f' compression="{form}"')
        text = base64.b64encode({"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[form](packed)).decode()
    if infinite:
        text = f'<chunk x="-2" y="-2" width="{WIDTH}" height="{HEIGHT}">{text}</chunk>'
    return f"<data {attributes}>{text}</data>"


def export(folder, what, draft, name, *options):
    source = folder / {"map": "draft.tmx", "tileset": "draft.tsx"}[what]
    source.write_text(draft)
    form = "json" if name.endswith("j") else name[-3:]
    subprocess.run(["tiled", *options, f"--export-{what}", form, source, folder / name], check=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, capture_output=True)
    source.unlink()


def draft_map(form, infinite=False, tileset="stone.tsx"):
    layers = {name: layer_data(rows, form, infinite)
              for name, rows in (("ground", GROUND), ("stone", STONE), ("sketch", SKETCH))}
    shift = 0 if infinite else 32
    return MAP.format(infinite=int(infinite), tileset=tileset, template="chest.tx", shift=shift, back=-shift, **layers)


def main(folder):
    export(folder, "tileset", TILESET, "stone.tsx")
    export(folder, "tileset", TILESET, "stone.tsj")
    (folder / "chest.tx").write_text(TEMPLATE + "\n")
    for form in ("csv", "xml", "base64", "zlib", "gzip"):
        export(folder, "map", draft_map(form), f"{form}.tmx")
    for form in ("csv", "gzip"):
        export(folder, "map", draft_map(form), f"{form}.tmj")
    export(folder, "map", draft_map("csv", tileset="stone.tsj"), "json-tileset.tmx")
    export(folder, "map", draft_map("zlib"), "embedded.tmj", "--embed-tilesets", "--detach-templates")
    for name in ("infinite.tmx", "infinite.tmj"):
        export(folder, "map", draft_map("zlib", infinite=True), name)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
