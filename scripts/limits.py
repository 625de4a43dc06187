"""Runs the command on each kind of input at one size and at ten times that, and prints what it cost.

The one argument is the command; more keep only the cases whose names hold one of them.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Files = dict[str, str]

MEMORY_CAP = 2 << 30
DUEL = "[[target]]\nname = 't'\nposition = [300, 0]\n[[projectile]]\ntarget = 't'\nspeed = 100\nturn_rate = 60\n"
SHIP = "[[ship]]\nacceleration = 30\nturn_rate = 90\n"
SALVO = (
    "[target]\nposition = [0, 0]\nheading = 90\nspeed = 9\nturn_rate = 9\nlength = 30\nbeam = 5\n"
    "[[launchers]]\nposition = [50, -200]\nspeed = 40\nrange = 400\ntorpedoes = 4\n"
)


@dataclass
class Case:
    name: str
    size: int  # The larger of the two.
    arguments: str  # With N for the size. The file "in" is also standard input.
    files: Callable[[int], Files]


def each(count: int, text: str, between: str = "") -> str:
    """The text over and over, with a count in place of @."""
    return between.join(text.replace("@", str(i)) for i in range(count))


def curve_request(text: str) -> Files:
    return {"in": '{"op": "curve", "file": "curve", "at": [1]}', "curve": text}


def thrusters(count: int) -> str:
    ways = ("[1, 0, 0]", "[0, 1, 0]", "[0, 0, 1]", "[-1, 0, 0]", "[0, -1, 0]", "[0, 0, -1]")
    entries = (
        f"{{position = [{i % 17}, {i % 13}, {i % 11}], direction = {ways[i % 6]}, max = 9}}" for i in range(count)
    )
    return "centre = [8, 6, 5]\nthrusters = [" + ",\n".join(entries) + "]\n"


def json_targets(count: int) -> str:
    targets = [{"name": f"t{i}", "position": [i, 0], "velocity": [0, 1]} for i in range(count)]
    return json.dumps({"duration": 0, "target": targets}, indent=1)


CASES = [
    Case(
        "TOML bodies",
        100_000,
        "run in",
        lambda n: {"in": "duration = 0\n" + each(n, "[[target]]\nname = 't@'\nposition = [@, 0]\nvelocity = [0, 1]\n")},
    ),
    Case(
        "TOML dotted keys",
        100_000,
        "run in",
        lambda n: {
            "in": "duration = 0\n"
            + each(n, "[[target]]\nvelocity = [0, 1]\nmotion.kind = 'jink'\nmotion.turn_rate = 9\n")
        },
    ),
    Case(
        "TOML lists of tables",
        100_000,
        "run in",
        lambda n: {"in": "duration = 0\n" + each(n, "[[ship]]\n" + 2 * "[[ship.order]]\nkind = 'coast'\n")},
    ),
    Case(
        "TOML numbers",
        490_000,
        "run in",
        lambda n: {"in": "duration = 1\n[[target]]\ntrack = [" + each(n, "[@,0,0],\n") + "]"},
    ),
    Case("JSON bodies", 100_000, "run in", lambda n: {"in": json_targets(n)}),
    Case(
        "JSON numbers",
        1_990_000,
        "solve",
        lambda n: {"in": '{"op": "curve", "keys": [[0, 0], [2, 1]], "at": [' + each(n, "1", ",") + "]}"},
    ),
    Case(
        "requests",
        100_000,
        "solve",
        lambda n: {"in": each(n, '{"op": "aim", "speed": 9, "target": {"position": [@, 1]}}\n')},
    ),
    Case(
        "track rows",
        1_000_000,
        "run in",
        lambda n: {"in": "duration = 1\n[[target]]\ntrack = 'track'", "track": "t;x;y;z\n" + each(n, "@;@,5;1,25;0\n")},
    ),
    Case("CSV curve keys", 100_000, "solve", lambda n: curve_request("at,value\n" + each(n, "@,0.5\n"))),
    Case(
        "Unity curve keys",
        100_000,
        "solve",
        lambda n: curve_request(
            "%YAML 1.1\nturn:\n  m_Curve:\n" + each(n, "  - time: @\n    value: 1\n    inSlope: 0\n    outSlope: 0\n")
        ),
    ),
    Case(
        "Godot curve keys",
        100_000,
        "solve",
        lambda n: curve_request(
            '[gd_resource type="Curve"]\n[resource]\n_data = [' + each(n, "Vector2(@, 1), 0, 0, 0, 0", ", ") + "]"
        ),
    ),
    Case("thrusters", 4000, "ship in --plot out", lambda n: {"in": thrusters(n)}),
    Case(
        "waypoints",
        500_000,
        "run in",
        lambda n: {
            "in": f"duration = 10\n{SHIP}order = {{kind = 'waypoints', points = [" + each(n, "[@e1,0],\n") + "]}"
        },
    ),
    Case(
        "orders",
        100_000,
        "run in",
        lambda n: {"in": f"step = 1\nduration = {n}\n{SHIP}" + each(n, "[[ship.order]]\nkind = 'coast'\nat = @\n")},
    ),
    Case(
        "projectiles, 100 steps",
        99_000,
        "run in --json",
        lambda n: {
            "in": "duration = 2\n[[target]]\nname = 't'\nposition = [150, 0]\nradius = 5\n"
            + each(n // 100, "[[projectile]]\ntarget = 't'\nspeed = 100\nturn_rate = 200\nvolley = {count = 100}\n")
        },
    ),
    Case(
        "seekers and targets, 20 steps",
        50_000,
        "run in",
        lambda n: {
            "in": "duration = 0.4\n"
            + each(
                n,
                "[[target]]\nposition = [@e2, 50]\n[[projectile]]\nposition = [@e2, 0]\nspeed = 9\nturn_rate = 9\n"
                "seeker = {range = 90}\n",
            )
        },
    ),
    Case(
        "ships, 20 steps",
        100_000,
        "run in",
        lambda n: {
            "in": "duration = 0.4\n"
            + each(n, SHIP + "position = [@e3, 0]\nradius = 1\norder = {kind = 'arrive', point = [@e3, 90]}\n")
        },
    ),
    Case(
        "bodies on one track",
        100_000,
        "run in",
        lambda n: {
            "in": "duration = 0.1\n" + each(n, "[[target]]\ntrack = 'track'\n"),
            "track": "t,x,y\n" + each(n, "@,@,0\n"),
        },
    ),
    Case(
        "steps, with a trace",
        2_000_000,
        "run in --trace /dev/null",
        lambda n: {"in": f"step = 1\nduration = {n}\n[[target]]\nvelocity = [0.1, 0.3]"},
    ),
    Case(
        "steps, with a plot",
        10_000_000,
        "run in --plot out",
        lambda n: {"in": f"step = 1\nduration = {n}\n[[target]]\nvelocity = [0.1, 0.3]"},
    ),
    Case("duels", 2000, "compare in --quick --threads 1 --duels N", lambda n: {"in": "duration = 4\n" + DUEL}),
    Case(
        "duels on as long a track",
        1000,
        "compare in --quick --threads 1 --duels N",
        lambda n: {
            "in": f"duration = 4\n{DUEL}[range]\ntracks = 'track'\ntarget_speed = 9",
            "track": "t,x,y\n" + each(100 * n, "@,@,0\n"),
        },
    ),
    Case("salvo trials", 200_000, "salvo in --trials N", lambda n: {"in": SALVO}),
]


def cost(command: Path, case: Case, size: int) -> tuple[float, float]:
    """Seconds of processor time, and the peak memory in MiB."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in case.files(size).items():
            (folder / file).write_text(text)
        arguments = [str(size) if word == "N" else word for word in case.arguments.split()]
        # Bash reads the clock more finely, and GNU time knows the memory.
        script = f'ulimit -v {MEMORY_CAP >> 10}; TIMEFORMAT="%U %S"; time /usr/bin/time -f %M timeout 120 "$@" <in'
        run = subprocess.run(
            ["bash", "-c", script, "-", command, *arguments], cwd=folder, capture_output=True, text=True
        )
        if run.returncode != 0 or '"status": "invalid"' in run.stdout:
            sys.exit(f"{case.name} failed at {size}: {run.stderr}{run.stdout[:300]}")
        memory, user, system = map(float, run.stderr.split())
        return user + system, memory / 1024


def main() -> None:
    command = Path(sys.argv[1]).resolve()
    print(f"{'input':<30}{'size':>12}{'seconds':>9}{'to a tenth':>12}{'MiB':>7}{'at a tenth':>12}")
    for case in CASES:
        if sys.argv[2:] and not any(word in case.name for word in sys.argv[2:]):
            continue
        small_time, small_memory = min(cost(command, case, case.size // 10) for _ in range(2))
        time, memory = cost(command, case, case.size)
        print(
            f"{case.name:<30}{case.size:>12,}{time:>9.2f}{time / small_time:>12.1f}"
            f"{memory:>7.0f}{small_memory:>12.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
