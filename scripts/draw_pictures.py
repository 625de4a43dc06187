"""Draws the manual's pictures of aim and curves, from what build/skua answers."""

import json
import subprocess
from typing import Any

from matplotlib import pyplot, rcParams  # type: ignore[import]


def solve(**request: Any) -> Any:
    said = subprocess.run(
        ["build/skua", "solve"], input=json.dumps(request), capture_output=True, text=True, check=True
    )
    return json.loads(said.stdout)


def draw_aim(axes: Any) -> None:
    target = {"position": [230, 40], "velocity": [-12, 0]}
    for trajectory in ["low", "high"]:
        shot = solve(op="aim", speed=55, gravity=[0, -10], target=target, trajectory=trajectory, preview=60)
        x, y, _ = zip(*shot["path"])
        axes.plot(x, y, "-o", markevery=[-1], label=f"{trajectory}: hits after {shot['time']:.1f} s")
    axes.plot([230, 80], [40, 40], "--s", markevery=[0], color="grey", label="the target, from the moment of firing")
    axes.set(aspect="equal", xlim=(-10, 330))


def draw_curves(axes: Any) -> None:
    at = [step / 200 for step in range(201)]
    for shape in ["linear", "smooth", "step"]:
        keys = [{"at": x, "value": y, "shape": shape} for x, y in [(0, 0.1), (0.55, 0.3), (0.9, 1)]]
        axes.plot(at, solve(op="curve", keys=keys, at=at)["values"], label=shape)
    axes.set(xlabel="at", ylabel="value")


# Fixed names and no date, so that an unchanged picture is the same file.
rcParams.update({"svg.hashsalt": "skua", "svg.fonttype": "none"})
for name, draw in [("aim", draw_aim), ("curves", draw_curves)]:
    figure, plot = pyplot.subplots(figsize=(8, 3.8), layout="constrained")
    draw(plot)
    plot.legend(frameon=False)
    plot.spines[["top", "right"]].set_visible(False)
    figure.savefig(f"docs/pictures/{name}.svg", metadata={"Date": None, "Creator": None})
