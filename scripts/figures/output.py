"""Running the project's programs, and setting what they say as Markdown."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from typing import Any


def said_by(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def report_of(*arguments: str) -> Any:
    return json.loads(said_by("build/skua", *arguments, "--json"))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in [header, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(header), *lines[1:]])


def quoted(text: str) -> str:
    return f"```text\n{text.strip()}\n```"


def indented_lines(text: str) -> str:
    """The figures among what the Godot suites print."""
    return quoted("\n".join(line.strip() for line in text.splitlines() if line.startswith("  ")))


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def rounded(number: float | None, unit: str = "") -> str:
    """To three figures, and never with an exponent."""
    if number is None:
        return "none"
    return (f"{float(f'{number:.3g}'):,.0f}" if number >= 100 else f"{number:.3g}") + unit
