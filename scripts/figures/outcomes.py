"""How well things fly. These figures are the same on every machine."""

import re
import tempfile
from pathlib import Path
from typing import Any

from output import percent, quoted, report_of, rounded, said_by, table

RANGE = "scenarios/range.toml"
TRIAL = "scenarios/submarine-trial.toml"
TRIAL_LAWS = ["auto", "pursuit", "lead", "intercept", "pn", "zem", "zem, turn_early"]
# Read from the chart in "Testing Torpedos", part 2 (cckolon), which has no default law.
PUBLISHED_HITS = {
    5.4: [1.8, 1.0, 0.6, 0, 0.7, 1.6],
    8.2: [2.2, 4.4, 0.2, 0.7, 3.9, 5.1],
    13.6: [4.2, 5.9, 2.1, 2.3, 5.7, 5.8],
}


def compare_with(scenario: str, key: str, lines: str, *flags: str) -> dict[str, Any]:
    """Each law's results on a scenario in which one key's line is replaced."""
    text, count = re.subn(rf"(?m)^{key} = .*$", lines, Path(scenario).read_text("utf-8"))
    assert count == 1, f"{scenario} should have one {key}"
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
        file.write(text)
        file.flush()
        return {row["law"]: row for row in report_of("compare", file.name, "--quick", *flags)["laws"]}


def laws() -> str:
    rows = [
        [
            f"`{row['law']}`",
            row["settings"],
            percent(row["hit_rate"]),
            rounded(row["time_to_hit"], " s"),
            rounded(row["least_speed"]),
            rounded(row["least_turn_rate"], "°/s"),
        ]
        for row in report_of("compare", RANGE, "--tuned")["laws"]
        if row["hit_rate_rank"]
    ]
    return table(["law", "tuned to", "hit rate", "median time", "least speed", "least turn rate"], rows)


def tuning() -> str:
    rows = []
    for key, asked in [("turn_rate", 0.7), ("feel.error_distance", 0.5)]:
        found = report_of("tune", RANGE, "--vary", key, "--hit-rate", str(asked))
        rows.append([f"`{key}`", percent(asked), rounded(found["value"]), percent(found["confirmed_hit_rate"])])
    return table(["varying", "asked", "value found", "on fresh duels"], rows)


def slow_chase() -> str:
    rows = []
    for name, motions, duels in [
        ("jinks and zigzags", '["jink", "jink", "jink", "zigzag"]', "500"),
        ("dodges", '"dodge"', "60"),
    ]:
        results = compare_with("scenarios/slow-chase.toml", "motions", f"motions = {motions}", "--duels", duels)
        rows.append([name, duels, *(percent(results[law]["hit_rate"]) for law in TRIAL_LAWS)])
    return table(["the boat", "duels", *TRIAL_LAWS], rows)


def trial() -> str:
    rows = []
    for rate, published in PUBLISHED_HITS.items():
        rows.append([f"{rate}°/s", "published", "", *map(str, published)])
        body = f"\nturn_acceleration = {rate}\nangular_drag = 1\nsideways_drag = 1"
        for kind, more in [("a point", ""), ("a body", body)]:
            results = compare_with(TRIAL, "turn_rate", f"turn_rate = {rate}{more}", "--tuned")
            rows.append(["", kind, *(f"{results[law]['hits']:.2f}" for law in TRIAL_LAWS)])
    return table(["turn rate", "as", *TRIAL_LAWS], rows)


def survival() -> str:
    motions = ["straight", "circle", "zigzag", "jink", "swing", "dodge"]
    results = [compare_with(RANGE, "motions", f'motions = ["{motion}"]') for motion in motions]
    rows = [[f"`{law}`", *(percent(1 - each[law]["hit_rate"]) for each in results)] for law in ["lead", "auto"]]
    return table(["chased by", *motions], rows)


def thrust() -> str:
    return quoted("\n".join(said_by(f"build/examples/example_thrusters_{engine}") for engine in ["box2d", "bullet"]))


def printed_by(topic: str) -> str:
    """The lines that a topic's tests print of their own."""
    lines = said_by("env", "RC_PARAMS=seed=1", f"build/tests/test_{topic}", "--gtest_brief=1").splitlines()
    return quoted("\n".join(line for line in lines if not line.startswith(("[", "Running main", "Using conf"))))
