"""Fails when the reference, the command and the released files differ in their keys, choices or flags.

The one argument is the command. It is asked what it accepts, by putting a slip into each table and word of the
released files and reading the choices that its error lists. A table of the reference follows a comment with patterns
for the places that it covers, such as `<!-- keys: scenario.ship *.order:dock -->`; its choices are written as `"word"`.
"""

import json
import re
import sys
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from released_files import RELEASES, Case, cases_of, check_releases, copy_of, run

SLIP = "zzzzzzzzzzzz"
FILE_KINDS = {"run": "scenario", "compare": "scenario", "tune": "scenario", "ship": "layout", "salvo": "salvo"}
CURVE_KEY = re.compile(r"turning|\w+_by_(age|distance)")
MARKED_TABLE = re.compile(r"<!-- (keys|flags|subcommands):? ?(.*?) -->\n.*\n.*\n((?:\|.*\n)+)")

# A place and a key in it, such as ("scenario.projectile", "law"); a choice follows its key as in "law = pn".
Fact = tuple[str, str]


@dataclass
class Findings:
    accepted: set[Fact] = field(default_factory=set)
    used: set[Fact] = field(default_factory=set)


@dataclass
class Section:
    page: Path
    patterns: list[str]
    entries: set[str]


def matches(pattern: str, place: str) -> bool:
    """A star at the start stands for anything, and elsewhere for a part of one name."""
    expression = re.escape(pattern.removeprefix("*")).replace(r"\*", r"[^.]*")
    return bool(re.fullmatch((".*" if pattern.startswith("*") else "") + expression, place))


def read_reference() -> list[Section]:
    sections = []
    for page in [Path("docs/command.md"), *sorted(Path("docs/keys").glob("*.md"))]:
        for kind, patterns, rows in MARKED_TABLE.findall(page.read_text()):
            entries = set()
            for row in rows.splitlines():
                names, meaning = row.split(" | ")[:2]
                for key in re.findall(r"`([\w-]+)", names):
                    entries |= {key, *(f"{key} = {word}" for word in re.findall(r'`"(\w+)"`', meaning))}
            places = {"keys": patterns.split(), "flags": [f"flags:{name}" for name in patterns.split()]}
            sections.append(Section(page, places.get(kind, ["subcommands"]), entries))
    return sections


def tables_in(place: str, value: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each table with its place. A kind joins the place, and all of a scenario's curves share one."""
    if isinstance(value, list):
        for item in value:
            yield from tables_in(f"{place}.keys" if place == "curve" else place, item)
    if isinstance(value, dict):
        place += f":{value['kind']}" if "kind" in value else ""
        yield place, value
        for key, item in value.items():
            yield from tables_in("curve" if CURVE_KEY.fullmatch(key) else f"{place}.{key}", item)


def choices_in(error: str) -> list[str]:
    listed = re.search(r"(?:unknown key|is not known|is not an axis); the choices are ([\w, -]+)", error)
    return listed[1].split(", ") if listed else []


def probe_document(root: str, document: Any, answer: Callable[[str], str], findings: Findings) -> None:
    def choices_with(table: dict[str, Any], key: str, slip: Any) -> list[str]:
        before = dict(table)
        table[key] = slip
        choices = choices_in(answer(json.dumps(document)))
        table.clear()
        table.update(before)
        return choices

    for place, table in list(tables_in(root, document)):
        findings.accepted |= {(place, key) for key in choices_with(table, SLIP, 0)}
        for key, value in list(table.items()):
            words = [word for word in (value if isinstance(value, list) else [value]) if isinstance(word, str)]
            is_new = (place, key) not in findings.used
            findings.used |= {(place, key), *((place, f"{key} = {word}") for word in words)}
            if words and is_new:
                slip = [SLIP] if isinstance(value, list) else SLIP
                findings.accepted |= {(place, f"{key} = {word}") for word in choices_with(table, key, slip)}


def probe_files(command: Path, cases: list[Case], folder: Path, findings: Findings) -> None:
    files = {case.words[1]: case.words[0] for case in reversed(cases) if case.words[0] in FILE_KINDS}
    for name, subcommand in files.items():

        def answer(text: str, subcommand: str = subcommand) -> str:
            (folder / "slip.json").write_text(text)
            return run(command, [subcommand, "slip.json"], folder).stderr

        text = (folder / name).read_text()
        document = json.loads(text) if name.endswith(".json") else tomllib.loads(text)
        # A slip in a name or a title is no error, and the run that follows it is of no interest.
        document.update({"duration": 0} if "duration" in document else {})
        probe_document(FILE_KINDS[subcommand], document, answer, findings)
    for name in {case.input for case in cases if case.input}:
        for request in map(json.loads, (folder / name).read_text().splitlines()):
            root = f"request:{request['op']}"
            probe_document(root, request, lambda text: run(command, ["solve"], folder, text).stdout, findings)


def probe_flags(command: Path, cases: list[Case], folder: Path, findings: Findings) -> None:
    subcommands = choices_in(run(command, [SLIP], folder).stderr)
    for name in subcommands:
        findings.accepted.add(("flags:skua" if name.startswith("-") else "subcommands", name))
        if not name.startswith("-"):
            flags = re.findall(r"(?m)^  (--[\w-]+)", run(command, [name, "--help"], folder).stdout)
            findings.accepted |= {(f"flags:{name}", flag) for flag in flags}
    for case in cases:
        first, *rest = case.words
        findings.used.add(("flags:skua" if first.startswith("-") else "subcommands", first))
        for index, (flag, word) in enumerate(zip(rest, [*rest[1:], ""])):
            place = f"flags:{first}"
            if flag.startswith("--") and word.isalpha() and (place, flag) not in findings.used:
                error = run(command, [first, *rest[: index + 1], SLIP, *rest[index + 2 :]], folder).stderr
                findings.accepted |= {(place, f"{flag} = {choice}") for choice in choices_in(error)}
            findings.used |= {(place, flag), (place, f"{flag} = {word}")}


def differences(sections: list[Section], findings: Findings) -> Iterator[str]:
    def found(facts: set[Fact], pattern: str) -> set[str]:
        return {entry for place, entry in facts if matches(pattern, place)}

    for place in sorted({place for place, _ in findings.accepted}):
        covering = [each.entries for each in sections if any(matches(pattern, place) for pattern in each.patterns)]
        for entry in sorted(found(findings.accepted, place).difference(*covering)):
            yield f"the reference lacks {entry} in {place}"
    for section in sections:
        used = set().union(*(found(findings.used, pattern) for pattern in section.patterns))
        for entry in sorted(section.entries - used):
            yield f"{section.page}: no released file uses {entry} in {section.patterns[0]}"
        for pattern in section.patterns:
            for entry in sorted(section.entries - found(findings.accepted, pattern)):
                yield f"{section.page}: the command has no {entry} in {pattern}"


def main() -> int:
    command = Path(sys.argv[1]).resolve()
    faults, shapes = check_releases(command)
    findings = Findings()
    for path in (shape.split()[0] for shape in shapes):
        if "." in path and not path.endswith("]"):
            place, _, key = path.rpartition(".")
            findings.accepted.add((place, key))
    findings.used |= findings.accepted
    for release in RELEASES:
        with copy_of(release) as folder:
            probe_files(command, cases_of(folder), folder, findings)
            probe_flags(command, cases_of(folder), folder, findings)
    sections = read_reference()
    faults += differences(sections, findings)
    count = sum(len(section.entries) for section in sections)
    print("\n".join(faults) or f"The released files work, and the reference's {count} keys, choices and flags hold.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
