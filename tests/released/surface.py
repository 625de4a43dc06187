"""Holds the headers and Godot nodes to the record of what has been released. With --record, adds what is new.

Usage: PYTHONPATH=bindings/generate python3 tests/released/surface.py [--record]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from model import Api, Slot, Struct, Value
from nodes import describe_nodes
from parse import read_api

RECORD = Path("tests/released/surface.txt")
NOTICE = "# What has been released, for good. ./dev freeze adds to it, and nothing is ever taken out."

Surface = dict[str, str]  # a name, to all that a program may rely on about it


def spell(value: Value) -> str:
    if isinstance(value, list):
        return "{}" if is_zero(value) else "{" + ", ".join(map(spell, value)) + "}"
    return repr(float(value)) if isinstance(value, float | int) else str(value)


def is_zero(value: Value) -> bool:
    return all(map(is_zero, value)) if isinstance(value, list) else not value


def type_of(slot: Slot) -> str:
    mark = "*" * slot.is_pointer + "&" * slot.is_reference + f"[{slot.length}]" * (slot.length > 0)
    return "const " * slot.is_const + slot.type + mark


def default_of(api: Api, slot: Slot) -> str:
    """A struct left at its own defaults is not spelt out again, so that it can grow."""
    return "{}" if slot.type in api.structs and slot.default == api.default_of(slot.type) else spell(slot.default)


def describe_struct(api: Api, struct: Struct) -> Iterator[tuple[str, str]]:
    layout = api.layout(struct, 8)
    yield struct.name, f"{layout.size} bytes" + " or more" * struct.is_sized
    for place, slot in enumerate(struct.fields):
        where = f"field {place} at {layout.offsets[slot.name]}"
        yield f"{struct.name}.{slot.name}", f"{type_of(slot)}, {where} = {default_of(api, slot)}"


def describe(api: Api) -> Iterator[tuple[str, str]]:
    for topic in api.topics:
        for enum in topic.enums:
            yield from ((f"{enum.name}::{name}", str(value)) for value, name in enumerate(enum.members))
        for struct in topic.structs:
            yield from describe_struct(api, struct)
        for function in topic.functions:
            parameters = (f"{type_of(slot)} {slot.name}{'?' * slot.is_optional}" for slot in function.parameters)
            yield f"{topic.name}/{function.name}", f"({', '.join(parameters)}) -> {function.result}"
    yield from describe_nodes()


def size_in(description: str) -> int:
    return int(description.split()[0])


def is_kept(before: str, now: str) -> bool:
    grew = before.endswith(" or more") and now.endswith(" or more") and size_in(now) >= size_in(before)
    return grew or before == now


def misread_padding(api: Api, released: Surface) -> Iterator[str]:
    """A new field within the old size gets an older program's zeros, so zero must be its default."""
    for struct in api.structs.values():
        offsets = api.layout(struct, 8).offsets
        for slot in struct.fields:
            name = f"{struct.name}.{slot.name}"
            zero = is_zero(slot.default) or (slot.type in api.enums and slot.default == api.default_of(slot.type))
            was_padding = name not in released and offsets[slot.name] < size_in(released.get(struct.name, "0"))
            if was_padding and not zero:
                yield f"{name} lies in what was padding, so its default must be zero"


def breaks(api: Api, released: Surface) -> Iterator[str]:
    present = dict(describe(api))
    for name, before in released.items():
        if name not in present:
            yield f"{name} is gone"
        elif not is_kept(before, present[name]):
            yield f"{name} was {before}, and is {present[name]}"
    yield from misread_padding(api, released)


def main() -> None:
    api = read_api(Path("include/skua"))
    lines = RECORD.read_text("utf-8").splitlines()[1:]
    released = {name: description for name, _, description in (line.partition(": ") for line in lines)}
    if faults := list(breaks(api, released)):
        sys.exit("\n".join(["These would break released programs:", *faults]))
    present = dict(describe(api))
    if sys.argv[1:] == ["--record"]:
        RECORD.write_text("\n".join([NOTICE, *(f"{name}: {text}" for name, text in present.items()), ""]), "utf-8")
    elif new := [name for name in present if name not in released]:
        print(f"{len(new)} names are not released yet, and may change until ./dev freeze records them.")
    print(f"All {len(released)} released names hold.")


if __name__ == "__main__":
    main()
