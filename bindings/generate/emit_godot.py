"""Writes the tables from which the Godot extension registers its classes. schema.h there describes them."""

import json
from collections.abc import Iterator

import emit_godot_help
import godot_types as godot
from model import Api, Function, Slot, Struct, Topic
from text import Files, snake, source

FOLDER = "bindings/godot/extension/generated"


def entry(api: Api, slot: Slot, **more: object) -> str:
    """A Slot's initialiser. The keys are in the order of its fields."""
    is_class = slot.type in api.structs and slot.type not in godot.KINDS
    kind = "structure" if is_class else "enumerator" if slot.type in api.enums else godot.KINDS[slot.type][0]
    values = {
        "name": f'"{slot.name}"',
        "kind": f"Kind::{kind}",
        "structure": f"&{snake(slot.type)}_class" * is_class,
        "enumeration": f"&{snake(slot.type)}_enum" * (slot.type in api.enums),
        "is_list": godot.is_list(slot),
        **more,
    }
    items = (f".{key} = {'true' if value is True else value}" for key, value in values.items() if value)
    return "    {" + ", ".join(items) + "}"


def field_entry(api: Api, struct: Struct, slot: Slot) -> str:
    hint = godot.inspector_hint(api, slot) * godot.is_resource(struct)
    return entry(
        api,
        slot,
        is_output=slot.type == "Column" and struct.name.endswith("Outputs"),
        is_optional=not slot.is_required_column and not godot.is_list(slot),
        holds_vectors=slot.holds_vectors,
        offset=f"offsetof({struct.name}, {slot.name})" * (not struct.is_memory),
        count_offset=f"offsetof({struct.name}, {slot.count})" * slot.is_pointer,
        length=slot.length,
        hint=json.dumps(hint, ensure_ascii=False) * bool(hint),
    )


def structure(api: Api, struct: Struct) -> Iterator[str]:
    name, table = struct.name, snake(struct.name)
    yield f"const Slot {table}_fields[] = {{"
    yield from (field_entry(api, struct, slot) + "," for slot in godot.properties(struct))
    yield "};"
    methods = f"memory_methods<{name}>" if struct.is_memory else "{}"
    yield f'const Structure {table}_class{{"Skua{name}", {json.dumps(godot.is_resource(struct))}, sizeof({name}),'
    yield from [f"    construct<{name}>, destroy<{name}>, {table}_fields, {methods}}};", ""]


def thunk(api: Api, topic: Topic, function: Function) -> Iterator[str]:
    shown = godot.parameters(api, topic, function)
    passed = {"scratch": "scratch_of(scratch_count)", "scratch_count": "scratch_count"}
    for index, slot in enumerate(shown):
        passed[slot.name] = f"a[{index}].{'items' if slot.is_pointer else 'as'}<{slot.type}>()"
        passed[slot.count] = f"a[{index}].count"
    if shown:
        yield f"const Slot {function.name}_parameters[] = {{"
        for slot in shown:
            # An array that the library fills may start as nulls.
            is_optional = slot.is_optional or (slot.is_pointer and godot.is_output(slot))
            yield entry(api, slot, is_output=godot.is_output(slot), is_optional=is_optional) + ","
        yield "};"
    yield f"void call_{function.name}(void*, const Argument*{' a' * bool(shown)}, void* result) {{"
    if counter := api.scratch_counter(topic, function):
        sizes = ", ".join(passed[slot.name] for slot in counter.parameters)
        yield f"  const int32_t scratch_count = skua::{counter.cpp_name}({sizes});"
    arguments = ", ".join(passed[slot.name] for slot in function.parameters)
    yield from [f"  new (result) auto(skua::{function.cpp_name}({arguments}));", "}", ""]


def listed(declaration: str, name: str, items: list[str]) -> list[str]:
    return [
        f"{declaration} all_{name}[] = {{",
        *(f"    {item}," for item in items),
        "};",
        f"const std::span<{declaration}> {name} = all_{name};",
        "",
    ]


def tables(api: Api) -> Iterator[str]:
    enums = [enum for enum in api.enums.values() if enum.name not in godot.REPLACED]
    for enum in enums:
        table = snake(enum.name)
        names = ", ".join(f'"{godot.constant(enum.name, member)}"' for member in enum.members)
        yield f"const char* const {table}_constants[] = {{{names}}};"
        yield from [f'const Enumeration {table}_enum{{"{enum.name}", {table}_constants}};', ""]
    for struct in godot.classes(api):
        yield from structure(api, struct)
    rows = []
    for topic, function in godot.functions(api):
        yield from thunk(api, topic, function)
        result = entry(api, Slot("", function.result)).strip()
        parameters = f"{function.name}_parameters" if function.parameters else "{}"
        rows.append(f'{{"{function.name}", {result}, {parameters}, call_{function.name}}}')
    yield from listed("const Enumeration* const", "enumerations", [f"&{snake(enum.name)}_enum" for enum in enums])
    classes = [f"&{snake(struct.name)}_class" for struct in godot.classes(api)]
    yield from listed("const Structure* const", "structures", [*classes, "&missile_batch_class"])
    yield from listed("const Function", "functions", rows)
    yield from listed("const char* const", "help_pages", [f'R"xml({page})xml"' for page in emit_godot_help.pages(api)])


def files(api: Api) -> Files:
    includes = [f"#include <skua/{topic.name}.h>" for topic in api.topics]
    opening = ["// NOLINTBEGIN", *includes, "", '#include "schema.h"', "", "namespace skua::godot::schema {", ""]
    return {f"{FOLDER}/schema.cpp": source([*opening, *tables(api), "}", "// NOLINTEND"])}
