"""Writes the TypeScript types, and the code that moves them in and out of WebAssembly's memory."""

import json
from collections.abc import Iterator

from model import Api, Function, Slot, Struct, Topic, Value
from text import Files, call, camel, comment, indent, respell, source

FOLDER = "bindings/javascript/src/generated"
POINTER_SIZE = 4
SCALARS = {"double": "Float", "int32_t": "Int", "uint32_t": "Unsigned", "uint64_t": "Seed", "bool": "Flag"}
TYPES = {"uint64_t": "number | bigint", "bool": "boolean", "text": "string", "Column": "Column"}
# What works on data that stays in WebAssembly's memory, in batch.ts and grid.ts.
BY_HAND = {
    "home_batch",
    "track_batch",
    "aim_batch",
    "grid_scratch_count",
    "build_grid",
    "find_near",
    "Column",
    "NumberType",
}


def doc(text: str) -> list[str]:
    lines = comment(respell(text, camel), " * ")
    return [f"/** {lines[0][3:]} */"] if len(lines) == 1 else ["/**", *lines, " */"] if lines else []


def is_result(struct: Struct) -> bool:
    return struct.fields[0].name == "status"


def type_of(api: Api, name: str, whole: bool) -> str:
    """Every field is there in what comes out; any may be left out of what goes in."""
    if name in TYPES or name in SCALARS:
        return TYPES.get(name, "number")
    struct = api.structs.get(name)
    if name == "Vec3" and not whole:
        return "heap.Loose<all.Vec3>"
    if not struct or struct.is_vector or struct.is_memory or is_result(struct) == whole:
        return f"all.{name}"
    return f"heap.{'Whole' if whole else 'Loose'}<all.{name}>"


def slot_type(api: Api, slot: Slot, whole: bool) -> str:
    if slot.name == "prepared":
        return "heap.PreparedLayout"
    item = type_of(api, slot.type, whole or (slot.is_pointer and not slot.is_const))
    is_input = not whole and (slot.is_const or not slot.is_pointer)
    return f"{'readonly ' * is_input}{item}[]" if slot.length or slot.is_pointer else item


def literal(api: Api, type_name: str, value: Value) -> str:
    struct = api.structs.get(type_name)
    if struct and struct.is_vector and isinstance(value, list):
        return "{ " + ", ".join(f"{slot.name}: {part}" for slot, part in zip(struct.fields, value, strict=True)) + " }"
    if struct and value != api.default_of(type_name):
        raise NotImplementedError(f"a field of type {type_name} has a default of its own")
    return "{}" if struct else json.dumps(camel(value) if isinstance(value, str) else value)


def default(api: Api, slot: Slot) -> str:
    if slot.length and isinstance(slot.default, list):
        return f"[{', '.join(literal(api, slot.type, item) for item in slot.default)}]"
    return "[]" if slot.is_pointer else literal(api, slot.type, slot.default)


def helper(verb: str, type_name: str) -> str:
    return f"heap.{verb}{SCALARS[type_name]}" if type_name in SCALARS else f"all.{verb}{type_name}"


def size_of(api: Api, type_name: str) -> int:
    return api.measure(Slot("", type_name), POINTER_SIZE)[0]


def write_field(api: Api, struct: Struct, slot: Slot, offsets: dict[str, int]) -> str:
    at, given, name = f"at + {offsets[slot.name]}", f"given.{camel(slot.name)}", f'"{struct.name}.{camel(slot.name)}"'
    write = helper("write", slot.type)
    if slot.type == "Column":
        is_vector, is_needed = json.dumps(slot.holds_vectors), json.dumps(slot.is_required_column)
        return f"columns.write({at}, {given}, {name}, {is_vector}, {is_needed});"
    if slot.is_pointer:
        count = f"at + {offsets[slot.count]}"
        return f"heap.writeView({at}, {count}, {given} ?? [], {name}, {size_of(api, slot.type)}, {write});"
    if slot.length:
        return (
            f"heap.writeFixed({at}, {given} ?? [], {name}, {size_of(api, slot.type)}, {write}, {default(api, slot)});"
        )
    if struct.is_vector:
        given += " ?? 0" * (struct.name == "Vec3" and slot.name == "z")
        return f'heap.writeAxis({at}, {given}, name, "{slot.name}");'
    return f"{write}({at}, {given} ?? {default(api, slot)}, {name});"


def read_field(api: Api, slot: Slot, offset: int) -> str:
    read = helper("read", slot.type)
    if slot.length:
        return f"heap.readFixed(at + {offset}, {slot.length}, {size_of(api, slot.type)}, {read})"
    return f"{read}(at + {offset})"


def has_pointers(api: Api, struct: Struct) -> bool:
    return any(
        s.is_pointer or (s.type in api.structs and has_pointers(api, api.structs[s.type])) for s in struct.fields
    )


def mirror(api: Api, struct: Struct) -> Iterator[str]:
    name, layout = struct.name, api.layout(struct, POINTER_SIZE)
    yield from doc(struct.doc)
    if struct.is_memory:
        yield f"export class {name} extends heap.Memory {{"
        yield from [f'  declare readonly kind: "{name}";', f"  static override readonly size = {layout.size};", "}", ""]
        return
    shown = [slot for slot in struct.fields if not slot.is_count]
    yield f"export interface {name} {{"
    for slot in shown:
        optional = not (struct.is_vector or is_result(struct) or slot.is_required_column)
        stated = optional and slot.type in (*SCALARS, *api.enums) and not slot.length
        yield from indent(doc(slot.doc + f" Default: {default(api, slot)}." * stated))
        yield f"  {camel(slot.name)}{'?' * optional}: {slot_type(api, slot, is_result(struct))};"
    yield from ["}", ""]
    if struct.is_sized:
        yield from call(f"const keysOf{name} = new Set([", [f'"{camel(slot.name)}"' for slot in shown], "]);")
    columns = ", columns: ColumnSink" * struct.has_columns
    yield from [
        "/** @internal */",
        f"export function write{name}(at: number, value: unknown, name: string{columns}): void {{",
    ]
    yield f"  const given = heap.fieldsOf(value, name{f', keysOf{name}' * struct.is_sized});"
    yield from [f"  heap.writeUnsigned(at, {layout.size}, name);"] * struct.is_sized
    yield from indent(write_field(api, struct, slot, layout.offsets) for slot in shown)
    yield from ["}", "/** @internal */", f"export const sizeOf{name} = {layout.size};", ""]
    if not has_pointers(api, struct) and not struct.is_sized:
        yield from ["/** @internal */", f"export const read{name} = (at: number): {type_of(api, name, True)} => ({{"]
        yield from [f"  {camel(slot.name)}: {read_field(api, slot, layout.offsets[slot.name])}," for slot in shown]
        yield from ["});", ""]


def passing(api: Api, slot: Slot) -> tuple[str, str]:
    """The expression that hands a parameter over, and any statement that takes it back."""
    name = camel(slot.name)
    if slot.name == "prepared":
        return 'heap.putPrepared(prepared, "prepared")', ""
    if slot.type in api.enums:
        return f'heap.indexOf({name}, "{name}", all.namesOf{slot.type})', ""
    if slot.type in SCALARS:
        return f'heap.as{SCALARS[slot.type]}({name}, "{name}")', ""
    if api.structs[slot.type].is_memory:
        return f'heap.putMemory({name}, "{name}", all.{slot.type})', f"heap.takeMemory({name}At, {name});" * (
            not slot.is_const
        )
    rest = f'{name}, "{name}", {size_of(api, slot.type)}, all.write{slot.type}'
    if slot.is_pointer and not slot.is_const:
        blank = literal(api, slot.type, api.default_of(slot.type))
        return (
            f"heap.putArray({rest}, {blank})",
            f"heap.takeArray({name}At, {name}, {size_of(api, slot.type)}, all.read{slot.type});",
        )
    back = f"Object.assign({name}, all.read{slot.type}({name}At));" * (slot.is_reference and not slot.is_const)
    return f"heap.put{'Array' * slot.is_pointer}({rest})", back


def wrapper(api: Api, topic: Topic, function: Function) -> Iterator[str]:
    counter = api.scratch_counter(topic, function)
    shown = [slot for slot in function.parameters if not slot.is_count and slot.name != "scratch"]
    parameters = [f"{camel(slot.name)}: {slot_type(api, slot, False)}{' = {}' * slot.is_optional}" for slot in shown]
    filled = [camel(slot.name) for slot in shown if slot.is_pointer and not slot.is_const and slot.name != "prepared"]
    yield from doc(function.doc + "".join(f" `{name}` is filled up to its length." for name in filled))
    yield from call(
        f"export function {camel(function.name)}(", parameters, f"): {type_of(api, function.result, True)} {{"
    )
    yield "  heap.begin();"
    for slot in shown:
        if slot.name == "prepared" and function.name.startswith("prepare_layout"):
            sizer = function.name.replace("prepare_layout", "prepared_layout_count")
            yield f'  const preparedAt = heap.putPrepared(prepared, "prepared", heap.engine.skua_{sizer}(layoutAt));'
        else:
            yield f"  const {camel(slot.name)}At = {passing(api, slot)[0]};"
    counts = {slot.count: f"{camel(slot.name)}.length" for slot in shown if slot.count}
    counts["prepared_count"] = "prepared.store.size / 8"
    arguments = [counts.get(slot.name, f"{camel(slot.name)}At") for slot in function.parameters]
    if counter:
        sizes = ", ".join(counts.get(slot.name, f"{camel(slot.name)}At") for slot in counter.parameters)
        yield f"  const scratchCountAt = heap.engine.skua_{counter.name}({sizes});"
        yield "  const scratchAt = heap.reserve(scratchCountAt * 8);"
    if function.result in api.structs:
        yield f"  const result = heap.reserve({size_of(api, function.result)});"
        yield from indent(call(f"heap.engine.skua_{function.name}(", ["result", *arguments], ");"))
    else:
        yield from indent(call(f"const result = heap.engine.skua_{function.name}(", arguments, ");"))
    yield from [f"  {back}" for slot in shown if (back := passing(api, slot)[1])]
    if function.result in api.structs:
        yield f"  return all.read{function.result}(result);"
    elif function.result == "bool":
        yield "  return result !== 0;"
    else:
        yield f"  return all.namesOf{function.result}[result];" if function.result in api.enums else "  return result;"
    yield from ["}", ""]


def wrapped(topic: Topic) -> list[Function]:
    """Scratch and a prepared layout are sized unasked, and an enumerator is its own name."""
    shown = [f for f in topic.functions if "scratch_count" not in f.name and "prepared_layout_count" not in f.name]
    return [f for f in shown if f.name not in BY_HAND and f.result != "text"]


def types(api: Api, topic: Topic) -> Iterator[str]:
    for enum in topic.enums:
        name = enum.name
        yield from ["/**", *comment(respell(enum.doc, camel), " * ")]
        yield from [f' * - `"{camel(member)}"`: {respell(about, camel)}' for member, about in enum.members.items()]
        names = [f'"{camel(member)}"' for member in enum.members]
        yield from [" */", f"export type {name} = {' | '.join(names)};"]
        yield from ["/** @internal */", f"export const namesOf{name}: readonly {name}[] = [{', '.join(names)}];"]
        yield from ["/** @internal */", f"export const read{name} = (at: number) => namesOf{name}[heap.readInt(at)];"]
        yield from ["/** @internal */", f"export const write{name} = (at: number, value: unknown, name: string) =>"]
        yield from [f"  heap.writeInt(at, heap.indexOf(value, name, namesOf{name}), name);", ""]
    for struct in topic.structs:
        if struct.name == "Column":
            yield f"export const columnOffsets = {json.dumps(api.layout(struct, POINTER_SIZE).offsets)};"
        else:
            yield from mirror(api, struct)


def files(api: Api) -> Files:
    imports = ['import * as heap from "../heap.js";', 'import * as all from "./types.js";', ""]
    result = {f"{FOLDER}/types.ts": source(f'export * from "./{topic.name}_types.js";' for topic in api.topics)}
    exports = []
    for topic in api.topics:
        has_columns = any(struct.has_columns for struct in topic.structs)
        columns = ['import type { Column, ColumnSink } from "../column-types.js";'] * has_columns
        result[f"{FOLDER}/{topic.name}_types.ts"] = source([*columns, *imports, *types(api, topic)])
        lines = [line for function in wrapped(topic) for line in wrapper(api, topic, function)]
        result[f"{FOLDER}/{topic.name}.ts"] = source([*imports, *lines])
        names = [enum.name for enum in topic.enums] + [struct.name for struct in topic.structs]
        memories = [struct.name for struct in topic.structs if struct.is_memory]
        items = [f"{'type ' * (name not in memories)}{name}" for name in names if name not in BY_HAND]
        exports += [f'export * from "./{topic.name}.js";', *call("export { ", items, ' } from "./types.js";')]
    result[f"{FOLDER}/index.ts"] = source(exports)
    return result
