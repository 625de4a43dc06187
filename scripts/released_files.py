"""Finds released files and command lines that no longer work, and keys of their results that are gone or changed."""

import csv
import json
import re
import shutil
import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

RELEASES = sorted(Path("tests/released/files").glob("v*"))


@dataclass
class Case:
    command: str
    input: str = ""
    refused: list[str] = field(default_factory=list)  # The ids of requests that are meant to be invalid.
    prints: Any = None
    writes: Any = None

    @property
    def words(self) -> list[str]:
        return self.command.split()


def cases_of(folder: Path) -> list[Case]:
    return [Case(**keys) for keys in tomllib.loads((folder / "cases.toml").read_text())["case"]]


@contextmanager
def copy_of(release: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(shutil.copytree(release, Path(scratch) / release.name))


def run(command: Path, words: list[str], folder: Path, given: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(command), *words], cwd=folder, input=given, capture_output=True, text=True, timeout=120)


def holds(part: Any, whole: Any) -> bool:
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(key in whole and holds(part[key], whole[key]) for key in part)
    if isinstance(part, list):
        return isinstance(whole, list) and all(any(holds(each, item) for item in whole) for each in part)
    if isinstance(part, str) and (ends := re.fullmatch(r"(.+)\.\.(.+)", part)):
        return whole is not None and float(ends[1]) <= float(whole) <= float(ends[2])
    return bool(part == whole)


def lacking(part: Any, whole: Any) -> list[Any]:
    """The pieces of a part that the whole does not hold."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return [{key: piece} for key in part for piece in lacking(part[key], whole.get(key))]
    if isinstance(part, list):
        return [each for each in part if not holds([each], whole)]
    return [] if part is None or holds(part, whole) else [part]


def shapes_in(path: str, value: Any) -> Iterator[str]:
    """Lines such as "reply:aim.path[][] number". A null stands for any type."""
    kinds = {dict: "table", list: "list", str: "text", bool: "flag", int: "number", float: "number"}
    if value is not None:
        yield f"{path} {kinds[type(value)]}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shapes_in(f"{path}.{key}", item)
    if isinstance(value, list):
        for item in value:
            yield from shapes_in(f"{path}[]", item)


def try_case(command: Path, case: Case, folder: Path) -> tuple[list[str], set[str]]:
    """Its faults, and the shapes of its results."""
    outputs = [folder / word for word in case.words if word.startswith("out.")]
    for output in outputs:
        output.unlink(missing_ok=True)
    requests = (folder / case.input).read_text() if case.input else ""
    result = run(command, case.words, folder, requests)
    if result.returncode != 0 or not result.stdout or not all(output.exists() for output in outputs):
        return [f"it failed or wrote nothing: {result.stderr}"], set()
    faults: list[str] = []
    shapes: set[str] = set()
    printed: Any = None
    if case.input:
        printed = [json.loads(line) for line in result.stdout.splitlines()]
        for request, reply in zip(map(json.loads, requests.splitlines()), printed, strict=True):
            shapes.update(shapes_in(f"reply:{request['op']}", reply))
            if (reply["status"] == "invalid") != (request["id"] in case.refused):
                faults.append(f"the request {request['id']} got {reply}")
    elif "--json" in case.words:
        printed = json.loads(result.stdout)
        shapes.update(shapes_in(f"report:{case.words[0]}", printed))
    rows: list[dict[str, str]] = []
    if "out.csv" in case.words:
        rows = list(csv.DictReader((folder / "out.csv").read_text().splitlines()))
        shapes.update(f"csv:{case.words[0]} column {index} is {name}" for index, name in enumerate(rows[0]))
    faults += [f"the result lacks {piece}" for piece in lacking(case.prints, printed) + lacking(case.writes, rows)]
    return faults, shapes


def try_release(command: Path, release: Path) -> tuple[list[str], set[str]]:
    faults: list[str] = []
    shapes: set[str] = set()
    with copy_of(release) as folder:
        for case in cases_of(folder):
            own_faults, own_shapes = try_case(command, case, folder)
            faults += [f"{release}: skua {case.command}: {fault}" for fault in own_faults]
            shapes |= own_shapes
    return faults, shapes


def check_releases(command: Path) -> tuple[list[str], set[str]]:
    """The faults of all releases, and every shape that their cases give today."""
    faults: list[str] = []
    shapes: set[str] = set()
    for release in RELEASES:
        own_faults, own_shapes = try_release(command, release)
        record = release / "shapes.txt"
        if not record.exists() and not own_faults:
            record.write_text("".join(f"{shape}\n" for shape in sorted(own_shapes)))
            own_faults.append(f"{record} was missing and is now written; commit it")
        kept = record.read_text().splitlines() if record.exists() else []
        faults += own_faults + [f"{record}: no longer so: {shape}" for shape in kept if shape not in own_shapes]
        shapes |= own_shapes
    return faults, shapes
