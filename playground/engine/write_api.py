"""Writes what the code export needs of the public headers. Usage: write_api.py HEADER JSON

The header turns each of the library's structs into a document. The JSON lists the types and functions for the page.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from model import Slot, Struct
from parse import read_api

API = read_api(Path(__file__).resolve().parents[2] / "include/skua")


def shown(slots: list[Slot]) -> list[Slot]:
    return [slot for slot in slots if not slot.is_count]


def is_plain_data(struct: Struct) -> bool:
    return not (struct.is_memory or struct.has_columns or struct.name == "Column")


def field_value(slot: Slot) -> str:
    if slot.is_pointer:
        return f"list_of(std::span(given.{slot.name}, given.{slot.count}))"
    return f"{'list_of' if slot.length else 'value_of'}(given.{slot.name})"


def header() -> Iterator[str]:
    yield from ["#pragma once", "#include <span>", '#include "io/documents/value.h"']
    yield from (f"#include <skua/{topic.name}.h>" for topic in API.topics)
    yield "namespace skua {"
    yield from (f"inline io::Value value_of({name} given) {{ return given; }}" for name in ["double", "bool"])
    yield from (f"inline io::Value value_of({name} given) {{ return given; }}" for name in ["int32_t", "uint32_t"])
    yield "inline io::Value value_of(uint64_t given) { return std::to_string(given); }"
    for enum in API.enums.values():
        names = ", ".join(f'"{member}"' for member in enum.members)
        yield f"inline io::Value value_of({enum.name} given) {{"
        yield f"  constexpr const char* names[] = {{{names}}};\n  return names[static_cast<int>(given)];\n}}"
    yield "template <typename Items> io::Value list_of(const Items& items) {"
    yield "  io::Value list = io::Value::list();\n  for (const auto& item : items) list.push(value_of(item));"
    yield "  return list;\n}"
    for struct in filter(is_plain_data, API.structs.values()):
        yield f"inline io::Value value_of(const {struct.name}& given) {{\n  io::Value table = io::Value::table();"
        yield from (f'  table.set("{slot.name}", {field_value(slot)});' for slot in shown(struct.fields))
        yield "  return table;\n}"
    yield "}"


def slot_entry(slot: Slot) -> dict[str, object]:
    return {
        "name": slot.name,
        "type": slot.type + "[]" * (slot.is_pointer or slot.length > 0),
        "count": slot.count,
        "written": (slot.is_pointer or slot.is_reference) and not slot.is_const,
        "angle": "radian" in slot.doc.lower(),
        "default": slot.default,
    }


def description() -> dict[str, object]:
    structs = {
        struct.name: {
            "topic": topic.name,
            "fields": [] if struct.is_memory else [*map(slot_entry, shown(struct.fields))],
        }
        for topic in API.topics
        for struct in topic.structs
    }
    functions = {
        function.name: {
            "topic": topic.name,
            "result": function.result,
            "parameters": [*map(slot_entry, shown(function.parameters))],
        }
        for topic in API.topics
        for function in topic.functions
    }
    enums = {name: list(enum.members) for name, enum in API.enums.items()}
    return {"structs": structs, "functions": functions, "enums": enums}


Path(sys.argv[1]).write_text("\n".join(header()) + "\n")
Path(sys.argv[2]).write_text(json.dumps(description()))
