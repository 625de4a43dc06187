"""Measures afresh what lies between each pair of marks in docs/figures.md, or only the figures named."""

import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import outcomes
import timings
from output import quoted, said_by

PAGE = Path("docs/figures.md")
MARKED = re.compile(r"<!-- figure (\S+) -->\n.*?<!-- end -->", re.DOTALL)
FIGURES: dict[str, Callable[[], str]] = {
    "machine": timings.machine,
    "laws": outcomes.laws,
    "tuning": outcomes.tuning,
    "trial": outcomes.trial,
    "survival": outcomes.survival,
    "thrust": outcomes.thrust,
    "salvo-hits": timings.salvo_hits,
    "salvo-needs": timings.salvo_needs,
    "javascript": lambda: quoted(said_by("./dev", "bench-node")),
    "limits": lambda: quoted(said_by("./dev", "limits")),
    **{f"{topic}-tests": partial(outcomes.printed_by, topic) for topic in ["pilot", "navigation", "hostile"]},
    **{f"{topic}-cost": partial(timings.costs, topic) for topic in timings.COSTS},
}


def refreshed(found: re.Match[str]) -> str:
    name = found[1]
    if sys.argv[1:] and name not in sys.argv[1:]:
        return found[0]
    print(f"Measuring {name}", flush=True)
    return f"<!-- figure {name} -->\n{FIGURES[name]()}\n<!-- end -->"


if unknown := set(sys.argv[1:]) - set(FIGURES):
    sys.exit(f"No figure is named {', '.join(unknown)}; the names are {', '.join(FIGURES)}")
PAGE.write_text(MARKED.sub(refreshed, PAGE.read_text("utf-8")), "utf-8")
