"""Writes the tables of api.h, for C++ and for C. Usage: write_calls.py OUTPUT"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from emit_c import c_type, defaults_name
from model import Function, Slot, Struct
from parse import read_api

API = read_api(Path(__file__).resolve().parents[2] / "include/skua")
SCALARS = {
    "double": "real",
    "bool": "flag",
    "int32_t": "whole",
    "uint32_t": "whole",
    "int64_t": "wide",
    "uint64_t": "wide",
    "text": "text",
}


def spelled(name: str, is_c: bool) -> str:
    return f"skua::{name}" if name[0].isupper() and not is_c else c_type(name)


def may_be_zero(slot: Slot) -> bool:
    doc = slot.doc.lower()
    return bool(re.search(r"\b(0|zero)\b", doc)) and not re.search(r"(above|but|not) (0|zero)", doc)


def slot_row(slot: Slot, offset: str = "0") -> str:
    passing = "array" if slot.is_pointer and slot.count else "reference" if slot.is_reference else "value"
    is_unit = bool(re.search(r"^Unit\b|a unit vector", slot.doc)) and not may_be_zero(slot)
    flags = ", ".join(str(flag).lower() for flag in (slot.is_const, may_be_zero(slot), is_unit))
    return f'{{"{slot.name}", &type_{slot.type}, Passing::{passing}, {flags}, {offset}, {slot.length}}}'


def table(item: str, name: str, rows: list[str]) -> str:
    return f"constexpr std::array<{item}, {len(rows)}> {name}{{{{{', '.join(rows)}}}}};"


def struct_rows(struct: Struct, is_c: bool) -> Iterator[str]:
    name = spelled(struct.name, is_c)
    slots = [Slot("size", "uint32_t")] * (is_c and struct.is_sized) + struct.fields
    yield table("Slot", f"fields_{struct.name}", [slot_row(slot, f"offsetof({name}, {slot.name})") for slot in slots])
    defaults = f"{defaults_name(struct)}()" if is_c and not struct.is_memory else f"{name}{{}}"
    yield f"void reset_{struct.name}(void* value) {{ *({name}*)value = {defaults}; }}"
    details = f"sizeof({name}), 0, fields_{struct.name}, reset_{struct.name}"
    yield f'constexpr Type type_{struct.name}{{"{struct.name}", Kind::record, {details}}};'


def named(name: str) -> Function:
    return next(function for function in API.functions() if function.name == name)


def scratch_counter(function: Function) -> Function | None:
    given = {(slot.name, slot.type) for slot in function.parameters}
    if function.name.startswith("prepare_layout"):
        return named(function.name.replace("prepare_layout", "prepared_layout_count"))
    if ("scratch", "double") not in given:
        return None
    counters = (other for other in API.functions() if "_scratch_count" in other.name)
    return next(other for other in counters if {(slot.name, slot.type) for slot in other.parameters} <= given)


def is_kept(slot: Slot) -> bool:
    return API.structs[slot.type].is_memory if slot.type in API.structs else slot.is_pointer and slot.type == "double"


def writers(function: Function) -> list[Function]:
    if function.name.startswith("allocate_prepared"):
        return [named(function.name.replace("allocate_prepared", "prepare_layout"))]
    read = {slot.type for slot in function.parameters if is_kept(slot) and slot.is_const}
    candidates = [
        other
        for topic in API.topics
        for other in topic.functions
        if any(slot.type in read and is_kept(slot) and not slot.is_const for slot in other.parameters)
        and ("double" not in read or function in topic.functions)
    ]
    return [other for other in candidates if other.parameters[0].type == function.parameters[0].type] or candidates


def function_rows(function: Function, is_c: bool) -> Iterator[str]:
    name = function.name
    arguments = ", ".join(
        f"{'' if is_c and slot.is_reference else '*'}({spelled(slot.type, is_c)}{'*' * slot.is_pointer}*)given[{index}]"
        for index, slot in enumerate(function.parameters)
    )
    called = f"skua_{name}" if is_c else f"skua::{function.cpp_name}"
    yield f"void call_{name}([[maybe_unused]] void* const* given, void* result) {{"
    yield f"  *({spelled(function.result, is_c)}*)result = {called}({arguments});\n}}"
    yield table("Slot", f"parameters_{name}", [slot_row(slot) for slot in function.parameters])
    yield table("const Function*", f"writers_{name}", [f"&function_{other.name}" for other in writers(function)])
    counter = scratch_counter(function)
    helpers = f"{f'&function_{counter.name}' if counter else 'nullptr'}, writers_{name}, {str(is_c).lower()}"
    details = f"&type_{function.result}, parameters_{name}, call_{name}, {helpers}"
    yield f'const Function function_{name}{{"{name}", {details}}};'


def language(name: str) -> Iterator[str]:
    is_c = name == "c"
    yield f"namespace in_{name} {{"
    yield from (f"extern const Function function_{function.name};" for function in API.functions())
    for struct in API.structs.values():
        yield from struct_rows(struct, is_c)
    for function in API.functions():
        yield from function_rows(function, is_c)
    yield table("const Function*", "all", [f"&function_{function.name}" for function in API.functions()])
    yield f"}}\nstd::span<const Function* const> {name}_functions() {{ return in_{name}::all; }}"


def lines() -> Iterator[str]:
    yield from ["#include <array>", "#include <skua.h>", '#include "tests/calls/api.h"']
    yield from (f"#include <skua/{topic.name}.h>" for topic in API.topics)
    yield from ["namespace skua::test::calls {", 'constexpr Type type_void{"void"};']
    for name, kind in SCALARS.items():
        yield f'constexpr Type type_{name}{{"{name}", Kind::{kind}, sizeof({c_type(name)})}};'
    for name, enum in API.enums.items():
        yield f'constexpr Type type_{name}{{"{name}", Kind::choice, sizeof(int32_t), {len(enum.members)}}};'
    yield from [*language("cpp"), *language("c"), "}"]


Path(sys.argv[1]).write_text("\n".join(lines()) + "\n")
