"""Fails when an include points against the arrows of docs/architecture.md. Paths come on standard input."""

import re
import sys
from pathlib import Path

# A topic may include those of earlier layers.
LAYERS: list[set[str]] = [
    {"math", "vector", "batch", "lanes"},
    {"spatial", "track", "curve", "aim", "orbit", "thrust", "assign", "shape", "formation"},
    {"attitude"},
    {"homing", "avoid", "salvo"},
    {"torpedo", "pilot", "evade"},
    {"navigation", "powered"},
    {"combat", "json"},
]
# Public headers whose source lives in another topic's folder.
HOMES: dict[str, str] = {
    "seeker": "torpedo",
    "steering": "pilot",
    "envelope": "thrust",
    "landing": "navigation",
    "vector": "math",
    "batch": "math",
    "lanes": "math",
}
# The private headers that a later topic may use.
SHARED: set[str] = {
    "attitude/convert_2d.h",
    "attitude/turning.h",
    "attitude/validate.h",
    "avoid/margins.h",
    "avoid/wayfinder.h",
    "envelope/fit.h",
    "homing/convert_2d.h",
    "orbit/convert_2d.h",
    "orbit/gravity_field.h",
    "pilot/convert_2d.h",
    "pilot/response.h",
    "pilot/ship_model.h",
    "pilot/validate.h",
    "shape/distance.h",
}
ROOMS: dict[str, set[str]] = {
    "sim": {"skua"},
    "io": {"skua", "sim"},
    "tools": {"skua", "sim", "io"},
    "cli": {"skua", "sim", "io", "tools"},
    "bindings": {"skua"},
    "playground": {"skua", "sim", "io", "tools"},
}


def topic_of(path: str) -> str:
    name = Path(path.removeprefix("include/").removeprefix("skua/").removeprefix("src/")).parts[0].removesuffix(".h")
    return HOMES.get(name, name)


def layer_of(topic: str) -> int | None:
    return next((index for index, layer in enumerate(LAYERS) if topic in layer), None)


def fault_in(path: str, included: str) -> str | None:
    room, other = path.split("/")[0], included.split("/")[0]
    if room in ROOMS:
        allowed = "/" not in included or other == room or other in ROOMS[room]
        return None if allowed else f"{room}/ may not use {other}/"
    if room not in ("src", "include"):
        return None
    if room == "include" and other != "skua":
        return "a public header may include only public headers"
    own, used = topic_of(path), topic_of(included)
    own_layer, used_layer = layer_of(own), layer_of(used)
    if own_layer is None or used_layer is None:
        return f"{own if own_layer is None else used} has no layer in {Path(__file__).name}"
    if own != used and used != "math" and other != "skua" and included not in SHARED:
        return f"{own} may use only the public header of {used}"
    return None if own == used or used_layer < own_layer else f"{own} may not use {used}"


def main() -> int:
    faults = [
        f"{path}:{number}: {fault}"
        for path in sys.stdin.read().splitlines()
        for number, line in enumerate(Path(path).read_text().splitlines(), 1)
        if (found := re.match(r'#include "(.+)"', line)) and (fault := fault_in(path, found[1]))
    ]
    print("\n".join(faults) or "Every include points the right way.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
