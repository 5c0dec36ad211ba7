#!/usr/bin/env python3
"""Usage: outcomes.py LIBRARY.so CASES FOLDER

Reads seeded wrappings and slips, counts the outcomes, and saves in FOLDER the cases that are misread
and the whole ones that are refused. It fails if a note with a proof or a whole bare one is misread,
or if too few whole notes with a proof are read.
"""
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any, Iterator, NamedTuple

from library import FORMATS, NUMBERED, RAW, SHEET, Keys, Library, Result
from sending import CARRIERS, FIXED_WIDTH, SAVINGS
from typing_in import HABITS, NOTATIONS, NUMBERINGS, SLIPS

WORDS = "meet at the old oak noon gate 7 pay 100 bring a map key under mat, Friday 9:30 café OK".split()
LEAST_SHARE = 0.95
OUTCOMES = ("right", "refused", "wrong")


class Case(NamedTuple):
    name: str
    kind: str
    slipped: bool
    message: bytes
    text: bytes
    settings: list[tuple[Any, ...]]


def write_towers(random: Random, writer: Library, message: bytes, settings: list[tuple[Any, ...]]) -> tuple[str, list[str]]:
    """Returns the name of a notation, and the note in it."""

    def encode(form: str, *more: tuple[Any, ...]) -> str:
        return (writer.run("encode", message, [*settings, ("format", FORMATS.index(form)), *more]).output or b"").decode()

    numbered = random.randrange(3) == 0
    name = random.choice(("rods", "pegs", "word") * 8 + ("json", "json", "json", "art", "sheet", *NOTATIONS))
    if name == "json":
        return name, encode(name).splitlines()
    if name == "art":
        return name, [row + "\n" for row in encode(name, ("switch", NUMBERED, numbered)).rstrip("\n").split("\n\n") if row]
    if name == "sheet":
        return name, [line for line in encode(random.choice(FORMATS[:3]), ("switch", SHEET, True)).splitlines() if line]
    words = re.findall("[ABC]+", encode("word"))
    number = random.choice(NUMBERINGS) * numbered
    return name + "-numbered" * numbered, [number.format(i + 1, len(words)) + NOTATIONS[name](word) for i, word in enumerate(words)]


def make_case(random: Random, writer: Library, keys: Keys) -> Case:
    message = " ".join(random.sample(WORDS, random.randrange(3, 6))).encode()
    kind = random.choice(("bare", "bare", "checked", "sealed", "repaired"))
    settings = {"bare": [("switch", RAW, True)], "sealed": [("keys", *keys)], "repaired": [("repair", 4)]}.get(kind, [])
    disks = random.choice((8,) * 12 + (4, 5, 7, 10, 12, 16))
    notation, towers = write_towers(random, writer, message, [*settings, ("disks", disks)])

    change = random.choice(("none",) * 14 + ("words_beside_an_end",) * 2 + (*HABITS, *SLIPS))
    if change == "none" or len(towers) < 3 or (notation in ("art", "sheet", "json") and change in HABITS):
        change = "none"
    else:
        {**HABITS, **SLIPS}[change](random, towers)
    carrier = random.choice(FIXED_WIDTH if notation in ("art", "sheet") else ("plain", "letter", *CARRIERS))
    saving = random.choice(("utf8",) * 12 + tuple(SAVINGS))
    text = SAVINGS[saving](CARRIERS[carrier](random, towers))
    return Case(f"{kind}.{notation}.{disks}.{change}.{carrier}.{saving}", kind, change in SLIPS, message, text, settings * (kind == "sealed"))


def make_cases(writer: Library, count: int, seed: int = 1) -> Iterator[Case]:
    random = Random(seed)
    writer.seed(random)
    keys = writer.new_keys()
    return (make_case(random, writer, keys) for _ in range(count))


def outcome_of(case: Case, result: Result) -> str:
    return "refused" if result.output is None else "right" if result.output == case.message else "wrong"


def main(path: str, count: str, folder: str) -> int:
    library = Library(path)
    counts: Counter[tuple[str, str, str]] = Counter()
    for number, case in enumerate(make_cases(library, int(count))):
        outcome = outcome_of(case, library.run("decode", case.text, case.settings))
        counts["bare" if case.kind == "bare" else "with a proof", "a slip" if case.slipped else "whole", outcome] += 1
        if outcome == "wrong" or (outcome == "refused" and not case.slipped):
            Path(folder, f"{outcome}.{number}.{case.name}").write_bytes(case.text)

    print(f"{'':22}" + "".join(f"{outcome:>9}" for outcome in OUTCOMES))
    for kind, state in sorted({key[:2] for key in counts}):
        print(f"{kind + ', ' + state:22}" + "".join(f"{counts[kind, state, outcome]:9}" for outcome in OUTCOMES))
    misread = sum(number for key, number in counts.items() if key[2] == "wrong" and key[:2] != ("bare", "a slip"))
    share = counts["with a proof", "whole", "right"] / sum(counts["with a proof", "whole", outcome] for outcome in OUTCOMES)
    print(f"Of whole notes with a proof, {share:.1%} read. The other cases are in {folder}.")
    return int(misread > 0 or share < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 4 else __doc__)
