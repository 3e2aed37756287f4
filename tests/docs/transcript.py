"""Finds the commands in a page's ```console blocks, and the output shown under each."""

import dataclasses
import shlex


@dataclasses.dataclass
class Example:
    command: str
    indent: str
    output_start: int  # an index into the page's lines
    output: list


def is_unfinished(command):
    try:
        shlex.split(command, comments=True)
    except ValueError:  # an open quote, or a trailing backslash
        return True
    return False


def find_examples(lines):
    examples = []
    indent = None  # of the console block that we are in
    example = None
    for number, line in enumerate(lines, 1):
        if indent is None:
            if line.strip() == "```console":
                indent, example = line[:line.index("`")], None
            continue
        text = line[len(indent):]
        if text.rstrip() == "```":
            if not example or is_unfinished(example.command):
                raise ValueError(f"line {number}: the block ends without a whole command")
            indent = None
        elif example and is_unfinished(example.command):
            example.command += "\n" + text
            example.output_start = number
        elif text.startswith("$ "):
            example = Example(text[2:], indent, number, [])
            examples.append(example)
        elif example:
            example.output.append(text)
        else:
            raise ValueError(f"line {number}: a console block starts with '$ '")
    return examples


def trimmed(lines):
    """Without white space at the end of a line or of the whole, which editors remove."""
    return "\n".join(line.rstrip() for line in lines).rstrip().splitlines()
