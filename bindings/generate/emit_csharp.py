"""Writes the C# structs and functions, and the native twins through which they reach the C interface.

A C# struct starts as zeros, so a field with another default is a property over a nullable one. Structs are
passed by value, since Mono's compiler has no `in`.
"""

from collections.abc import Iterable, Iterator
from html import escape

from model import ROOMY_SIZES, Api, Function, Slot, Struct, Topic, Value
from text import Files, call, camel, comment, indent, pascal, respell, source

FOLDER = "bindings/csharp/Skua/Generated"
NAMES = {
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "Random": "RandomStream",  # System and Unity each have a Random
}
BY_HAND = {"Column"}


def name_of(type_name: str) -> str:
    return NAMES.get(type_name, type_name)


def doc(text: str) -> list[str]:
    return comment(f"<summary>{escape(respell(text, pascal), quote=False)}</summary>", "/// ") if text else []


def block(opening: str | list[str], lines: Iterable[str]) -> list[str]:
    body = list(lines)
    while body and not body[-1]:
        body.pop()
    return [*([opening] if isinstance(opening, str) else opening), "{", *indent(body, "    "), "}", ""]


def has_own_default(api: Api, slot: Slot) -> bool:
    blank = api.default_of(slot.type)
    return not slot.is_pointer and slot.default != ([blank] * slot.length if slot.length else blank)


def is_native(api: Api, type_name: str) -> bool:
    """Whether C can read the C# value as it lies."""
    struct = api.structs.get(type_name)
    if not struct or struct.is_memory:
        return type_name != "bool"
    has_room = struct.is_sized or type_name in ROOMY_SIZES
    return not has_room and all(
        is_native(api, slot.type) and not (slot.is_pointer or slot.length or has_own_default(api, slot))
        for slot in struct.fields
    )


def native(api: Api, type_name: str) -> str:
    if type_name in ("bool", "void"):
        return "byte"
    return name_of(type_name) if is_native(api, type_name) else f"Native{type_name}"


def crossed(api: Api, way: str, type_name: str, value: str) -> str:
    return value if is_native(api, type_name) else f"Native.{way}({value})"


def field_type(slot: Slot) -> str:
    item = name_of(slot.type)
    return f"ReadOnlyMemory<{item}>" if slot.is_pointer else f"Array{slot.length}<{item}>" if slot.length else item


def literal(api: Api, type_name: str, value: Value) -> str:
    if isinstance(value, list):
        return f"new {type_name}({', '.join(map(str, value))})"
    return f"{type_name}.{pascal(value)}" if isinstance(value, str) else str(value).lower()


def member(api: Api, slot: Slot) -> Iterator[str]:
    kind, name, hidden = field_type(slot), pascal(slot.name), f"_{camel(slot.name)}"
    yield from doc(slot.doc)
    if has_own_default(api, slot):
        default = literal(api, kind, slot.default)
        yield f"public {kind} {name} {{ get => {hidden} ?? {default}; set => {hidden} = value; }}"
        yield f"{kind}? {hidden};"
    else:
        yield f"public {kind} {name};"


def public_struct(api: Api, struct: Struct) -> Iterator[str]:
    yield from doc(struct.doc)
    if struct.is_memory:
        yield from block(f"public unsafe struct {struct.name}", [f"fixed ulong opaque[{struct.fields[0].length}];"])
        return
    lines = [line for slot in struct.fields if not slot.is_count for line in member(api, slot)]
    kind = "ref struct" if struct.has_columns else "partial struct" if struct.is_vector else "struct"
    yield from block(f"public {kind} {name_of(struct.name)}", lines)


def cells(slot: Slot) -> list[tuple[str, str]]:
    """A field's parts, as the native twin names them and as the public struct does."""
    name = pascal(slot.name)
    return [(f"{name}_{i}", f"{name}[{i}]") for i in range(slot.length)] or [(name, name)]


def native_struct(api: Api, struct: Struct) -> list[str]:
    lines = []
    for slot in api.c_fields(struct):
        if slot.is_padding:
            lines += [f"byte {slot.name}_{i};" for i in range(slot.length % 4)]
            lines += [f"int {slot.name}_word{i};" for i in range(slot.length // 4)]
        else:
            lines.append(
                f"public {native(api, slot.type)}{'*' * slot.is_pointer} {', '.join(c for c, _ in cells(slot))};"
            )
    return block(f"unsafe struct Native{struct.name}", lines)


def inward(api: Api, struct: Struct) -> list[str]:
    twin = f"Native{struct.name}"
    lines = [f"var to = new {twin}();", *[f"to.Size = (uint)sizeof({twin});"] * struct.is_sized]
    for slot in struct.fields:
        name = pascal(slot.name)
        if slot.is_pointer:
            lines += [f"to.{name} = Native.In(given.{name}.Span);", f"to.{pascal(slot.count)} = given.{name}.Length;"]
        elif slot.type == "Column":
            checks = (
                f'"{struct.name}.{name}", {str(slot.holds_vectors).lower()}, {str(slot.is_required_column).lower()}'
            )
            lines.append(f"to.{name} = given.{name}.Describe(pinned[{struct.fields.index(slot)}], count, {checks});")
        elif not slot.is_count:
            lines += [f"to.{own} = {crossed(api, 'In', slot.type, f'given.{shown}')};" for own, shown in cells(slot)]
    given = f"{struct.name} given, byte** pinned, int count" if struct.has_columns else f"{struct.name} given"
    return block(f"internal static {twin} In({given})", [*lines, "return to;"])


def outward(api: Api, struct: Struct) -> list[str]:
    lines = [f"var to = new {struct.name}();"]
    for slot in struct.fields:
        values = [crossed(api, "Out", slot.type, f"given.{own}") for own, _ in cells(slot)]
        opening, closing = (f"new {field_type(slot)}(", ");") if slot.length else ("", ";")
        lines += call(f"to.{pascal(slot.name)} = {opening}", values, closing)
    return block(f"internal static {struct.name} Out(Native{struct.name} given)", [*lines, "return to;"])


def array_crossings(api: Api, struct: Struct) -> Iterator[str]:
    name, twin = name_of(struct.name), native(api, struct.name)
    each = "for (int i = 0; i < items.Length; ++i)"
    reserve = f"var copies = ({twin}*)Arena.Reserve((long)items.Length * sizeof({twin}));"
    copy = f"{each} copies[i] = {crossed(api, 'In', struct.name, 'items[i]')};"
    yield from block(f"internal static {twin}* In(ReadOnlySpan<{name}> items)", [reserve, copy, "return copies;"])
    if not is_native(api, struct.name):
        yield from block(
            f"internal static void Back({twin}* copies, Span<{name}> items)", [f"{each} items[i] = Out(copies[i]);"]
        )


def crossings(api: Api, struct: Struct) -> Iterator[str]:
    if not is_native(api, struct.name):
        yield from inward(api, struct)
        if not struct.is_sized and not any(slot.is_pointer for slot in struct.fields):
            yield from outward(api, struct)
    if api.is_shared_in_place(struct) and not struct.is_memory:
        yield from array_crossings(api, struct)


def parameter(api: Api, slot: Slot) -> str:
    kind, name = name_of(slot.type), camel(slot.name)
    if slot.is_pointer:
        return f"{'ReadOnly' * slot.is_const}Span<{kind}> {name}"
    if not slot.is_reference or api.structs[slot.type].has_columns:
        return f"{kind} {name}"
    return f"{'ref ' * (not slot.is_const)}{kind} {name}{f' = default({kind})' * slot.is_optional}"


def wrapper(api: Api, topic: Topic, function: Function) -> Iterator[str]:
    counter = api.scratch_counter(topic, function)
    shown = [slot for slot in function.parameters if not slot.is_count and not (counter and slot.name == "scratch")]
    copies, pins, within, backs = [], [], [], []
    arguments = {"scratch": "scratch", "scratch_count": "scratchCount"}
    for slot in shown:
        name, twin = camel(slot.name), native(api, slot.type)
        arguments[slot.name], arguments[slot.count] = f"{name}At", f"{name}.Length"
        if slot.is_reference and api.structs[slot.type].has_columns:
            columns = [pascal(field.name) for field in api.structs[slot.type].fields if field.type == "Column"]
            rows = next((f"{camel(other.name)}.Length" for other in shown if other.is_pointer), "rowCount")
            pins += [
                f"fixed (byte* {name}{each} = &MemoryMarshal.GetReference({name}.{each}.Bytes))" for each in columns
            ]
            within.append(f"byte** {name}At = stackalloc byte*[{len(columns)}];")
            within += [f"{name}At[{i}] = {name}{each};" for i, each in enumerate(columns)]
            within.append(f"var {name}Copy = Native.In({name}, {name}At, {rows});")
            arguments[slot.name] = f"&{name}Copy"
        elif not slot.is_pointer and not slot.is_reference:
            arguments[slot.name] = crossed(api, "In", slot.type, name)
        elif slot.is_reference and slot.is_const:
            copies.append(f"var {name}Copy = {crossed(api, 'In', slot.type, name)};")
            arguments[slot.name] = f"&{name}Copy"
        elif is_native(api, slot.type):
            pins.append(
                f"fixed ({twin}* {name}At = &{f'MemoryMarshal.GetReference({name})' if slot.is_pointer else name})"
            )
        else:
            copies.append(f"var {name}At = Native.In((ReadOnlySpan<{slot.type}>){name});")
            backs += [f"Native.Back({name}At, {name});"] * (not slot.is_const)
    if counter:
        sizes = ", ".join(arguments[slot.name] for slot in counter.parameters)
        copies += [f"int scratchCount = Native.skua_{counter.name}({sizes});"]
        copies += ["var scratch = (double*)Arena.Reserve(8L * scratchCount);"]
    within += call(f"var result = Native.skua_{function.name}(", [arguments[s.name] for s in function.parameters], ");")
    within += [*backs, f"return {crossed(api, 'Out', function.result, 'result')};"]
    opening = f"public static {name_of(function.result)} {pascal(function.name)}("
    yield from doc(function.doc)
    body = ["Arena.Begin();"] * bool(copies) + copies + (block(pins, within) if pins else within)
    yield from block(call(opening, [parameter(api, slot) for slot in shown], ")"), body)


def imported(api: Api, function: Function) -> list[str]:
    parameters = [
        f"{native(api, s.type)}{'*' * (s.is_pointer or s.is_reference)} {s.name}" for s in function.parameters
    ]
    opening = f"internal static extern {native(api, function.result)} skua_{function.name}("
    return ["[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]", *call(opening, parameters, ");"), ""]


def fixed_array(length: int) -> Iterator[str]:
    name, items = f"Array{length}", [f"item{i}" for i in range(length)]
    fault = "default: throw new IndexOutOfRangeException();"
    getter = block("switch (index)", [*(f"case {i}: return item{i};" for i in range(length)), fault])
    setter = block("switch (index)", [*(f"case {i}: item{i} = value; break;" for i in range(length)), fault])
    conversion = [
        "if (items == null) throw new ArgumentNullException(nameof(items));",
        f'if (items.Length > {length}) throw new ArgumentException("At most {length} items fit.", nameof(items));',
        f"var result = new {name}<T>();",
        "for (int i = 0; i < items.Length; ++i) result[i] = items[i];",
        "return result;",
    ]
    body = [*call("T ", items, ";"), f"public int Length => {length};", ""]
    body += block(call(f"public {name}(", [f"T {item}" for item in items], ")"), [f"this.{i} = {i};" for i in items])
    body += block("public T this[int index]", [*block("get", getter), *block("set", setter)])
    body += block(f"public static implicit operator {name}<T>(T[] items)", conversion)
    yield from doc(f"{length} items held in place, which make no garbage. An array of up to as many converts to it.")
    yield from block(f"public struct {name}<T> where T : struct", body)


def in_namespace(lines: Iterable[str]) -> str:
    unread = "#pragma warning disable 169, 649 // Native code reads and writes these fields."
    return source(
        [unread, "using System;", "using System.Runtime.InteropServices;", "", *block("namespace Skua", lines)]
    )


def public_types(api: Api, topic: Topic) -> Iterator[str]:
    for enum in topic.enums:
        members = [line for name, about in enum.members.items() for line in [*doc(about), f"{pascal(name)},"]]
        yield from [*doc(enum.doc), *block(f"public enum {enum.name}", members)]
    for struct in topic.structs:
        if struct.name not in BY_HAND:
            yield from public_struct(api, struct)


def files(api: Api) -> Files:
    lengths = sorted({slot.length for slot in api.fields() if slot.length and slot.name != "opaque"})
    result = {f"{FOLDER}/Arrays.cs": in_namespace(line for length in lengths for line in fixed_array(length))}
    for topic in api.topics:
        stem = f"{FOLDER}/{pascal(topic.name)}"
        functions = [function for function in topic.functions if function.result != "text"]
        counters = [api.scratch_counter(topic, function) for function in functions]
        wrappers = [
            line for function in functions if function not in counters for line in wrapper(api, topic, function)
        ]
        twins = [
            line for struct in topic.structs if not is_native(api, struct.name) for line in native_struct(api, struct)
        ]
        inner = [line for struct in topic.structs if struct.name not in BY_HAND for line in crossings(api, struct)]
        inner += [line for function in functions for line in imported(api, function)]
        result[f"{stem}Types.cs"] = in_namespace(public_types(api, topic))
        result[f"{stem}.cs"] = in_namespace(block("public static unsafe partial class Guidance", wrappers))
        result[f"{stem}Native.cs"] = in_namespace([*twins, *block("static unsafe partial class Native", inner)])
    return result
