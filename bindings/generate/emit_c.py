"""Writes skua.h, and the glue between it and the C++ library."""

from collections.abc import Iterator

from model import Api, Function, Slot, Struct, Topic
from text import NOTICE, Files, call, comment, indent, snake, source

UNCHECKED = ["// clang-format off", "// NOLINTBEGIN"]
PRELUDE = """#include <stdbool.h>
#include <stdint.h>

#ifndef SKUA_API
#if defined(__GNUC__) && !defined(_WIN32)
#define SKUA_API __attribute__((visibility("default")))
#else
#define SKUA_API
#endif
#endif
"""
OVERVIEW = """//
// All of Skua, in C99. Start each struct from its defaults function; a memory starts as zeros. Settings may
// be NULL for the defaults. Any other NULL, but for an empty array, gives the status SKUA_STATUS_INVALID.
"""


def c_type(name: str) -> str:
    return "const char*" if name == "text" else f"Skua{name}" if name[0].isupper() else name


def declaration(slot: Slot) -> str:
    star = "*" * (slot.is_pointer or slot.is_reference)
    return f"{'const ' * slot.is_const}{c_type(slot.type)}{star} {slot.name}{f'[{slot.length}]' * (slot.length > 0)}"


def signature(function: Function, before: str, after: str) -> list[str]:
    parameters = [declaration(slot) for slot in function.parameters] or ["void"]
    return call(f"{before}{c_type(function.result)} skua_{function.name}(", parameters, ")" + after)


def defaults_name(struct: Struct) -> str:
    return f"skua_{snake(struct.name)}_defaults"


def init_name(struct: Struct) -> str:
    return f"skua_{snake(struct.name)}_init"


def defaults_declaration(struct: Struct) -> list[str]:
    """A struct that can grow is never returned by the library, which would overrun an older program's."""
    name = f"Skua{struct.name}"
    if not struct.is_sized:
        return [f"SKUA_API {name} {defaults_name(struct)}(void);"]
    return [
        f"SKUA_API void {init_name(struct)}({name}* value, uint32_t size);",
        f"static inline {name} {defaults_name(struct)}(void) {{",
        f"  {name} value;",
        f"  {init_name(struct)}(&value, sizeof value);",
        "  return value;",
        "}",
    ]


def defaults_definition(struct: Struct) -> str:
    name = f"Skua{struct.name}"
    if struct.is_sized:
        return f"void {init_name(struct)}({name}* value, uint32_t size) {{ c::write_defaults(value, size); }}"
    return f"{name} {defaults_name(struct)}() {{ return c::defaults<{name}>(); }}"


def exported_names(api: Api) -> list[str]:
    structs = [struct for struct in api.structs.values() if not struct.is_memory]
    defaults = [init_name(struct) if struct.is_sized else defaults_name(struct) for struct in structs]
    return sorted(defaults + [f"skua_{function.name}" for function in api.functions()])


def member(code: str, doc: str) -> list[str]:
    return [f"  {code}  ///< {doc}"] if doc and len(code + doc) < 100 else [*comment(doc, "  /// "), f"  {code}"]


def header(api: Api, topic: Topic) -> Iterator[str]:
    guard = f"SKUA_C_{topic.name.upper()}_H"
    yield from [f"// {topic.doc}", *UNCHECKED, f"#ifndef {guard}", f"#define {guard}", ""]
    uses = topic.uses or ["math"]
    yield from [PRELUDE] if topic.name == "math" else [f"#include <skua/c/{used}.h>" for used in uses]
    yield from ["", "#ifdef __cplusplus", 'extern "C" {', "#endif", ""]
    for enum in topic.enums:
        yield from [*comment(enum.doc, "/// "), f"typedef int32_t Skua{enum.name};", "enum {"]
        for value, (name, doc) in enumerate(enum.members.items()):
            yield from member(f"SKUA_{snake(enum.name).upper()}_{name.upper()} = {value},", doc)
        yield from ["};", ""]
    for struct in topic.structs:
        yield from [*comment(struct.doc, "/// "), f"typedef struct Skua{struct.name} {{"]
        for slot in api.c_fields(struct):
            yield from member(declaration(slot) + ";", slot.doc)
        yield f"}} Skua{struct.name};"
        yield from [""] if struct.is_memory else [*defaults_declaration(struct), ""]
    for function in topic.functions:
        yield from [*comment(function.doc, "/// "), *signature(function, "SKUA_API ", ";"), ""]
    yield from ["#ifdef __cplusplus", "}", "#endif", "#endif", "// NOLINTEND"]


def copies(api: Api, topic: Topic) -> Iterator[str]:
    yield from [
        *UNCHECKED,
        "#pragma once",
        "",
        f"#include <skua/c/{topic.name}.h>",
        f"#include <skua/{topic.name}.h>",
        "",
    ]
    yield from [f'#include "{used}_fields.h"' for used in topic.uses] or ['#include "crossing.h"']
    yield from ["", "namespace skua::c_detail {", ""]
    for struct in topic.structs:
        name = struct.name
        yield f"static_assert(has_size<Skua{name}>({api.layout(struct, 8).size}, {api.layout(struct, 4).size}));"
        if api.is_shared_in_place(struct):
            yield f"static_assert(sizeof(Skua{name}) == sizeof({name}));"
            for slot in struct.fields[1:]:
                yield f"static_assert(offsetof(Skua{name}, {slot.name}) == offsetof({name}, {slot.name}));"
        yield from ["template <>", f"struct Fields<Skua{name}> {{", f"  using Cpp = {name};"]
        yield "  static void copy(const auto& from, auto& to) {"
        yield from [f"    cross_over(from.{slot.name}, to.{slot.name});" for slot in struct.fields]
        yield from ["  }", "};", ""]
    yield from ["}  // namespace skua::c_detail", "// NOLINTEND"]


def argument(api: Api, slot: Slot) -> str:
    if slot.type in api.enums:
        return f"static_cast<skua::{slot.type}>({slot.name})"
    if slot.type not in api.structs:
        return slot.name
    if slot.is_pointer:
        return f"c::in_place({slot.name})"
    if not slot.is_reference:
        return f"c::to_cpp({slot.name})"
    if api.structs[slot.type].is_sized:
        return f"c::grown({slot.name})"
    in_place = api.structs[slot.type].is_memory or not slot.is_const
    return f"*c::in_place({slot.name})" if in_place else f"c::to_cpp(*{slot.name})"


def faults(api: Api, function: Function) -> Iterator[str]:
    for slot in function.parameters:
        if slot.is_pointer:
            yield f"c::is_array({slot.name}, {slot.count})"
        elif slot.is_reference and api.structs[slot.type].is_sized:
            yield f"c::has_known_size({slot.name})"
        elif slot.is_reference:
            yield f"{slot.name} != nullptr"


def glue(api: Api, topic: Topic) -> Iterator[str]:
    yield from [*UNCHECKED, f'#include "{topic.name}_fields.h"', "", "namespace c = skua::c_detail;", ""]
    yield from (defaults_definition(struct) for struct in topic.structs if not struct.is_memory)
    for function in topic.functions:
        result = c_type(function.result)
        yield from ["", *signature(function, "", " {")]
        if checks := list(faults(api, function)):
            refusal = f"c::refusal<{result}>()" if function.result in api.structs else "0"
            refusal = "SKUA_STATUS_INVALID" if function.result == "Status" else refusal
            yield from [*indent(call("if (!c::all(", checks, "))")), f"    return {refusal};"]
        arguments = [argument(api, slot) for slot in function.parameters]
        yield from indent(call(f"return c::to_c<{result}>(skua::{function.cpp_name}(", arguments, "));"))
        yield "}"
    yield "// NOLINTEND"


def files(api: Api) -> Files:
    includes = sorted(f"#include <skua/c/{topic.name}.h>" for topic in api.topics)
    result = {
        "include/skua.h": source([OVERVIEW + "#ifndef SKUA_H", "#define SKUA_H", "", *includes, "", "#endif"]),
        "bindings/c/generated/exports.def": "\n".join([f"; {NOTICE}", "EXPORTS", *exported_names(api), ""]),
    }
    for topic in api.topics:
        result[f"include/skua/c/{topic.name}.h"] = source(header(api, topic))
        result[f"bindings/c/generated/{topic.name}_fields.h"] = source(copies(api, topic))
        result[f"bindings/c/generated/{topic.name}.cpp"] = source(glue(api, topic))
    return result
