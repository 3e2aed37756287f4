"""Describes an interface as flat facts, and finds those of a release that a later one has lost.

    python3 tests/release/interface.py 2.0.0

writes this tree's record into the folder of that release. Once it is released, that is never written again.
"""
import json
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
KEPT = ("type", "default", "enum", "minimum", *UPPER_BOUNDS)

# For each client file: what opens a class, and what declares a public member. Groups are joined with spaces.
CSHARP = (r"^ {4}public .*class (\w+)",
          r"^ {8}public (?:const |static )?((?:[\w<>\[\]]+ )?\w+)(?:(\([^)]*)| =|;)")
GDSCRIPT = (r"^class(?:_name)? (\w+)",
            r"^(?:\t?|@export |static )(?:var|const|func) ([A-Za-z]\w*)(\([^)]*|: \S+)?")
CLIENTS = {
    "javascript/dungeond.js": (r"^export class (\w+)",
                               r"^(?:  (?:static )?(?:async )?(\w+)\(| {4}this\.(\w+) =)"),
    "javascript/dungeond.d.ts": (r"^export (?:declare )?class (\w+)", r"^ +(?:readonly |static )?(\w+)\??[(:]"),
    "unity/DungeondClient.cs": CSHARP,
    "unity/Requests.cs": CSHARP,
    "unity/Replies.cs": CSHARP,
    "godot/addons/dungeond/dungeond.gd": (GDSCRIPT[0], GDSCRIPT[1].replace(r"\t?", "")),
    "godot/addons/dungeond/replies.gd": GDSCRIPT,
}


def resolve(document, node):
    while "$ref" in node:
        target = document
        for key in node["$ref"].split("/")[1:]:
            target = target[key]
        node = target | {key: value for key, value in node.items() if key != "$ref"}
    return node


def flatten(document, schema, path="", required=False, within=()):
    """Yields each field's path, such as /items/0/min, with its facts; once for each of its alternatives."""
    if "$ref" in schema:
        if schema["$ref"] in within:
            return
        within = (*within, schema["$ref"])
    schema = resolve(document, schema)
    facts = {key: schema[key] for key in KEPT if key in schema} | ({"required": True} if required else {})
    if path and "type" in facts:
        yield path, facts
    for alternative in schema.get("oneOf", []) + schema.get("anyOf", []) + schema.get("allOf", []):
        yield from flatten(document, alternative, path, required, within)
    for name, field in schema.get("properties", {}).items():
        yield from flatten(document, field, f"{path}/{name}", name in schema.get("required", []), within)
    if "items" in schema:
        yield from flatten(document, schema["items"], f"{path}/0", False, within)


def described_fields(document):
    """Yields (place, path, facts). A place is such as "POST /loot body", "GET /deck query" or "problem"."""
    def content(place, holder):
        schema = resolve(document, holder).get("content", {}).get("application/json", {}).get("schema", {})
        return ((place, *field) for field in flatten(document, schema))

    for route, methods in document["paths"].items():
        for method, operation in methods.items():
            name = f"{method.upper()} {route}"
            yield "routes", name, {}
            for parameter in (resolve(document, entry) for entry in operation.get("parameters", [])):
                if parameter["in"] == "query":
                    fields = flatten(document, parameter["schema"], parameter["name"], parameter.get("required"))
                    yield from ((f"{name} query", *field) for field in fields)
            if method == "post":
                yield from content(f"{name} body", operation["requestBody"])
                yield from content(f"{name} reply", operation["responses"]["200"])
    yield from (("problem", *field) for field in flatten(document, document["components"]["schemas"]["Problem"]))


def client_members(source):
    """For each class of each client, its public members as they are declared."""
    classes = {}
    for file, (opening, member) in CLIENTS.items():
        members = []
        text = re.sub(r"\(\n\s*", "(", Path(source, "api/clients", file).read_text())
        for line in text.splitlines():
            if found := re.match(opening, line):
                members = classes.setdefault(f"{file} {found[1]}", [])
            elif found := re.match(member, line):
                members.append("".join(filter(None, found.groups())))
    return classes


def is_reply(place):
    return place == "problem" or place.endswith(" reply")


def types(facts):
    named = facts.get("type", [])
    return {named} if isinstance(named, str) else set(named)


def holds(place, old, new):
    """Whether a program that was written for the `old` facts of a field still works with the `new`."""
    if "enum" in new and not ("enum" in old and set(old["enum"]) <= set(new["enum"])):
        return False
    if is_reply(place):
        return types(old) == types(new) and old.get("required", False) <= new.get("required", False)
    return (types(old) <= types(new) and new.get("required", False) <= old.get("required", False)
            and ("default" not in old or old["default"] == new.get("default"))
            and ("minimum" not in new or new["minimum"] <= old.get("minimum", float("-inf")))
            and all(new[bound] >= old.get(bound, float("inf")) for bound in UPPER_BOUNDS if bound in new))


def lost_fields(released, document):
    now = {}
    for place, path, facts in described_fields(document):
        now.setdefault((place, path), []).append(facts)
    lost = [f"{place} {path}" for place, fields in released.items() for path, old in fields.items()
            if not any(holds(place, old, new) for new in now.get((place, path), []))]
    # No old request has a new field, so none may be required of an object that was there.
    for (place, path), alternatives in now.items():
        old, parent = released.get(place), path.rpartition("/")[0]
        if old and not is_reply(place) and path not in old and (not parent or parent in old):
            lost += [f"{place} {path}"] if all(new.get("required") for new in alternatives) else []
    return lost


def lost_members(released, classes):
    """A method may gain parameters after those that it had."""
    def is_kept(old, members):
        return any(new == old or ("(" in old and new.startswith(old + ",")) for new in members)

    return [name for name in released if name not in classes] + [
        f"{name} {old}" for name, members in released.items() for old in members
        if not is_kept(old, classes.get(name, []))]


def declarations(header):
    found = re.findall(r"^DUNGEOND_EXPORT ([^;]+);", header.read_text(), re.MULTILINE)
    return {" ".join(declaration.split()) for declaration in found}


def releases():
    """The record of each release, by its number."""
    return {path.parent.name: json.loads(path.read_text()) for path in sorted(HERE.glob("*/interface.json"))}


def record(source):
    def block(entries, indent):
        return "{\n" + ",\n".join(f"{indent}  {json.dumps(key)}: {text}" for key, text in entries) + f"\n{indent}}}"

    def lines(entries, indent):
        return block(((key, json.dumps(value)) for key, value in entries.items()), indent)

    places = {}
    for place, path, facts in described_fields(json.loads(Path(source, "api/openapi.json").read_text())):
        places.setdefault(place, {})[path] = facts
    return block([("fields", block(((place, lines(fields, "    ")) for place, fields in places.items()), "  ")),
                  ("clients", lines(client_members(source), "  ")),
                  ("functions", json.dumps(sorted(declarations(Path(source, "api/dungeond.h")))))], "")


if __name__ == "__main__":
    folder = HERE / sys.argv[1]
    folder.mkdir(exist_ok=True)
    (folder / "interface.json").write_text(record(HERE.parent.parent) + "\n")
