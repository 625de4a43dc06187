"""Lists the fields of a weapon's settings, under their names in JSON, for the readers in C++ and C#."""

from collections.abc import Iterator

from emit_csharp import FOLDER as CSHARP_FOLDER
from emit_csharp import block, in_namespace
from model import Api, Slot, Struct
from text import Files, camel, pascal, snake, source

STRUCTS = ["Vec3", "CurveKey", "HomingSettings", "SeekerSettings", "FeelSettings", "PoweredSettings"]
ENUMS = ["CurveShape", "CurveWrap", "HomingLaw", "SeekerChoice", "SearchPattern"]
# As in TunedWeapon.cs.
CSHARP_CONDITION = "#if NET || NETSTANDARD || UNITY_2021_3_OR_NEWER || SKUA_JSON"


def cpp_lines(api: Api) -> Iterator[str]:
    yield from ["// clang-format off", "#pragma once", "", "#include <span>", ""]
    yield from (f'#include "skua/{topic}.h"' for topic in ["powered", "seeker", "torpedo"])
    yield from ["", "namespace skua::json_detail {", ""]
    for name in ENUMS:
        members = ", ".join(f'"{camel(member)}"' for member in api.enums[name].members)
        yield f"inline constexpr const char* {snake(name)}_names[] = {{{members}}};"
        yield f"constexpr std::span<const char* const> names_of({name}) {{ return {snake(name)}_names; }}"
    for name in STRUCTS:
        yield from ["", f"void visit_fields({name}& value, auto&& visit) {{"]
        yield from (f'  visit("{camel(slot.name)}", value.{slot.name});' for slot in api.structs[name].fields)
        yield "}"
    yield from ["", "}  // namespace skua::json_detail"]


def csharp_reader(api: Api, struct: Struct) -> list[str]:
    def case(slot: Slot) -> str:
        reader = f"Enum<{slot.type}>" if slot.type in api.enums else pascal(slot.type.removesuffix("_t"))
        return f'case "{camel(slot.name)}": value.{pascal(slot.name)} = Read{reader}(field); break;'

    cases = [*map(case, struct.fields), 'default: throw Fault(field, "is not a known key");']
    loop = block("foreach (var field in FieldsOf(json))", block("switch (field.Name.LocalName)", cases))
    opening = f"internal static {struct.name} Read{struct.name}(System.Xml.Linq.XElement json)"
    return block(opening, [f"var value = new {struct.name}();", *loop, "return value;"])


def cpp_files(api: Api) -> Files:
    return {"include/skua/json/fields.h": source(cpp_lines(api))}


def csharp_files(api: Api) -> Files:
    readers = [line for name in STRUCTS for line in csharp_reader(api, api.structs[name])]
    lines = [CSHARP_CONDITION, *block("static partial class Json", readers), "#endif"]
    return {f"{CSHARP_FOLDER}/JsonFields.cs": in_namespace(lines)}
