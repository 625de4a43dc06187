"""Measures afresh what lies between each pair of marks in docs/figures.md, or only the figures named."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import outcomes
import timings
from output import indented_lines, quoted, said_by

PAGE = Path("docs/figures.md")
FIGURES: dict[str, Callable[[], str]] = {
    "machine": timings.machine,
    "laws": outcomes.laws,
    "tuning": outcomes.tuning,
    "trial": outcomes.trial,
    "slow-chase": outcomes.slow_chase,
    "survival": outcomes.survival,
    "thrust": outcomes.thrust,
    "spikes": timings.spikes,
    "battle": timings.battle,
    "salvo-hits": timings.salvo_hits,
    "salvo-needs": timings.salvo_needs,
    "javascript": lambda: quoted(said_by("./dev", "bench-node")),
    "godot": lambda: indented_lines(said_by("./dev", "godot", "--check")),
    "godot-swarm": lambda: indented_lines(said_by("./dev", "godot", "--bench")),
    "limits": lambda: quoted(said_by("python3", "scripts/limits.py", "build/skua")),
    **{
        f"{topic}-tests": partial(outcomes.printed_by, topic)
        for topic in ["pilot", "avoid", "combat", "navigation", "conditions", "hostile", "powered", "assign", "torpedo"]
    },
    **{f"{topic}-cost": partial(timings.costs, topic) for topic in timings.COSTS},
}

if unknown := set(sys.argv[1:]) - set(FIGURES):
    sys.exit(f"No figure is named {', '.join(unknown)}; the names are {', '.join(FIGURES)}")
for name in sys.argv[1:] or FIGURES:
    print(f"Measuring {name}", flush=True)
    figure, mark = FIGURES[name](), f"<!-- figure {name} -->\n"
    before, after = PAGE.read_text("utf-8").split(mark)
    PAGE.write_text(f"{before}{mark}{figure}\n{after[after.index('<!-- end -->'):]}", "utf-8")
