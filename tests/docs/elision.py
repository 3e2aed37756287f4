"""Output as the docs show it: a line holding only … stands for any lines, and … inside a line for any text."""

import difflib
import operator
import re

GAP = "…"


def split_at_gaps(shown):
    """The runs of lines, words or characters between the gaps."""
    runs = [[]]
    for part in shown:
        if part.strip() == GAP:
            runs.append([])
        else:
            runs[-1].append(part)
    return runs


def place_runs(runs, actual, likeness):
    """Each run with the part of `actual` that is most like it, in order. Needs at least one gap."""
    first, *middle, last = runs
    placed = [actual[:len(first)]]
    cursor = len(placed[0])
    for index, run in enumerate(middle):
        needed = sum(map(len, middle[index:])) + len(last)
        starts = range(cursor, max(cursor, len(actual) - needed) + 1)
        start = max(starts, key=lambda at: sum(map(likeness, run, actual[at:at + len(run)])))
        placed.append(actual[start:start + len(run)])
        cursor = start + len(run)
    placed.append(actual[max(cursor, len(actual) - len(last)):])
    return list(zip(runs, placed))


def line_matches(shown, actual):
    if GAP not in shown:
        return shown == actual
    first, *middle, last = map(re.escape, shown.split(GAP))
    # A lookahead and its back reference take the first occurrence for good, so a miss cannot backtrack.
    between = "".join(f"(?=(.*?{text}))(?:\\{number})" for number, text in enumerate(middle, 1))
    return re.fullmatch(f"{first}{between}.*{last}", actual) is not None


def matches(shown, actual):
    """Whether the lines of a page describe the lines of real output."""
    runs = split_at_gaps(shown)
    pairs = place_runs(runs, actual, line_matches) if len(runs) > 1 else [(shown, actual)]
    return all(len(run) == len(part) and all(map(line_matches, run, part)) for run, part in pairs)


def words(line):
    return re.findall(r"-?[\d.]*\d|\w+|.", line)


def refit_line(shown, actual):
    if line_matches(shown, actual):
        return shown
    if GAP not in shown:
        return actual
    pairs = place_runs(split_at_gaps(words(shown)), words(actual), operator.eq)
    return GAP.join("".join(part) for _, part in pairs)


def line_likeness(shown, actual):
    return difflib.SequenceMatcher(None, shown, refit_line(shown, actual)).ratio()


def refit(shown, actual):
    """The real output, with gaps where the page had them."""
    runs = split_at_gaps(shown)
    if len(runs) == 1:
        return [*map(refit_line, shown, actual), *actual[len(shown):]]
    gaps = [line for line in shown if line.strip() == GAP]
    lines = []
    for index, (run, part) in enumerate(place_runs(runs, actual, line_likeness)):
        lines += [*map(refit_line, run, part), *gaps[index:index + 1]]
    return lines
